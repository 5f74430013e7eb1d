"""reStructuredText."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, cast

from docutils import frontend, nodes, utils
from docutils.parsers.rst import Parser, states

from adrscout.errors import UnreadableError
from adrscout.limits import MAX_FILE_BYTES, MAX_INLINE_MARKS, MAX_NESTING, refuse_past
from adrscout.markup.outline import Block, Kind

_ROLE = re.compile(r":(?:[\w.+-]+:)+`[~!]?([^`<]*?)\s*(?:<([^`>]*)>)?`")
_DIRECTIVE = re.compile(r"\.\. +([\w:-]+)::(.*)", re.S)
_CODE_DIRECTIVES = {"code-block", "sourcecode", "doctest", "productionlist", "include", "raw", "toctree"}
# docutils would also take these for line ends, and count lines differently from an editor.
_ODD_LINE_ENDS = dict.fromkeys([0x1C, 0x1D, 0x1E, 0x85, 0x2028, 0x2029], " ")


@cache
def _settings() -> Any:
    settings = frontend.get_default_settings(Parser)
    settings.file_insertion_enabled = settings.raw_enabled = False
    settings.report_level = settings.halt_level = 5
    settings.syntax_highlight = "none"
    settings.line_length_limit = MAX_FILE_BYTES
    return settings


def _limited_inliner() -> states.Inliner:
    """Wrap the method, since docutils builds its patterns from the attributes of the exact class."""
    inliner: Any = states.Inliner()
    parse = inliner.parse

    def limited(text: str, *rest: Any) -> Any:
        refuse_past(MAX_INLINE_MARKS, sum(map(text.count, "`:*|")), "markup in one paragraph")
        return parse(text, *rest)

    inliner.parse = limited
    return cast(states.Inliner, inliner)


def read_rst(text: str) -> list[Block]:
    document = utils.new_document("record", _settings())
    try:
        Parser(inliner=_limited_inliner()).parse(text.translate(_ODD_LINE_ENDS), document)
    except RecursionError as error:
        raise UnreadableError(f"nested past the limit of {MAX_NESTING}") from error
    last_line = text.rstrip("\n").count("\n") + 1
    blocks = []
    line = 1
    for block in _walk(document, 0, 0):
        line = min(block.line or line, last_line)  # docutils gives some nodes no line
        if block.text.strip():
            blocks.append(block._replace(line=line))
    return blocks


def _walk(parent: nodes.Element, level: int, depth: int) -> Iterator[Block]:
    refuse_past(MAX_NESTING, depth, "nested")
    for position, node in enumerate(parent.children):
        match node:
            case nodes.title() if isinstance(parent, nodes.section):
                yield _inline("heading", node, level)._replace(line=(node.line or 2) - 1)
            case nodes.literal_block() | nodes.doctest_block():
                yield Block("code", node.line or 0, node.astext(), depth)
            case nodes.list_item() | nodes.definition_list_item() | nodes.field():
                yield from _item(node, position, level, depth)
            case nodes.row():
                yield _row(node, depth, "header" if isinstance(parent, nodes.thead) else "row")
            case nodes.system_message():
                yield from _unknown_directive(node, depth)
            case nodes.comment() | nodes.target() | nodes.substitution_definition():
                pass
            case nodes.TextElement():
                yield _inline("paragraph", node, depth)
            case nodes.Element():
                yield from _walk(node, level + isinstance(node, nodes.section), depth)


def _item(node: nodes.Element, position: int, level: int, depth: int) -> list[Block]:
    parent = node.parent
    blocks = list(_walk(node, level, depth + 1))
    if not blocks:
        return []
    first = blocks[0]._replace(kind="item", line=blocks[0].line or node.line or 0)
    if isinstance(node, nodes.field):
        value = blocks.pop(1) if len(blocks) > 1 else Block("item", 0, "")
        first = first._replace(text=f"{first.text}: {value.text}", lead=first.text, links=value.links)
    elif isinstance(node, nodes.definition_list_item):
        first = first._replace(lead=first.text)
    elif isinstance(parent, nodes.enumerated_list):
        position += parent.get("start", 1)
        first = first._replace(number=chr(64 + position) if "alpha" in parent["enumtype"] else str(position))
    return [first, *blocks[1:]]


def _row(row: nodes.row, depth: int, kind: Kind) -> Block:
    cells = [_inline(kind, cell, depth) for cell in row.children if isinstance(cell, nodes.Element)]
    texts = tuple(" ".join(cell.text.split()) for cell in cells)
    line = min((each.line for each in row.findall(nodes.paragraph) if each.line), default=0)
    links = tuple(link for cell in cells for link in cell.links)
    return Block(kind, line, " | ".join(texts), depth, cells=texts, links=links)


def _unknown_directive(message: nodes.system_message, depth: int) -> Iterator[Block]:
    """Keep the text of a Sphinx directive such as `.. rejected::`, which plain docutils only reports."""
    for source in message.findall(nodes.literal_block):
        if match := _DIRECTIVE.match(source.astext()):
            line = message.get("line") or 0
            if match[1] in _CODE_DIRECTIVES:
                yield Block("code", line, match[2], depth)
            else:
                yield Block("paragraph", line, f"{match[1]}:{_plain_roles(match[2])}".rstrip(), depth, match[1])


def _plain_roles(text: str) -> str:
    return _ROLE.sub(lambda role: f"PEP {role[1]}" if role[0].startswith(":pep:") and not role[2] else role[1], text)


def _inline(kind: Kind, node: nodes.Element, depth: int) -> Block:
    source = node.astext()
    links = [(each.astext(), each["refuri"]) for each in node.findall(nodes.reference) if "refuri" in each]
    links += [(role[1], role[2] or role[1]) for role in _ROLE.finditer(source) if role[0].startswith(":doc:")]
    opening = node.children[0] if node.children else None
    lead = opening.astext() if isinstance(opening, nodes.strong | nodes.emphasis) else ""
    return Block(kind, node.line or 0, _plain_roles(source), depth, lead, links=tuple(links))
