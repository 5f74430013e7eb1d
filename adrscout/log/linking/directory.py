"""Finding the record that a link means."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from adrscout.log.linking.entry import Entry
from adrscout.model import Link

_MOST_MEANINGS = 20


class Directory:
    """Every entry of a log, by number. Of twins, the one with the plainest name stands for the decision."""

    def __init__(self, entries: Mapping[int, Entry]) -> None:
        self.entries = entries
        self._families: dict[str, list[int]] = defaultdict(list)
        self._named: dict[str, dict[int, None]] = defaultdict(dict)
        self._by_folder: dict[str, dict[str, list[int]]] = {}
        for number, entry in sorted(entries.items(), key=lambda pair: (len(pair[1].path), pair[1].path, pair[1].line)):
            family = self._families[entry.family]
            family.append(number)
            for name in entry.names:
                self._named[name][family[0]] = None

    def family(self, number: int) -> list[int]:
        return self._families[self.entries[number].family]

    def decision(self, number: int) -> int:
        return self.family(number)[0]

    def in_order(self, numbers: Iterable[int]) -> list[int]:
        return sorted(set(numbers), key=lambda number: (self.entries[number].path, self.entries[number].line))

    def targets(self, link: Link, source: int) -> list[int]:
        """Give the decisions that a link may mean. Where logs share a number, the nearest one is meant."""
        key = next((key for key in link.keys if key in self._named), None)
        if key is None:
            return []
        found, own = self._named[key], self.decision(source)
        if len(found) == 1:
            return list(found)
        if link.kind == "cites" and own in found:  # a record that gives its own number cites nothing
            return [own]
        below = self._below_each_folder(key)
        for folder in _folders_of(self.entries[source].path):
            if near := [each for each in below.get(folder, [])[:_MOST_MEANINGS] if each != own]:
                beside = [each for each in near if posixpath.dirname(self.entries[each].path) == folder]
                return self.in_order(beside or near)
        return []

    def _below_each_folder(self, key: str) -> dict[str, list[int]]:
        if key not in self._by_folder:
            below = self._by_folder[key] = defaultdict(list)
            for number in self._named[key]:
                for folder in _folders_of(self.entries[number].path):
                    below[folder].append(number)
        return self._by_folder[key]


def _folders_of(path: str) -> Iterator[str]:
    """Give the file itself, which may hold many records, and then each folder up to the root."""
    while path:
        yield path
        path = path.rpartition("/")[0]
    yield ""
