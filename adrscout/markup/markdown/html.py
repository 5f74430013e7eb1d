"""The text of raw HTML in a Markdown file."""

import re
from html import unescape

from adrscout.markup.outline import Block

_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<[^<>]*+>", re.S)
_HEADING = re.compile(r"\s*<h([1-6])\b", re.I)
_TARGET = re.compile(r"""<a\s[^<>]*?\bhref\s*=\s*["']([^"'<>]*)""", re.I)
_LINK = re.compile(r"(<a\s[^<>]*+>)(.{0,300}?)</a>", re.I | re.S)
_UNSEEN_TAG = re.compile(r"<!--|</?(?:a|b|i|em|strong|span|code|kbd|su[bp]|img|u|small|mark)\b")
_STRIKING_TAG = re.compile(r"</?(?:del|s|strike)>")
_BREAKING_TAG = re.compile(r"</?(?:br|[uo]l|li|p)\b")


def link_target(tag: str) -> str:
    found = _TARGET.match(tag)
    return unescape(found[1]) if found else ""


def inline_tag_text(tag: str) -> str:
    """Drop comments and known tags. Anything else in angle brackets, such as `List<T>`, is text."""
    if _UNSEEN_TAG.match(tag):
        return "\n" * tag.count("\n")
    if _STRIKING_TAG.match(tag):
        return "~~"
    return " " if _BREAKING_TAG.match(tag) else tag


def html_block(source: str, line: int, depth: int) -> Block:
    """Read a run of HTML as one heading or paragraph."""
    text = _without_tags(source).rstrip()
    blank_start = len(text) - len(text.lstrip())
    line += text.count("\n", 0, blank_start)
    text = "\n".join(each.strip() for each in text.lstrip().split("\n"))
    if heading := _HEADING.match(source):
        return Block("heading", line, text, int(heading[1]))
    links = [(_without_tags(words), link_target(tag)) for tag, words in _LINK.findall(source)]
    return Block("paragraph", line, text, depth, links=tuple(link for link in links if link[1]))


def _without_tags(source: str) -> str:
    def stand_in(tag: re.Match[str]) -> str:
        line_breaks = "\n" * tag[0].count("\n")
        if _STRIKING_TAG.match(tag[0]):
            return "~~"
        return line_breaks or (" " if _BREAKING_TAG.match(tag[0]) else "")

    return "\n".join(unescape(line).replace("\n", " ") for line in _TAG.sub(stand_in, source).split("\n"))
