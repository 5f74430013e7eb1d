"""Adding a new record to the log's index pages."""

import os
import re
from collections.abc import Iterator
from itertools import groupby
from urllib.parse import unquote

from rapidfuzz import fuzz

from adrscout.discover.naming import id_key, parse_date, parse_file_name
from adrscout.model import Record, Status
from adrscout.system.paths import display
from adrscout.text.prose import fold
from adrscout.upkeep.index.pages import is_front_page, pages_of
from adrscout.upkeep.index.table import has_markers, with_table
from adrscout.upkeep.new.form.entries import Entry, cells_of
from adrscout.upkeep.new.form.form import Form
from adrscout.upkeep.new.form.statuses import find_word, status_word, with_word
from adrscout.upkeep.new.form.titles import numbered_like, titled_like
from adrscout.upkeep.new.memo import Place
from adrscout.upkeep.writing.edits import Edits
from adrscout.upkeep.writing.records import Family, age
from adrscout.upkeep.writing.syntax import address, escape, table_cell

_LINK = re.compile(r"\[((?:[^\[\]\\]|\\.){0,400})\]\(([^()\s#]{1,400})\)")
_ROW_OPENING = re.compile(r"\||[-*+] |\d+\. ")
_SAME_TITLE = 70
"""An index often shortens a title."""

_Row = tuple[int, Record]


def update_listings(log: str, families: list[Family], place: Place, form: Form, edits: Edits) -> Iterator[str]:
    """Update each page that lists the records, and yield a note for each that a person must update.

    :param families: the log's records as they will be, with the new one last.
    """
    *others, [new] = families
    known = {each.path: each for family in others for each in family}
    for page, text in pages_of(log, known).items():
        if has_markers(text):
            edits.write(page, with_table(edits.read(page), page, families))
        elif is_front_page(page):
            listing = _Listing(page, text.split("\n"), known, form)
            if 2 * len(listing.main) > len(others):
                edits.write(page, listing.updated(edits.read(page), new, place))
            elif 2 * len(listing.rows) > len(others):
                yield f"{display(page)} lists the records in groups; add this one to its group"


class _Listing:
    """A table or list of records that people keep by hand."""

    def __init__(self, page: str, lines: list[str], known: dict[str, Record], form: Form) -> None:
        self._page, self._form = page, form
        self.rows: list[_Row] = []
        runs = []
        for is_row, run in groupby(enumerate(lines), key=lambda pair: bool(_ROW_OPENING.match(pair[1]))):
            linked = ((number, self._linked(line, known)) for number, line in run)
            runs.append([(number, record) for number, record in linked if record] if is_row else [])
            self.rows += runs[-1]
        self.main = max(runs, key=len, default=[])
        """The longest table or list."""

    def _linked(self, line: str, known: dict[str, Record]) -> Record | None:
        link = _LINK.search(line)
        path = os.path.normpath(os.path.join(os.path.dirname(self._page), unquote(link[2]))) if link else ""
        return known.get(path) or known.get(os.path.join(path, "README.md"))

    def updated(self, text: str, new: Record, place: Place) -> str:
        lines = text.split("\n")
        for number, record in self.main:
            if new.path in record.superseded_by:
                lines[number] = self._marked_superseded(lines[number])
        (top, first), (bottom, last) = self.main[0], self.main[-1]
        is_newest_first = age(first) > age(last)
        number, neighbour = (top, first) if is_newest_first else (bottom, last)
        end = bottom + 1
        while end < len(lines) and (_ROW_OPENING.match(lines[end]) or lines[end].startswith(" ")):
            end += 1
        lines.insert(top if is_newest_first else end, self._row_like(lines[number], neighbour, new, place))
        return "\n".join(lines)

    def _marked_superseded(self, row: str) -> str:
        cells = re.split(r"(?<=[|(])|(?= [-–—] )", row)
        for position, cell in enumerate(cells):
            for status in ("accepted", "proposed"):
                span = find_word(cell, status, self._form.vocabulary)
                if span and not re.search(r"\w", cell[: span[0]] + cell[span[1] :]):
                    word = self._status_word("superseded", cell[slice(*span)])
                    cells[position] = with_word(cell, status, word, self._form.vocabulary)
        return "".join(cells)

    def _status_word(self, status: Status, like: str) -> str:
        return status_word(self._form, status, Entry("", like, like), in_header=False)

    def _row_like(self, row: str, old: Record, new: Record, place: Place) -> str:
        title = escape(new.title, self._page)
        if row.startswith("|"):
            cells = [self._cell_like(cell, old, new, place) for cell in cells_of(row)]
            if "" in cells and not any(title in cell for cell in cells):  # the index words its titles differently
                cells[cells.index("")] = title
            return f"| {' | '.join(map(table_cell, cells))} |"
        opening = re.sub(r"\d+", lambda number: str(int(number[0]) + 1), row.partition(" ")[0])
        link = _LINK.search(row)
        assert link
        item = self._cell_like(link[0], old, new, place)
        joint = re.match(r"[-–—:： ]*", row[link.end() :])
        return f"{opening} {item}" if title in item else f"{opening} {item}{(joint and joint[0]) or ' '}{title}"

    def _cell_like(self, cell: str, old: Record, new: Record, place: Place) -> str:
        """Give the new record's counterpart of what a cell says of the old one, or nothing."""
        title = escape(new.title, self._page)
        if link := _LINK.fullmatch(cell):
            if self._linked(cell, {old.path: old}) is None:
                return ""
            is_folder = not os.path.splitext(link[2])[1]
            target = address(self._page, os.path.dirname(new.path) if is_folder else new.path)
            return f"[{self._cell_like(link[1], old, new, place) or title}]({'./' * link[2].startswith('./')}{target})"
        if fold(cell) == fold(old.title):
            return title
        if id_key(cell) == id_key(old.id):
            return numbered_like(cell, place) if place.id else new.id
        if cell in (os.path.basename(old.path), parse_file_name(old.path).stem):
            return os.path.basename(new.path) if "." in cell else parse_file_name(new.path).stem
        if re.match(r"\d{4}-\d\d-\d\d", cell) and parse_date(cell):
            return place.today.isoformat() + (f" {title}" if len(cell) > len("YYYY-MM-DD") else "")
        if (found := self._form.vocabulary.status(fold(re.sub(r"^\W+", "", cell)))) and len(cell) < found[1] + 20:
            return self._status_word(new.status, cell)
        is_title = fuzz.partial_ratio(fold(cell), fold(old.title)) >= _SAME_TITLE
        return titled_like(cell, title, place) if is_title else ""
