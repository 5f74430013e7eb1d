"""CommonMark to blocks."""

import re
from functools import cached_property
from typing import Any

from adrscout.limits import MAX_NESTING, refuse_past
from adrscout.markup.markdown.events import events_of
from adrscout.markup.markdown.html import html_blocks
from adrscout.markup.markdown.html_table import read_table, table_ends
from adrscout.markup.markdown.inline import INLINE_EVENTS, InlineText
from adrscout.markup.outline import Block, Kind, table_row
from adrscout.system.textfile import encodable

_ITEM_NUMBER = re.compile(rb"[\s>]*(\d*)")
_ANCHOR = re.compile(r"\{#[\w-]+\}$")
_TABLE_OR_COMMENT = re.compile(rb"<table\b|<!--.*?(?:-->|\Z)", re.I | re.S)


def read_blocks(text: str) -> list[Block]:
    return _BlockReader(encodable(text)).read()


class _BlockReader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._source = text.encode()
        self._blocks: list[Block] = []
        self._cells: list[Block] = []
        self._raw: list[str] = []
        self._is_fenced = False
        self._lists = self._quotes = 0
        self._item_number: str | None = None
        """Set from an item's marker to its first block, which is the one that stands for the item."""
        self._line, self._counted_to = 1, 0
        self._read_to = 0
        """An HTML table is read whole, so the events inside it are passed over."""

    def read(self) -> list[Block]:
        inline: InlineText | None = None
        inline_start = 0
        is_raw = False
        for name, details, start, end in events_of(self._text):
            if name not in INLINE_EVENTS and name != "Html":
                if inline:  # the text of a tight list's item has no paragraph around it, so any block event ends it
                    self._add_text(inline, inline_start, name, details)
                elif name == "/TableCell":
                    self._cells.append(Block("row", 0, ""))
                inline, is_raw = None, name in ("CodeBlock", "HtmlBlock")
                self._follow_structure(name, details, start, end)
            elif is_raw:
                self._raw.append(details)
            elif start >= self._read_to:
                if not inline:
                    inline, inline_start = InlineText(self._source), start
                inline.add(name, details, start, end)
        return [block for block in self._blocks if block.text.strip()]

    def _line_at(self, offset: int) -> int:
        """Offsets come in order, so each stretch of the source is counted once."""
        if offset > self._counted_to:
            self._line += self._source.count(b"\n", self._counted_to, offset)
            self._counted_to = offset
        return self._line

    def _add_text(self, inline: InlineText, start: int, ending: str, details: Any) -> None:
        if ending == "/TableCell":
            self._cells.append(inline.block("row", 0, 0))
        elif ending == "/Heading":
            block = inline.block("heading", self._line_at(start), int(details[1]))
            self._blocks.append(block._replace(text=_ANCHOR.sub("", block.text).strip()))
        else:
            kind: Kind = "paragraph" if self._item_number is None else "item"
            self._blocks.append(inline.block(kind, self._line_at(start), self._lists, self._item_number or ""))

    def _follow_structure(self, name: str, details: Any, start: int, end: int) -> None:
        if name != "Paragraph":
            self._item_number = None
        match name:
            case "Item":
                self._lists += 1
                marker = _ITEM_NUMBER.match(self._source, start)
                self._item_number = marker[1].decode() if marker else ""
            case "/Item":
                self._lists -= 1
            case "BlockQuote" | "/BlockQuote":
                self._quotes += 1 if name == "BlockQuote" else -1
            case "/TableHead" | "/TableRow":
                self._add_row("header" if name == "/TableHead" else "row", start)
            case "CodeBlock":
                self._is_fenced = details != "Indented"
            case "/CodeBlock":
                self._add_code(start)
            case "/HtmlBlock":
                self._add_html(start, end)
        refuse_past(MAX_NESTING, self._lists + self._quotes, "nested")

    def _add_row(self, kind: Kind, start: int) -> None:
        if start >= self._read_to:
            self._blocks.append(table_row(kind, self._line_at(start), self._lists, self._cells))
        self._cells = []

    def _take_raw(self) -> str:
        raw, self._raw = self._raw, []
        return "".join(raw)

    def _add_code(self, start: int) -> None:
        code = self._take_raw().rstrip()
        if start >= self._read_to:
            self._blocks.append(Block("code", self._line_at(start) + self._is_fenced, code, self._lists))

    @cached_property
    def _table_ends(self) -> dict[int, int]:
        return table_ends(self._source)

    def _add_html(self, start: int, end: int) -> None:
        html = self._take_raw()
        for found in _TABLE_OR_COMMENT.finditer(self._source, start, end):
            if not found[0].startswith(b"<!") and found.start() >= self._read_to:
                self._add_html_between(start, found.start())
                self._add_table(found.start(), self._table_ends.get(found.start(), end))
        if start >= self._read_to:
            self._blocks += html_blocks(html, self._line_at(start), self._lists)
        else:
            self._add_html_between(start, end)

    def _add_html_between(self, start: int, end: int) -> None:
        start = max(start, self._read_to)
        if start < end:
            self._blocks += html_blocks(self._source[start:end].decode(), self._line_at(start), self._lists)

    def _add_table(self, start: int, end: int) -> None:
        self._blocks += read_table(self._source[start:end].decode(), self._line_at(start), self._lists, read_blocks)
        self._read_to = end
