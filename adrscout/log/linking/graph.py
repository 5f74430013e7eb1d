"""Working out every record's ties. This runs once each time the log changes."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping

from adrscout.log.linking.directory import Directory
from adrscout.log.linking.edges import NEVER_TOOK_EFFECT, edges_of
from adrscout.log.linking.entry import Entry
from adrscout.log.linking.standing import Arbiter, Changers, Later
from adrscout.log.linking.ties import Ties
from adrscout.model import ADOPTED, Edge, EdgeKind, Status

_CAN_BE_SUPERSEDED: tuple[Status, ...] = (*ADOPTED, "proposed")
_MOST_HEIRS = 8
"""A bound on the heirs of one record, which keeps linking linear however the chains branch."""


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
        self._entries = directory.entries
        self._targets = {
            number: [directory.targets(each, number) for each in self._entries[number].links]
            for number in directory.in_order(self._entries)
        }
        self._edges: dict[int, list[Edge]] = defaultdict(list)
        self._sources: dict[tuple[EdgeKind, int], list[int]] = defaultdict(list)
        for edge in edges_of(directory, self._targets):
            self._edges[edge.source].append(edge)
            self._edges[edge.target].append(edge)
            self._sources[edge.kind, edge.target].append(edge.source)
        self._statuses = {number: self._status(number) for number in self._entries}
        self._heirs = self._find_heirs()
        self._arbiter = Arbiter(self._entries.values())

    def _status(self, number: int) -> Status:
        family = self._directory.family(number)
        stated = (self._entries[each].status for each in (number, *family))
        status: Status = next((each for each in stated if each != "unknown"), "unknown")
        successors = self._sources.get(("supersedes", family[0]), ())
        is_replaced = any(self._entries[each].status not in NEVER_TOOK_EFFECT for each in successors)
        return "superseded" if is_replaced and status in _CAN_BE_SUPERSEDED else status

    def _find_heirs(self) -> dict[int, list[int]]:
        """Hand each adopted decision back along the chain of those that it replaced. The furthest heir comes last."""
        replaced: dict[int, list[int]] = defaultdict(list)
        for (kind, older), sources in self._sources.items():
            for newer in sources if kind == "supersedes" else ():
                replaced[newer].append(older)
        heirs: dict[int, list[int]] = defaultdict(list)
        adopted = (number for number in replaced if self._statuses[number] in ADOPTED)
        pending = deque((number, number) for number in self._directory.in_order(adopted))
        while pending:
            heir, number = pending.popleft()
            for older in replaced.get(number, ()):
                if older != heir and heir not in heirs[older] and len(heirs[older]) < _MOST_HEIRS:
                    heirs[older].append(heir)
                    pending.append((heir, older))
        return heirs

    def _today(self, number: int) -> list[int]:
        """Give a decision if it is adopted today, and else its heirs."""
        return [number] if self._statuses[number] in ADOPTED else self._heirs.get(number, [])

    def _later(self, number: int, reopened: str = "") -> list[Later]:
        """A translation may be the one that shares a language with the rejection."""
        return [Later(number, self._entries[twin], reopened) for twin in self._directory.family(number)]

    def _reopened(self, edge: Edge) -> str:
        ends = (*self._directory.family(edge.source), *self._directory.family(edge.target))
        said = (pair for end in ends for pair in self._entries[end].reopened.items())
        return " ".join(terms for about, terms in said if about in edge.about)

    def _changers(self, decision: int) -> Changers:
        changers = Changers([], [], [])
        for heir in self._heirs.get(decision, ()):
            changers.successors.extend(self._later(heir))
        for edge in self._edges.get(decision, ()):
            if edge.target == decision and edge.kind == "amends":
                for number in self._today(edge.source):
                    changers.amenders.extend(self._later(number, self._reopened(edge)))
            elif edge.target == decision and edge.kind == "cites" and self._statuses[edge.source] in ADOPTED:
                changers.citers.extend(self._later(edge.source))
        return changers

    def ties(self, number: int) -> Ties:
        family, status, entry = self._directory.family(number), self._statuses[number], self._entries[number]
        fates = self._arbiter.fates_of(entry, status, self._changers(family[0])) if entry.refused else []
        heirs = self._heirs.get(family[0])
        edges = self._edges.get(family[0], [])
        return Ties(status, family, edges, self._targets[number], fates, heirs[-1] if heirs else None)
