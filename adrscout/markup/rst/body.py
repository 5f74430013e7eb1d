"""The blocks of a document, or of an indented part of one."""

import re

from adrscout.limits import MAX_NESTING, refuse_past
from adrscout.markup.outline import Block, as_one_cell, table_row
from adrscout.markup.rst import tables
from adrscout.markup.rst.directives import EXPLICIT, read_explicit
from adrscout.markup.rst.inline import inline_block
from adrscout.markup.rst.lines import BULLET, Lines

_RULE = re.compile(r"([!-/:-@\[-`{-~])\1*+$")
_ENUMERATOR = re.compile(r"(?:\((\d+|[A-Za-z#]|[ivx]+|[IVX]+)\)|(\d+|[A-Za-z#]|[ivx]+|[IVX]+)[.)])(?: +|$)")
_FIELD = re.compile(r":((?![: ])(?:[^:]|:(?![ `]|$))++)(?<! ):(?: +|$)")
_SHORTEST_RULE = 4
_PROMPTS = ("$", ">", "%")


class BodyReader:
    """Each `_read_…` method takes the position of an element's first line, and gives the position after its last."""

    def __init__(self, lines: Lines, depth: int = 0, nesting: int = 0) -> None:
        refuse_past(MAX_NESTING, nesting, "nested")
        self._lines = lines
        self._depth = depth
        self._nesting = nesting
        self._blocks: list[Block] = []
        self._heading_styles: list[str] = []
        self._last_number = 0

    def read(self) -> list[Block]:
        position = 0
        while position < len(self._lines.texts):
            position = self._read_element(position) if self._lines.texts[position] else position + 1
        return self._blocks

    def _inside(self, lines: Lines, lists: int = 0) -> list[Block]:
        return BodyReader(lines, self._depth + lists, self._nesting + 1).read()

    def _read_element(self, start: int) -> int:
        text = self._lines.texts[start]
        if text[0] == " ":
            end = self._lines.end_of_indented(start)
            self._blocks += self._inside(self._lines.part(start, end).dedented())
            return end
        if (enumerator := _ENUMERATOR.match(text)) and self._starts_an_item(start):
            return self._read_item(start, enumerator.end(), self._number(enumerator[1] or enumerator[2]))
        self._last_number = 0
        return self._read_text(start) if text[0].isalnum() else self._read_marked(start, text)

    def _read_marked(self, start: int, text: str) -> int:
        if bullet := BULLET.match(text):
            return self._read_item(start, bullet.end(), "")
        if field := _FIELD.match(text):
            return self._read_field(start, field)
        if marker := EXPLICIT.match(text):
            content, end = self._lines.hanging(start, marker.end())
            self._blocks += read_explicit(content, self._depth, self._inside)
            return end
        if tables.GRID_BORDER.match(text):
            end = self._lines.end_of_text(start)
            self._blocks += map(self._row, tables.grid_rows(self._lines.part(start, end)))
            return end
        if tables.SIMPLE_BORDER.match(text):
            end = tables.end_of_simple_table(self._lines, start)
            self._blocks += map(self._row, tables.simple_rows(self._lines.part(start, end)))
            return end
        if text.startswith(">>> "):
            return self._read_code(start, self._lines.end_of_text(start))
        if text[:2] in ("|", "| "):
            return self._read_line_block(start)
        if text.startswith("__ "):  # an anonymous link's target
            return self._lines.end_of_indented(start + 1)
        return self._read_rule(start) if _RULE.match(text) else self._read_text(start)

    def _starts_an_item(self, start: int) -> bool:
        """Tell "A. Option" from a sentence or a heading that happens to start so."""
        following = self._lines.at(start + 1)
        return following[:1] in ("", " ") or bool(_ENUMERATOR.match(following))

    def _number(self, enumerator: str) -> str:
        if enumerator.isdecimal() and len(enumerator) < 10:
            self._last_number = int(enumerator)
            return enumerator
        is_roman = len(enumerator) > 1 or enumerator in "iI"
        self._last_number += 1
        return str(self._last_number) if enumerator == "#" or is_roman else enumerator.upper()

    def _read_item(self, start: int, marker_width: int, number: str) -> int:
        content, end = self._lines.item(start, marker_width)
        blocks = self._inside(content, lists=1)
        if blocks and blocks[0].kind in ("paragraph", "item"):
            blocks[0] = blocks[0]._replace(kind="item", number=number or blocks[0].number)
        self._blocks += blocks
        return end

    def _read_field(self, start: int, field: re.Match[str]) -> int:
        content, end = self._lines.hanging(start, field.end())
        name = inline_block("item", content.first, field[1], self._depth + 1)
        blocks = self._inside(content, lists=1)
        value = blocks.pop(0) if blocks else name._replace(text="")
        self._blocks += [name._replace(text=f"{name.text}: {value.text}", lead=name.text, links=value.links), *blocks]
        return end

    def _read_rule(self, start: int) -> int:
        """Read a line of punctuation: a heading's overline, a break, or just short text."""
        rule, title = self._lines.at(start), self._lines.at(start + 1).strip()
        if title and self._lines.at(start + 2)[:3] == rule[:3] and _RULE.match(self._lines.at(start + 2)):
            self._add_heading(start + 1, style=rule[0] * 2)
            return start + 3
        return start + 1 if len(rule) >= _SHORTEST_RULE else self._read_text(start)

    def _add_heading(self, position: int, style: str) -> None:
        """A heading's level is the order in which its style of underline first came."""
        if style not in self._heading_styles:
            self._heading_styles.append(style)
        line, title = self._lines.first + position, self._lines.texts[position].strip()
        if self._nesting:
            self._blocks.append(inline_block("paragraph", line, title, self._depth))
        else:
            self._blocks.append(inline_block("heading", line, title, self._heading_styles.index(style) + 1))

    def _read_text(self, start: int) -> int:
        """The second line tells a heading and a defined term from a paragraph."""
        first, second = self._lines.at(start), self._lines.at(start + 1)
        if _RULE.match(second) and len(second) >= min(len(first), _SHORTEST_RULE):
            self._add_heading(start, style=second[0])
            return start + 2
        if second.startswith(" ") and not first.endswith("::"):
            return self._read_definition(start)
        return self._read_paragraph(start)

    def _read_definition(self, start: int) -> int:
        end = self._lines.end_of_indented(start + 1)
        term = inline_block("item", self._lines.first + start, self._lines.texts[start], self._depth + 1)
        self._blocks.append(term._replace(lead=term.text.partition(" : ")[0]))
        self._blocks += self._inside(self._lines.part(start + 1, end).dedented(), lists=1)
        return end

    def _read_paragraph(self, start: int) -> int:
        end = start + 1
        while self._lines.at(end)[:1] not in ("", " "):
            end += 1
        text = "\n".join(self._lines.texts[start:end])
        opens_code = text.endswith("::")
        if opens_code:  # "Example::" keeps one colon, and "Example ::" none
            text = text[:-1] if text[-3:-2].strip() else text[:-2].rstrip()
        if text:
            self._blocks.append(inline_block("paragraph", self._lines.first + start, text, self._depth))
        return self._read_literal(end) if opens_code else end

    def _read_literal(self, start: int) -> int:
        """Code is indented, or else each of its lines starts with a prompt."""
        if not self._lines.at(start) and self._lines.at(start + 1).startswith(_PROMPTS):
            return self._read_code(start, self._lines.end_of_text(start + 1))
        return self._read_code(start, self._lines.end_of_indented(start))

    def _read_code(self, start: int, end: int) -> int:
        self._blocks.append(self._lines.part(start, end).as_code(self._depth))
        return end

    def _read_line_block(self, start: int) -> int:
        end = start + 1
        while self._lines.at(end).startswith(" "):
            end += 1
        text = "\n".join(self._lines.texts[start:end])[1:].strip()
        self._blocks.append(inline_block("paragraph", self._lines.first + start, text, self._depth))
        return end

    def _row(self, row: tables.Row) -> Block:
        cells = [as_one_cell(self._inside(Lines(cell, row.line).dedented())) for cell in row.cells]
        return table_row("header" if row.is_header else "row", row.line, self._depth, cells)
