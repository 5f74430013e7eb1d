"""One record as the rules see it."""

from typing import NamedTuple

from adrscout.log.log import Log
from adrscout.model import Record

METADATA_REACH = 100
"""Further into a record than this many lines, "Status" and "Obsoletes" speak of its topic."""


class Subject(NamedTuple):
    record: Record
    """As its own file has it."""
    lines: list[str]

    def lines_from(self, line: int, count: int = 1) -> list[str]:
        """Give some lines by their number in the file."""
        start = line - self.record.line
        return self.lines[start : start + count]


def subject_of(log: Log, number: int) -> Subject:
    return Subject(log.as_written(number), log.text(number).split("\n"))
