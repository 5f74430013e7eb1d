"""The rejections that still stand, with what would reopen them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from adrscout.log.grounds import parse_assumption
from adrscout.model import LEFT_OPEN, Record
from adrscout.scout import Scout
from adrscout.system.paths import AnyPath, Paths
from adrscout.upkeep.lint.grounds import Grounds


class Revisit(NamedTuple):
    path: str
    line: int
    id: str
    """The rejection's, as in `0008#2`."""
    title: str
    """The record's."""
    name: str
    reason: str | None
    revisit_when: list[str]
    assumes: list[str]
    """The record's assumptions that only a person can check."""
    expired: list[str]
    """The record's grounds that no longer hold."""

    @property
    def has_conditions(self) -> bool:
        return bool(self.expired or self.revisit_when or self.assumes)


class RevisitReport(NamedTuple):
    rejections: list[Revisit]
    """Those on expired grounds, then those with a condition for reopening, then the rest."""

    def to_dict(self) -> dict[str, Any]:
        return {"rejections": [each._asdict() for each in self.rejections]}


def revisit(log: Scout | AnyPath | None = None) -> RevisitReport:
    """List the standing rejections of a log. With none given, the repository's logs are found."""
    scout = log if isinstance(log, Scout) else Scout(log or ())
    records = scout.with_catalog(lambda catalog: list(map(catalog.log.record, catalog.log.numbers())))
    grounds, paths = Grounds(records, scout.root_of), Paths(scout.root)
    found = [each for record in records for each in _standing(record, grounds, paths)]
    return RevisitReport(sorted(found, key=lambda each: (not each.expired, not each.has_conditions)))


def _standing(record: Record, grounds: Grounds, paths: Paths) -> Iterator[Revisit]:
    standing = [each for each in record.rejections if each.standing == "stands"]
    if not standing or record.status in LEFT_OPEN:
        return
    expired = [doubt.text for doubt in grounds.doubts(record) if doubt.expired]
    assumes = [text for text, _ in record.assumptions if not parse_assumption(text)]
    review_by = record.review_by.text if record.review_by else ""
    due = [f"review by {review_by}"] if review_by and not any(review_by in text for text in expired) else []
    for rejection in standing:
        yield Revisit(
            path=paths.shown(record.path),
            line=rejection.line,
            id=rejection.id,
            title=record.title,
            name=rejection.name,
            reason=rejection.reason,
            revisit_when=list(dict.fromkeys([*rejection.revisit_when, *record.revisit_when, *due])),
            assumes=assumes,
            expired=expired,
        )
