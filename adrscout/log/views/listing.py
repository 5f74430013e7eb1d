"""Choosing the records that a listing shows."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from adrscout.errors import AdrscoutError
from adrscout.log.log import Log
from adrscout.log.summary import Summary
from adrscout.log.views.shown import shown_record
from adrscout.model import IN_FORCE, Record, Status
from adrscout.system.paths import Paths
from adrscout.text.prose import fold

OneOrMore = str | Iterable[str] | None


class Filter(NamedTuple):
    """A record must pass each kind of test that is given, with any one of the statuses and any one of the tags."""

    statuses: frozenset[str]
    tags: frozenset[str]
    in_force: bool

    def keeps(self, summary: Summary) -> bool:
        if self.in_force and summary.status not in IN_FORCE:
            return False
        if self.statuses and summary.status not in self.statuses:
            return False
        return not self.tags or not self.tags.isdisjoint(map(_tag_key, summary.tags))


def filter_for(status: OneOrMore = None, tag: OneOrMore = None, in_force: bool = False) -> Filter:
    statuses = frozenset(map(fold, _names_in(status)))
    if unknown := statuses.difference(get_args(Status)):
        raise AdrscoutError(f"unknown status `{min(unknown)}`; use one of {', '.join(get_args(Status))}")
    return Filter(statuses, frozenset(map(_tag_key, _names_in(tag))), in_force)


def _names_in(value: OneOrMore) -> list[str]:
    """Commas part names too, and one may end a word, as in `--status rejected, withdrawn`."""
    texts = [value] if isinstance(value, str) else value or ()
    return [name for text in texts for name in text.strip().removesuffix(",").split(",")]


def _tag_key(tag: str) -> str:
    return fold(tag).removeprefix("#")


def listed_summaries(log: Log, wanted: Filter) -> list[Summary]:
    paths = Paths(log.root)
    return [each._replace(path=paths.shown(each.path)) for each in log.summaries() if wanted.keeps(each)]


def listed_records(log: Log, wanted: Filter, rejected: bool, part: slice) -> tuple[list[Record], int]:
    """Load one part of a listing, and count all of it. `rejected` keeps only the records that turn something down."""
    paths = Paths(log.root)
    numbers = [each.number for each in log.summaries() if wanted.keeps(each)]
    numbers = [number for number in numbers if not rejected or log.rejects_anything(number)]
    return [shown_record(each, paths) for each in log.records(numbers[part])], len(numbers)
