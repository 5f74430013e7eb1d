"""The edges between decisions, from the links at either end."""

from collections.abc import Iterator

from adrscout.log.directory import Directory
from adrscout.log.entry import is_later
from adrscout.model import LEFT_OPEN, TURNED_DOWN, Edge, EdgeKind, Link, LinkKind, Status

NEVER_TOOK_EFFECT: tuple[Status, ...] = (*LEFT_OPEN, *TURNED_DOWN)
_TOLD_BY_SOURCE: dict[LinkKind, EdgeKind] = {"supersedes": "supersedes", "amends": "amends", "cites": "cites"}
_TOLD_BY_TARGET: dict[LinkKind, EdgeKind] = {"superseded_by": "supersedes", "amended_by": "amends"}


def edges_of(number: int, resolved: list[tuple[Link, list[int]]], directory: Directory) -> Iterator[Edge]:
    """Give the edges that one record's links state. A link that may mean several records states none."""
    own, entry = directory.family(number)[0], directory.entries[number]
    for link, targets in resolved:
        if len(targets) != 1 or targets[0] == own:
            continue
        other = targets[0]
        if link.kind in _TOLD_BY_TARGET:
            yield Edge(_TOLD_BY_TARGET[link.kind], other, own, link.about)
        elif link.kind == "cites":
            if is_later(entry, directory.entries[other]):
                yield Edge("cites", own, other)
        elif entry.status not in NEVER_TOOK_EFFECT:
            yield Edge(_TOLD_BY_SOURCE[link.kind], own, other, link.about)
