"""Runs of lines, and the indented blocks among them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from adrscout.markup.outline import Block

BULLET = re.compile(r"[-*+•‣⁃](?: +|$)")


class Lines(NamedTuple):
    texts: list[str]
    """With no space at their ends, so a blank line is empty."""
    first: int
    """The number of the first in the file."""

    def at(self, position: int) -> str:
        """Past the end, every line is blank."""
        return self.texts[position] if position < len(self.texts) else ""

    def part(self, start: int, end: int) -> "Lines":
        return Lines(self.texts[start:end], self.first + start)

    def end_of_text(self, start: int) -> int:
        """Find the next blank line."""
        while self.at(start):
            start += 1
        return start

    def end_of_indented(self, start: int) -> int:
        """Find the next line that starts at the margin."""
        while start < len(self.texts) and self.texts[start][:1] in ("", " "):
            start += 1
        return start

    def dedented(self) -> "Lines":
        margin = min((len(text) - len(text.lstrip(" ")) for text in self.texts if text), default=0)
        return Lines([text[margin:] for text in self.texts], self.first)

    def trimmed(self) -> "Lines":
        """Leave out the blank lines at both ends."""
        filled = [position for position, text in enumerate(self.texts) if text]
        return self.part(filled[0], filled[-1] + 1) if filled else self.part(0, 0)

    def hanging(self, start: int, marker_width: int) -> tuple["Lines", int]:
        """Give what follows a marker, with the lines indented under it, and the position after them."""
        end = self.end_of_indented(start + 1)
        under = self.part(start + 1, end).dedented()
        return Lines([self.texts[start][marker_width:], *under.texts], self.first + start), end

    def item(self, start: int, marker_width: int) -> tuple["Lines", int]:
        """Do the same for a list item, whose margin is where its text starts."""
        if marker_width == len(self.texts[start]):
            return self.hanging(start, marker_width)
        end = self.end_of_indented(start + 1)
        margin = " " * marker_width
        under = [
            text[marker_width:] if text.startswith(margin) else text.lstrip() for text in self.texts[start + 1 : end]
        ]
        return Lines([self.texts[start][marker_width:], *under], self.first + start), end

    def items(self) -> Iterator["Lines"]:
        """Give the content of each item, where the lines are one bullet list."""
        position = 0
        while position < len(self.texts):
            if bullet := BULLET.match(self.texts[position]):
                content, position = self.item(position, bullet.end())
                yield content
            else:
                position += 1

    def as_code(self, depth: int) -> Block:
        code = self.dedented().trimmed()
        return Block("code", code.first, "\n".join(code.texts), depth)
