"""AsciiDoc, read line by line: no maintained Python parser gives a tree with line numbers."""

import re
from collections.abc import Iterator

from adrscout.limits import MAX_NESTING, refuse_past
from adrscout.markup.outline import Block, Kind, table_row

_HEADING = re.compile(r"(={1,6}|#{1,6})\s+(\S.*)")
_ITEM = re.compile(r"\s*(\*+|-|\.+|\d+\.)\s+(\S.*)")
_TERM = re.compile(r"(\S.{0,300}?)(?::{2,4}|;;)(?:\s+(.*))?")
_ATTRIBUTE = re.compile(r":([\w-]+):\s*(.*)")
_FENCE = re.compile(r"-{4,}$|\.{4,}$|\+{4,}$|/{4,}$|```|\|={3,}$")
_LAYOUT = re.compile(r"\[.*\]$|\+$|={4,}$|\*{4,}$|_{4,}$|--$|'''$|\w++::[^\s\[]*+\[.*\]$")
_LINK = re.compile(
    r"(?:link:|xref:|(?=https?://))(?P<address>[^\s\[]{1,500}+)\[(?P<words>[^\]]{0,300}+)\]"
    r"|<<(?P<anchor>[^,<>]++)(?:,\s*+(?P<label>[^<>]*+))?>>"
)
_STRUCK = re.compile(r"\[\.?line-through\]#+([^#]*)#+")
_EMPHASIS = re.compile(r"(?<![A-Za-z0-9])(\*\*?|__?|`)(?=\S)(.{1,500}?)\1(?![A-Za-z0-9])", re.S)

_Lines = Iterator[tuple[int, str]]


def read(text: str) -> list[Block]:
    blocks: list[Block] = []
    markers: list[str] = []
    continuing = False
    lines: _Lines = enumerate((line.rstrip() for line in text.split("\n")), 1)
    pieces: list[list[str]] = []
    for line, source in lines:
        if fence := _FENCE.match(source):
            opened = _delimited(fence[0], line, lines)
            continuing = False
        elif source.lstrip().startswith("//"):
            continue
        elif not source or _LAYOUT.match(source):
            continuing = False
            continue
        elif block := _opening(source, line, markers):
            opened, continuing = [block], block.kind != "heading"
        elif continuing:
            pieces[-1].append(source.strip())
            continue
        else:
            markers.clear()
            opened, continuing = [Block("paragraph", line, source.strip())], True
        blocks += opened
        pieces += [[block.text] for block in opened]
    return [_plain(block._replace(text="\n".join(texts))) for block, texts in zip(blocks, pieces, strict=True)]


def _opening(source: str, line: int, markers: list[str]) -> Block | None:
    """Read a line that starts a block. `markers` holds the markers of the open lists, outermost first."""
    if heading := _HEADING.match(source):
        markers.clear()
        return Block("heading", line, heading[2], len(heading[1]))
    if attribute := _ATTRIBUTE.match(source):
        return Block("item", line, f"{attribute[1]}: {attribute[2]}", 1, attribute[1])
    if item := _ITEM.match(source):
        number = item[1][:-1] if item[1][0].isdigit() else ""
        return Block("item", line, item[2], _enter("." if number else item[1], markers), number=number)
    if term := _TERM.fullmatch(source):
        return Block("item", line, f"{term[1]}: {term[2] or ''}".rstrip(), _enter("::", markers), term[1])
    if re.match(r"\.\w", source):
        return Block("paragraph", line, source[1:], lead=source[1:])
    return None


def _enter(marker: str, markers: list[str]) -> int:
    if marker in markers:
        del markers[markers.index(marker) :]
    markers.append(marker)
    refuse_past(MAX_NESTING, len(markers), "nested")
    return len(markers)


def _delimited(fence: str, line: int, lines: _Lines) -> list[Block]:
    inside = []
    for numbered in lines:
        if numbered[1] == fence:
            break
        inside.append(numbered)
    if fence.startswith("|"):
        return _table(inside)
    text = "\n".join(source for _, source in inside)
    return [Block("code", line + 1, text)] if text.strip() and not fence.startswith("/") else []


def _table(lines: list[tuple[int, str]]) -> list[Block]:
    cells = _cells(lines)
    if not cells:
        return []
    first_line = cells[0].line
    width = sum(cell.line == first_line for cell in cells)
    if width == 1:  # one cell a line: a blank line ends the first row
        gaps = [line for line, source in lines if not source and line > first_line]
        width = sum(cell.line < gaps[0] for cell in cells) if gaps else len(cells)
    rows = []
    for start in range(0, len(cells), width):
        kind: Kind = "row" if start else "header"
        rows.append(table_row(kind, cells[start].line, 0, cells[start : start + width]))
    return rows


def _cells(lines: list[tuple[int, str]]) -> list[Block]:
    """A bar opens a cell, and a line with no bar continues the last one."""
    cells: list[tuple[int, list[str]]] = []
    for line, source in lines:
        before, *openings = source.split("|")
        if cells and not openings:
            cells[-1][1].append(before)
        cells += [(line, [opening]) for opening in openings]
    return [Block("row", line, " ".join(pieces).strip()) for line, pieces in cells]


def _plain(block: Block) -> Block:
    if block.kind == "code":
        return block
    links = tuple(_text_and_target(link) for link in _LINK.finditer(block.text))
    opening = _EMPHASIS.match(block.text)
    lead = block.lead or (opening[2] if opening and opening[1] != "`" else "")
    cells = tuple(map(_strip_marks, block.cells))
    return block._replace(text=_strip_marks(block.text), lead=_strip_marks(lead), cells=cells, links=links)


def _strip_marks(text: str) -> str:
    text = _STRUCK.sub(r"~~\1~~", text)
    text = _LINK.sub(_shown, text)
    return _EMPHASIS.sub(r"\2", text)


def _text_and_target(link: re.Match[str]) -> tuple[str, str]:
    return link["words"] or link["label"] or "", link["address"] or link["anchor"]


def _shown(link: re.Match[str]) -> str:
    text, target = _text_and_target(link)
    return text or target
