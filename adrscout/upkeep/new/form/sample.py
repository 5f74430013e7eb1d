"""One record or template, seen as a layout: its header, title, metadata lines and headings."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from adrscout.markup.dispatch import read_outline
from adrscout.markup.outline import Block
from adrscout.model import LinkKind, Record
from adrscout.text.vocabulary import Vocabulary
from adrscout.upkeep.new.form.entries import Entry, cells_of, column_entries, entries_of

OPTION_LISTS = ("options", "rejected", "alternatives", "comparison")
BODY_ROLES = ("context", "proposal", "decision", "reasons", "why_not", "instead", "revisit", *OPTION_LISTS)
_METADATA_SECTIONS = ("status", "date", "title")
_FENCES = ("---", "+++")
_ADORNMENT = re.compile(r"([-=~^\"'#*+])\1{2,}\s*")
_TABLE_RULE = re.compile(r"\|[-:| ]*-[-:| ]*")


class HeadLine(NamedTuple):
    """A line above the body. One with no entries is written again as it is."""

    number: int
    text: str
    entries: list[Entry]
    in_header: bool = False
    is_fixed: bool = False
    """Its entries cannot be left out: they are a table's columns, or the value under a heading."""


class Heading(NamedTuple):
    number: int
    depth: int
    text: str
    role: str | None


class Sample:
    """Lines are numbered from 0, at the record's own first line."""

    def __init__(self, text: str, path: str, vocabulary: Vocabulary, record: Record | None = None) -> None:
        self.path = path
        self.record = record
        self.role = vocabulary.role
        uncommented = re.sub(r"(?s)<!--.*?(?:-->|\Z)", lambda comment: "\n" * comment[0].count("\n"), text)
        self.lines = [line.removesuffix("\r") for line in uncommented.split("\n")]
        self._is_blank = [not line.strip() for line in text.split("\n")]
        fields, self.blocks = read_outline(text.replace("\r", ""), path)
        self.is_fenced = self.lines[0].strip() in _FENCES
        self.header_end = self._header_end() if fields or self.is_fenced else 0
        """The number of lines that the front matter or the header takes."""
        headings = [self._heading(block) for block in self.blocks if block.kind == "heading"]
        self.title = headings.pop(0) if self._opens_with_title(headings) else None
        self.headings = headings
        self.body_start = self._body_start()
        self.head = list(self._head())

    def _header_end(self) -> int:
        if self.is_fenced:
            closing = (n for n, line in enumerate(self.lines) if n and line.strip() in (*_FENCES, "..."))
            return next(closing, -1) + 1
        return self.paragraph_end(0)

    def paragraph_end(self, number: int) -> int:
        """Give the first blank line from this one on."""
        return next((n for n in range(number, len(self.lines)) if not self.lines[n].strip()), len(self.lines))

    def _heading(self, block: Block) -> Heading:
        number = block.line - 1
        if _ADORNMENT.fullmatch(self.lines[number]):  # an overline
            number += 1
        return Heading(number, block.depth, block.text, self.role(block.text))

    def _opens_with_title(self, headings: list[Heading]) -> bool:
        if not headings:
            return False
        first, *others = headings
        if self.record and self.record.title[:20] in first.text:
            return True
        stands_above_all = all(first.depth < other.depth for other in others)
        if first.role:  # a template's title may well be "Title" or "Decision"
            return stands_above_all and first.depth == 1 and (bool(others) or self.record is None)
        return stands_above_all or self.lines[first.number].startswith("# ")

    def source(self, heading: Heading, text: str | None = None) -> str:
        """Give a heading as it is written, or another in the same style."""
        line = self.lines[heading.number]
        if marker := re.match(r"[#=]+ +", line):
            return line.rstrip() if text is None else marker[0] + text
        text = line.strip() if text is None else text
        above, below = (self.lines[number].rstrip() for number in (heading.number - 1, heading.number + 1))
        width = sum(1 if sign.isascii() else 2 for sign in text)
        rule = below[:1] * max(width, 4)
        return f"{rule}\n{text}\n{rule}" if heading.number and above == below else f"{text}\n{rule}"

    def _body_start(self) -> int:
        heading = next((each.number for each in self.headings if each.role not in _METADATA_SECTIONS), len(self.lines))
        if any(each.role in BODY_ROLES for each in self.headings):
            return heading
        labelled = (number for number, entry in self.labelled(self.header_end) if self.role(entry.label) in BODY_ROLES)
        return min(heading, next(labelled, heading))

    def labelled(self, start: int) -> Iterator[tuple[int, Entry]]:
        """Give the lines from `start` on that open with a label."""
        for number in range(start, len(self.lines)):
            for entry in entries_of(self.lines[number])[:1]:
                yield number, entry

    def _head(self) -> Iterator[HeadLine]:
        for number, line in enumerate(self.lines[: self.header_end]):
            if (entries := entries_of(line)) or line.strip() in _FENCES:
                yield HeadLine(number, line, entries, in_header=True)
        sections = [each for each in self.headings if each.number < self.body_start]
        ends = [each.number for each in sections] + [self.body_start]
        yield from self._metadata(self.header_end, ends[0])
        for section, end in zip(sections, ends[1:], strict=True):
            yield from self._metadata_section(section, end)

    def _metadata(self, start: int, end: int) -> Iterator[HeadLine]:
        for number in range(start, end):
            line = self.lines[number]
            is_table_top = number + 1 < end and _TABLE_RULE.fullmatch(self.lines[number + 1])
            if self.title and number == self.title.number:
                yield HeadLine(number, line, [])
            elif self._holds_columns(number - 2):
                yield HeadLine(number, line, column_entries(self.lines[number - 2], line), is_fixed=True)
            elif is_table_top and not self._is_metadata_row(line):
                yield HeadLine(number, line, [])
            elif entries := entries_of(line):
                yield HeadLine(number, line, entries, is_fixed=bool(is_table_top))
            elif self._is_blank[number] or _TABLE_RULE.fullmatch(line):
                yield HeadLine(number, line.rstrip(), [])

    def _holds_columns(self, number: int) -> bool:
        """Tell whether a line is a table's header whose cells are labels, as in `| Status | Date |`."""
        if number < 0 or not _TABLE_RULE.fullmatch(self.lines[number + 1]):
            return False
        roles = [self.role(cell.strip("*_")) for cell in cells_of(self.lines[number])]
        return "status" in roles and (len(roles) > 2 or all(roles))

    def _is_metadata_row(self, line: str) -> bool:
        """A table with no header of its own opens with an entry, as in `| Status | Accepted |`."""
        roles = [self.role(cell.strip("*_")) for cell in cells_of(line)]
        return len(roles) == 2 and roles[0] in _METADATA_SECTIONS and roles[1] is None

    def _metadata_section(self, section: Heading, end: int) -> Iterator[HeadLine]:
        """Under `## Status` the value has no label of its own."""
        yield HeadLine(section.number, f"\n{self.source(section)}\n", [])
        block = next((each for each in self.blocks if section.number + 1 < each.line <= end), None)
        number = block.line - 1 if block and block.kind != "heading" else section.number
        line = self.lines[number] if number != section.number else ""
        yield HeadLine(number, line, [Entry("", section.text, line.strip())], is_fixed=True)

    def entries(self, role: str) -> list[tuple[HeadLine, Entry]]:
        return [(line, entry) for line in self.head for entry in line.entries if self.role(entry.label) == role]

    def link_entries(self, kind: LinkKind) -> list[tuple[HeadLine, Entry]]:
        """Give the entries that hold links of a kind, or are there to."""
        found = self.entries(kind)
        if self.record is None:
            return found
        for number in (link.line - self.record.line for link in self.record.links if link.kind == kind):
            # In front matter, a list's items stand below their key.
            above = [line for line in self.head if line.number == number or line.number < number < self.header_end]
            for line in above[-1:]:
                own = [entry for entry in line.entries if entry.opening and self.role(entry.label) is None]
                found += [(line, entry) for entry in own if len(line.entries) == 1]
        return found

    def value(self, key: str, in_header: bool) -> str | None:
        lines = (line for line in self.head if line.in_header == in_header)
        return next((entry.value for line in lines for entry in line.entries if entry.key == key), None)
