"""The text of raw HTML in a Markdown file."""

import re
from collections.abc import Iterator
from html import unescape

from adrscout.limits import MAX_NESTING, refuse_past
from adrscout.markup.outline import Block, Kind

_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<[^<>]*+>", re.S)
_STRUCTURE_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<(?P<name>/?(?:h[1-6]|[uo]l|li))\b[^<>]*+>", re.I | re.S)
_BOLD_OPENING = re.compile(r"\s*+(?:<p>\s*+)?<(?:b|strong)>([^<>]*+)</", re.I)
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


def html_blocks(source: str, line: int, depth: int) -> Iterator[Block]:
    """Read a run of HTML, which is cut at the tags of headings and lists."""
    kind: Kind = "paragraph"
    level, lists, done = depth, depth, 0
    for tag in _STRUCTURE_TAG.finditer(source):
        if tag["name"] is None:  # a comment, whose tags do not count
            continue
        yield _block(kind, source[done : tag.start()], line, level)
        line += source.count("\n", done, tag.end())
        done = tag.end()
        name = tag["name"].lower()
        if name.endswith(("ul", "ol")):
            lists = max(depth, lists - 1) if name.startswith("/") else lists + 1
            refuse_past(MAX_NESTING, lists, "nested")
        if name.startswith("h"):
            kind, level = "heading", int(name[1])
        elif name == "li":
            kind, level = "item", max(1, lists)
        else:
            kind, level = "paragraph", lists
    yield _block(kind, source[done:], line, level)


def _block(kind: Kind, source: str, line: int, depth: int) -> Block:
    text = _without_tags(source).rstrip()
    blank_start = len(text) - len(text.lstrip())
    line += text.count("\n", 0, blank_start)
    text = "\n".join(each.strip() for each in text.lstrip().split("\n"))
    bold = _BOLD_OPENING.match(source)
    lead = unescape(bold[1]).strip() if bold else ""
    links = [(_without_tags(words), link_target(tag)) for tag, words in _LINK.findall(source)]
    return Block(kind, line, text, depth, lead, links=tuple(link for link in links if link[1]))


def _without_tags(source: str) -> str:
    def stand_in(tag: re.Match[str]) -> str:
        line_breaks = "\n" * tag[0].count("\n")
        if _STRIKING_TAG.match(tag[0]):
            return "~~"
        return line_breaks or (" " if _BREAKING_TAG.match(tag[0]) else "")

    return "\n".join(unescape(line).replace("\n", " ") for line in _TAG.sub(stand_in, source).split("\n"))
