"""Cutting grid tables and simple tables into cells."""

import re
from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple
from unicodedata import east_asian_width

from adrscout.markup.rst.lines import Lines

GRID_BORDER = re.compile(r"\+-[-+]*\+$")
SIMPLE_BORDER = re.compile(r"=+(?: +=+)+$")
_SPAN_UNDERLINE = re.compile(r"-[- ]*$")
_PARTIAL_BORDER = re.compile(r"\+---++\+")
_FILLER = "\0"


class Row(NamedTuple):
    line: int
    cells: list[list[str]]
    """The lines of each cell."""
    is_header: bool = False


def grid_rows(lines: Lines) -> list[Row]:
    """The borders of a row's first line give its cells, since some may span columns."""
    rules = [text for text in lines.texts if text.startswith("+")]
    corners = {column for rule in rules for column, mark in enumerate(rule) if mark == "+"}
    rows: list[Row] = []
    borders: list[int] = []
    for line, text in enumerate(lines.texts, lines.first):
        if text.startswith(("+-", "+=")):
            borders = []
            if text.startswith("+="):
                rows = _as_header(rows)
            continue
        text = _one_character_a_column("|" + text[1:])
        if _PARTIAL_BORDER.search(text):  # beside a cell that spans rows
            borders = []
            continue
        if not borders:
            is_aligned = len(text) == len(lines.at(0))
            borders = [
                column for column, mark in enumerate(text) if mark == "|" and (column in corners or not is_aligned)
            ]
            rows.append(Row(line, [[] for _ in borders[1:]]))
        for cell, piece in zip(rows[-1].cells, _cut(text, borders), strict=False):
            cell.append(piece[1:])
    return rows


def end_of_simple_table(lines: Lines, start: int) -> int:
    """The table ends at its third border, or at one with a blank line after it."""
    borders = 1
    for position in range(start + 1, len(lines.texts)):
        if SIMPLE_BORDER.match(lines.texts[position]):
            borders += 1
            if borders == 3 or not lines.at(position + 1):
                return position + 1
    return lines.end_of_text(start)


def simple_rows(lines: Lines) -> list[Row]:
    """A line with nothing in the first column continues the row above."""
    starts = [column.start() for column in re.finditer("=+", lines.at(0))]
    rows: list[Row] = []
    is_row_open = False
    for position, text in enumerate(lines.texts):
        if SIMPLE_BORDER.match(text) or _SPAN_UNDERLINE.match(text):
            is_row_open = False
            if text.startswith("=") and position < len(lines.texts) - 1:
                rows = _as_header(rows)
            continue
        text = _one_character_a_column(text)
        pieces = _cut(text, starts)
        if pieces and (pieces[0] or not is_row_open):
            rows.append(Row(lines.first + position, []))
            is_row_open = True
        if is_row_open:
            cells = rows[-1].cells
            cells += [[] for _ in range(len(pieces) - len(cells))]
            for cell, piece in zip(cells, pieces or [""], strict=False):
                cell.append(piece)
    return rows


def _cut(text: str, starts: list[int]) -> list[str]:
    """Give a piece for each column that the text reaches."""
    reached = starts[: bisect_left(starts, len(text))]
    return [text[left:right].replace(_FILLER, "").rstrip() for left, right in pairwise([*reached, len(text)])]


def _as_header(rows: list[Row]) -> list[Row]:
    """Only a table's first double rule closes its header."""
    return rows if rows and rows[0].is_header else [row._replace(is_header=True) for row in rows]


def _one_character_a_column(text: str) -> str:
    """Follow each wide character with a filler, since tables are drawn by what the eye sees."""
    if text.isascii():
        return text
    return "".join(each + _FILLER if east_asian_width(each) in "WF" else each for each in text)
