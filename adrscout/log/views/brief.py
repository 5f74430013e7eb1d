"""What a project has decided against: one line for each record whose decision stands."""

import posixpath
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from adrscout.discover.keys import keys_for
from adrscout.errors import AdrscoutError
from adrscout.log.log import Log
from adrscout.log.views.gist import DETAILS, Detail, Gist, gist_of
from adrscout.model import Record, Skipped
from adrscout.system.textfile import printable

DEFAULT_BUDGET = 24_000
_OPENING = (
    "Decisions in force, as ID and title. NO: marks a rejected proposal, and no: lists what a record turned down."
    " `adrscout show ID --digest` says why."
)

Measure = Callable[[str], int]


class BriefEntry(NamedTuple):
    path: str
    id: str
    text: str

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


class Brief(NamedTuple):
    entries: list[BriefEntry]
    omitted: int
    text: str
    """All of it as lines, within the budget."""
    unreadable: Sequence[Skipped] = ()
    unsearched: Sequence[str] = ()

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        return {"entries": [each.to_dict() for each in self.entries], "omitted": self.omitted}


def gists_of(log: Log) -> list[Gist]:
    """Give a gist of each record in force, the most important first and then the latest."""
    numbers = log.numbers()
    records = dict(zip(numbers, log.records(numbers), strict=True))
    files = Counter(record.path for record in records.values())
    gists = [
        gist_of(number, record, _own_id(number, record, log, files[record.path] > 1))
        for number, record in reversed(records.items())
        if record.in_force
    ]
    return sorted(gists, key=lambda gist: gist.importance, reverse=True)


def _own_id(number: int, record: Record, log: Log, shares_file: bool) -> str:
    """Logs reuse numbers, so fall back on the file's name, and then on its path."""
    for name in (record.id, posixpath.splitext(posixpath.basename(record.path))[0]):
        if log.named(keys_for(name)) == [number]:
            return name
    return f"{record.path}:{record.line}" if shares_file else record.path


def brief_of(gists: Sequence[Gist], budget: int, measure: Measure = len) -> Brief:
    """The budget covers every line with its line feed, in the unit that `measure` counts."""

    def line(gist: Gist, detail: Detail) -> str:
        return printable(f"{gist.id} {gist.text(detail)}".rstrip())

    def size(*lines: str) -> int:
        return sum(measure(each) + 1 for each in lines)

    opening = [_OPENING] if gists else ["No recorded decision is in force."]
    if gists and 3 * size(_OPENING) > budget:  # the records matter more than their legend
        opening = []
    lines = fitted(gists, line, size, budget - size(*opening))
    closing = []
    if len(lines) < len(gists):
        lines = fitted(gists, line, size, budget - size(*opening, _closing(len(gists))))
        closing = [_closing(len(gists) - len(lines))]
    if size(*opening, *closing) > budget:
        raise AdrscoutError(f"a budget of {budget} is too small for a brief; give at least {size(*opening, *closing)}")
    kept = sorted(zip(gists, lines, strict=False), key=lambda pair: (pair[0].path, pair[0].id))
    entries = [BriefEntry(gist.path, gist.id, text) for gist, text in kept]
    return Brief(entries, len(gists) - len(lines), "\n".join([*opening, *(each.text for each in entries), *closing]))


def _closing(omitted: int) -> str:
    return f"{omitted} more left out: `adrscout brief` with a larger --budget lists them."


def fitted(gists: Sequence[Gist], line: Callable[[Gist, Detail], str], size: Measure, room: int) -> list[str]:
    """Give a line for as many leading gists as fit at their shortest. Then lengthen the lines, first ones first."""
    shortest = (line(gist, DETAILS[0]) for gist in gists)
    lines = list(_within(shortest, size, room))
    room -= sum(map(size, lines))
    for detail in DETAILS[1:]:
        for place, gist in enumerate(gists[: len(lines)]):
            longer = line(gist, detail)
            growth = size(longer) - size(lines[place])
            if growth > room:
                return lines
            lines[place] = longer
            room -= growth
    return lines


def _within(lines: Iterator[str], size: Measure, room: int) -> Iterator[str]:
    for line in lines:
        room -= size(line)
        if room < 0:
            return
        yield line
