"""Markdown and MDX."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from adrscout.limits import MAX_INLINE_MARKS, MAX_NESTING, refuse_past
from adrscout.markup.outline import Block, Kind


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        """Keep a link as written; nothing is rendered, and escaping it is slow."""
        return url


def _refuse_thickets(state: StateCore) -> None:
    for token in state.tokens:
        if token.type == "inline":
            refuse_past(MAX_INLINE_MARKS, token.content.count("["), "markup in one paragraph")


_PARSER = _Parser("commonmark", {"maxNesting": 2 * MAX_NESTING + 4}).enable(["table", "strikethrough"])
_PARSER.core.ruler.before("inline", "limit", _refuse_thickets)
# CommonMark wants an ASCII space after a marker; a Japanese keyboard gives a wide one, or none.
_LOOSE_HEADING = re.compile(
    r"^(?:([#＃]{1,6})[　\xa0]|(#{2,6}|＃{1,6})(?=[^\s#＃])|(#)(?=[^\x00-\x7f])|(＃{1,6}) )", re.M
)
_LOOSE_BULLET = re.compile(r"^([ \t]*)(?:[-*+][　\xa0]|[・•●][ 　]?)", re.M)
# Lines of layout tags would turn the Markdown next to them into raw HTML.
_LAYOUT_LINE = re.compile(r"^[ \t]*(?:</?(?:details|div|section|br|a|[A-Z]\w*)\b[^<>\n]*>[ \t]*)+$|^:::.*$", re.M)
_MDX_STATEMENT = re.compile(r"^(?:import .* from |export (?:const|default) ).*$", re.M)
_HTML = re.compile(r"<!--.*?(?:-->|\Z)|<[^<>]*>", re.S)
_CELL_BORDER = re.compile(r"</t[dh]>\s*(?=<td)")
_HTML_HEADING = re.compile(r"\s*<h([1-6])\b")
_LITERAL_BOLD = re.compile(r"\*\*(.+?)\*\*", re.S)
_ANCHOR = re.compile(r"\{#[\w-]+\}$")


def read_markdown(text: str) -> list[Block]:
    text = _LOOSE_HEADING.sub(lambda match: "#" * len(match[match.lastindex or 0]) + " ", text)
    text = _MDX_STATEMENT.sub("", _LAYOUT_LINE.sub("", _LOOSE_BULLET.sub(r"\1- ", text)))
    blocks: list[Block] = []
    depth = 0
    tokens = _PARSER.parse(text)
    for index, token in enumerate(tokens):
        refuse_past(MAX_NESTING, (token.level + 1) // 2, "nested")
        if token.type in ("list_item_open", "list_item_close"):
            depth += token.nesting
        elif token.map:
            blocks += _blocks_at(tokens, index, token.map[0] + 1, depth)
    return [block for block in blocks if block.text.strip()]


def _blocks_at(tokens: list[Token], index: int, line: int, depth: int) -> list[Block]:
    token = tokens[index]
    match token.type:
        case "heading_open":
            block = _inline("heading", tokens[index + 1], line, int(token.tag[1]))
            return [block._replace(text=_ANCHOR.sub("", block.text).strip())]
        case "paragraph_open" if index and tokens[index - 1].type == "list_item_open":
            return [_inline("item", tokens[index + 1], line, depth)._replace(number=tokens[index - 1].info)]
        case "paragraph_open":
            return [_inline("paragraph", tokens[index + 1], line, depth)]
        case "tr_open":
            return [_row(tokens, index, line, depth)]
        case "fence" | "code_block":
            return [Block("code", line + (token.type == "fence"), token.content.rstrip(), depth)]
        case "html_block":
            source = _CELL_BORDER.sub(lambda match: ": " + "\n" * match[0].count("\n"), token.content)
            text = _HTML.sub(lambda match: "\n" * match[0].count("\n"), source).rstrip()
            line += text.count("\n", 0, len(text) - len(text.lstrip()))
            text = "\n".join(map(str.strip, text.lstrip().split("\n")))
            heading = _HTML_HEADING.match(token.content)
            return [Block("heading", line, text, int(heading[1])) if heading else Block("paragraph", line, text, depth)]
    return []


def _row(tokens: list[Token], index: int, line: int, depth: int) -> Block:
    kind: Kind = "header" if tokens[index + 1].type == "th_open" else "row"
    cells = []
    while tokens[index := index + 1].type != "tr_close":
        if tokens[index].type == "inline":
            cells.append(_inline(kind, tokens[index], line, depth))
    texts = tuple(cell.text for cell in cells)
    links = tuple(link for cell in cells for link in cell.links)
    return Block(kind, line, " | ".join(texts), depth, cells=texts, links=links)


def _inline(kind: Kind, token: Token, line: int, depth: int) -> Block:
    pieces: list[str] = []
    links = []
    lead_end = ""
    lead = target = ""
    link_start = 0
    for child in token.children or ():
        match child.type:
            case "text" | "code_inline" | "image" if child.content:
                pieces.append(child.content)
            case "softbreak" | "hardbreak":
                pieces.append("\n")
            case "html_inline":
                pieces.append(_inline_html(child.content))
            case "s_open" | "s_close":
                pieces.append("~~")
            case "strong_open" | "em_open" if not pieces and not lead_end:
                lead_end = child.type.replace("open", "close")
            case "link_open":
                link_start, target = len(pieces), str(child.attrs["href"])
            case "link_close":
                links.append(("".join(pieces[link_start:]), target))
            case closing if closing == lead_end and not lead:
                lead = "".join(pieces)
    text = "".join(pieces).strip()
    if "**" in text:  # CommonMark does not close bold between Japanese punctuation and a letter
        opening = _LITERAL_BOLD.match(text)
        lead = lead or (opening[1] if opening else "")
        text = _LITERAL_BOLD.sub(r"\1", text)
    return Block(kind, line, text, depth, lead.strip(), links=tuple(links))


def _inline_html(source: str) -> str:
    """Drop comments and known tags. Anything else in angle brackets, such as `List<T>`, is text."""
    if re.match(r"<!--|</?(?:a|b|i|em|strong|span|code|kbd|su[bp]|img|u|small|mark)\b", source):
        return "\n" * source.count("\n")
    if re.match(r"</?(?:del|s|strike)>", source):
        return "~~"
    return " " if re.match(r"</?(?:br|ul|li|p)\b", source) else source
