"""HTML tables, as the same header and row blocks that a pipe table gives."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from adrscout.markup.markdown.html import html_blocks
from adrscout.markup.outline import Block, Kind, as_one_cell, table_row

_TABLE_TAG = re.compile(rb"<(/?)table\b[^<>]*+>", re.I)
_PART_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<(/?(?:table|thead|tbody|tr|td|th))\b([^<>]*+)>", re.I | re.S)
_SPAN = re.compile(r"""(col|row)span\s*=\s*["']?([1-9]\d?)""", re.I)
_BOLD = re.compile(r"\s*<(b|strong)>[^<>]*</\1>\s*", re.I)
_MOST_SPANNED_COLUMNS = 30
_EMPTY_CELL = Block("row", 0, "")

ReadCell = Callable[[str], list[Block]]


@dataclass
class _Cell:
    is_heading: bool
    spans: dict[str, int]
    pieces: list[str] = field(default_factory=list)

    @property
    def source(self) -> str:
        return " ".join(self.pieces)


@dataclass
class _Row:
    line: int
    cells: list[_Cell] = field(default_factory=list)


def table_ends(source: bytes) -> dict[int, int]:
    """Give the end of each closed table, by its start. Blank lines may split one into many Markdown blocks."""
    ends = {}
    open_tables: list[int] = []
    for tag in _TABLE_TAG.finditer(source):
        if not tag[1]:
            open_tables.append(tag.start())
        elif open_tables:
            ends[open_tables.pop()] = tag.end()
    return ends


def read_table(source: str, line: int, depth: int, read_cell: ReadCell) -> list[Block]:
    rows, captions = _split(source, line)
    blocks = [*captions, *_row_blocks(rows, read_cell)]
    return [block._replace(depth=block.depth or depth) for block in sorted(blocks, key=lambda block: block.line)]


def _row_blocks(rows: list[_Row], read_cell: ReadCell) -> Iterator[Block]:
    """A cell that spans rows stands in each of them; one that spans columns is followed by empty cells."""
    from_above: dict[int, tuple[Block, int]] = {}  # by column: a cell, and the last row that it reaches
    for position, row in enumerate(rows):
        cells: list[Block] = []
        for cell in row.cells:
            while len(cells) in from_above and from_above[len(cells)][1] >= position:
                cells.append(from_above[len(cells)][0])
            content = _content(cell.source, read_cell)
            if len(cells) >= _MOST_SPANNED_COLUMNS:
                cells.append(content)
                continue
            from_above[len(cells)] = (content, position + cell.spans.get("row", 1) - 1)
            cells += [content] + [_EMPTY_CELL] * (cell.spans.get("col", 1) - 1)
        is_header = position == 0 and all(cell.is_heading or _BOLD.fullmatch(cell.source) for cell in row.cells)
        kind: Kind = "header" if is_header else "row"
        yield table_row(kind, row.line, 0, cells)


def _content(source: str, read_cell: ReadCell) -> Block:
    unindented = "\n".join(line.strip() for line in source.split("\n"))
    return as_one_cell(read_cell(unindented))


def _split(source: str, line: int) -> tuple[list[_Row], list[Block]]:
    """Give a table's rows, and the text outside its cells.

    Closing tags may be left out, and a table inside a cell is that cell's text.
    """
    captions: list[Block] = []
    rows = [_Row(line)]
    cell: _Cell | None = None
    is_in_head = False
    nesting = done = 0
    for tag in _PART_TAG.finditer(source + "</table>"):
        between = source[done : tag.start()]
        if cell:
            cell.pieces.append(between)
        elif between.strip():
            captions += html_blocks(between, line, 0)
        line += source.count("\n", done, tag.end())
        done = tag.end()
        name = (tag[1] or "").lower()
        nesting += (name == "table") - (name == "/table")
        if nesting > 1 or name in ("", "table", "/table"):
            continue
        cell = None
        if name in ("thead", "/thead", "tbody"):
            is_in_head = name == "thead"
        elif name == "tr":
            rows.append(_Row(line))
        elif name in ("td", "th"):
            cell = _Cell(is_in_head or name == "th", {axis.lower(): int(size) for axis, size in _SPAN.findall(tag[2])})
            if not rows[-1].cells:  # a row stands where its first cell does
                rows[-1].line = line
            rows[-1].cells.append(cell)
    return [row for row in rows if row.cells], captions
