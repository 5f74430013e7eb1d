"""How a decision came to be, and what became of it."""

from typing import Any, Literal, NamedTuple

from adrscout.log.linking.graph import descendants
from adrscout.log.log import Log
from adrscout.model import EdgeKind, Status
from adrscout.system.paths import Paths

Kinship = Literal["supersedes", "amends", "superseded_by", "amended_by", "stands", "twin"]
_SEEN_FROM_TARGET: dict[EdgeKind, Kinship] = {"supersedes": "superseded_by", "amends": "amended_by"}


class Relative(NamedTuple):
    """Another record in a record's lineage."""

    relation: Kinship
    of: str
    """The id of the record that has this relation to it: the one asked about, or one of its successors."""
    path: str
    line: int
    id: str
    title: str
    date: str | None
    status: Status
    language: str
    about: str = ""
    """The words that say which part is changed, where only a part is."""

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


def lineage_of(number: int, log: Log, paths: Paths) -> list[Relative]:
    """Give what a record changed, each change to it and to its successors, what stands today, and its twins."""
    own = log.family(number)[0]
    found = [
        _relative(edge.kind, number, edge.target, log, paths, edge.about)
        for edge in log.edges(own)
        if edge.source == own and edge.kind != "cites"
    ]
    for each in [own, *_successors(own, log)]:
        found += _changes_to(each, log, paths)
    found += standing_today(number, log, paths)
    found += [_relative("twin", number, each, log, paths) for each in log.family(number) if each != number]
    return _without_repeats(found)


def standing_today(number: int, log: Log, paths: Paths) -> list[Relative]:
    return [_relative("stands", number, each, log, paths) for each in heirs(number, log)]


def heirs(number: int, log: Log) -> list[int]:
    """Give the successors that are in force and that nothing in force replaces. A decision may be split in several."""
    in_force = [each for each in _successors(log.family(number)[0], log) if log.record(each).in_force]
    can_replace = set(in_force)
    return [each for each in in_force if can_replace.isdisjoint(log.sources(each, "supersedes"))]


def _successors(number: int, log: Log) -> list[int]:
    return descendants(number, lambda each: log.sources(each, "supersedes"))


def _changes_to(number: int, log: Log, paths: Paths) -> list[Relative]:
    """Give the amendments and then the successors, each oldest first."""
    changes = [
        _relative(_SEEN_FROM_TARGET[edge.kind], number, edge.source, log, paths, edge.about)
        for edge in log.edges(number)
        if edge.target == number and edge.kind != "cites"
    ]
    return sorted(changes, key=lambda each: (each.relation == "superseded_by", each.date or "", each.path, each.line))


def _relative(relation: Kinship, of: int, number: int, log: Log, paths: Paths, about: str = "") -> Relative:
    record = log.record(number)
    return Relative(
        relation=relation,
        of=log.as_written(of).id,
        path=paths.shown(record.path),
        line=record.line,
        id=record.id,
        title=record.title,
        date=record.date,
        status=record.status,
        language=record.language,
        about=about,
    )


def _without_repeats(relatives: list[Relative]) -> list[Relative]:
    """Both ends may state one edge, each in its own words. Keep the first that says what changed."""
    kept: dict[Relative, Relative] = {}
    for each in relatives:
        key = each._replace(about="")
        if key not in kept or not kept[key].about:
            kept[key] = each
    return list(kept.values())
