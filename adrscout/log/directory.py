"""Finding the record that a link means."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Mapping

from adrscout.log.entry import Entry
from adrscout.model import Link


class Directory:
    """Every entry of a log, by number. Of twins, the one with the plainest name stands for the decision."""

    def __init__(self, entries: Mapping[int, Entry]) -> None:
        self.entries = entries
        self._families: dict[str, list[int]] = defaultdict(list)
        self._named: dict[str, set[int]] = defaultdict(set)
        for number, entry in sorted(entries.items(), key=lambda pair: (len(pair[1].path), pair[1].path, pair[1].line)):
            self._families[entry.family].append(number)
            for name in entry.names:
                self._named[name].add(self.family(number)[0])

    def family(self, number: int) -> list[int]:
        return self._families[self.entries[number].family]

    def in_order(self, numbers: Iterable[int]) -> list[int]:
        return sorted(set(numbers), key=lambda number: (self.entries[number].path, self.entries[number].line))

    def targets(self, link: Link, source: int) -> list[int]:
        """Give the decisions that a link may mean. Where logs share a number, the nearest one is meant."""
        found = next((self._named[key] for key in link.keys if key in self._named), set())
        if len(found) < 2:
            return list(found)
        here = self.entries[source].path.split("/")
        others = found.difference(self.family(source))
        nearness = {each: len(posixpath.commonprefix([here, self.entries[each].path.split("/")])) for each in others}
        nearest = max(nearness.values())
        return self.in_order(each for each in others if nearness[each] == nearest)
