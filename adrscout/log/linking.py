"""Working out every record's ties. This runs once each time the log changes."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from adrscout.log.directory import Directory
from adrscout.log.edges import NEVER_TOOK_EFFECT, edges_of
from adrscout.log.entry import Entry
from adrscout.log.standing import Numbered, fates_of
from adrscout.log.ties import Ties
from adrscout.model import ADOPTED, Edge, EdgeKind, Status

_CAN_BE_SUPERSEDED: tuple[Status, ...] = (*ADOPTED, "proposed")


def link(entries: Mapping[int, Entry]) -> dict[int, Ties]:
    graph = _Graph(Directory(entries))
    return {number: graph.ties(number) for number in entries}


def descendants(number: int, successors: Callable[[int], Iterable[int]]) -> list[int]:
    """Give the successors, theirs and so on, each once, nearest first."""
    found = [number]
    seen = {number}
    for each in found:
        fresh = [successor for successor in successors(each) if successor not in seen]
        seen.update(fresh)
        found += fresh
    return found[1:]


class _Graph:
    def __init__(self, directory: Directory) -> None:
        self._directory = directory
        self._targets: dict[int, list[list[int]]] = {}
        self._edges: dict[int, dict[Edge, None]] = defaultdict(dict)
        for number in directory.in_order(directory.entries):
            links = directory.entries[number].links
            self._targets[number] = [directory.targets(each, number) for each in links]
            for edge in edges_of(number, list(zip(links, self._targets[number], strict=True)), directory):
                self._edges[edge.source][edge] = self._edges[edge.target][edge] = None
        self._statuses = {number: self._status(number) for number in directory.entries}

    def _sources(self, number: int, kind: EdgeKind) -> list[int]:
        own = self._directory.family(number)[0]
        incoming = (edge for edge in self._edges[own] if edge.target == own and edge.kind == kind)
        return self._directory.in_order(edge.source for edge in incoming)

    def _status(self, number: int) -> Status:
        entries = self._directory.entries
        stated = (entries[each].status for each in (number, *self._directory.family(number)))
        status: Status = next((each for each in stated if each != "unknown"), "unknown")
        is_replaced = any(entries[each].status not in NEVER_TOOK_EFFECT for each in self._sources(number, "supersedes"))
        return "superseded" if is_replaced and status in _CAN_BE_SUPERSEDED else status

    def _adopted(self, numbers: list[int]) -> Numbered:
        return [(each, self._directory.entries[each]) for each in numbers if self._statuses[each] in ADOPTED]

    def ties(self, number: int) -> Ties:
        family, status = self._directory.family(number), self._statuses[number]
        successors = self._adopted(descendants(family[0], lambda each: self._sources(each, "supersedes")))
        citers = self._adopted(self._sources(number, "cites"))
        fates = fates_of(self._directory.entries[number], status, successors, citers)
        heir = successors[-1][0] if successors else None
        return Ties(status, family, list(self._edges[family[0]]), self._targets[number], fates, heir)
