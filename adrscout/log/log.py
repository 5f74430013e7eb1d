"""A decision log as it stands at one moment."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Protocol

from adrscout.log.linking.ties import Ties
from adrscout.model import Edge, EdgeKind, Link, Record

if TYPE_CHECKING:
    from adrscout.log.summary import Summary


class Shelf(Protocol):
    """Where a log's records are kept. They go by numbers, whose order means nothing."""

    size: int
    """The number of decisions; twins count once."""

    def numbers(self) -> list[int]:
        """Give one number for each decision, in the order of their paths."""

    def load(self, numbers: Sequence[int]) -> None:
        """Fetch many records at once, which is quicker than one by one."""

    def written(self, number: int) -> Record: ...

    def text(self, number: int) -> str: ...

    def ties(self, number: int) -> Ties: ...

    def places(self, numbers: Sequence[int]) -> dict[int, tuple[str, int]]:
        """Give the path and line of some records."""

    def with_key(self, key: str) -> list[int]: ...

    def in_files(self, paths: Sequence[str]) -> list[int]: ...

    def with_scope(self, keys: Sequence[str]) -> list[tuple[int, str]]:
        """Give each record that is filed under one of these keys from `scope_keys`, with that key."""

    def summaries(self) -> list["Summary"]:
        """Give one for each decision, in the order of their paths."""


class Log:
    """Records with their edges and standing. It never changes, and loads a record only when asked for it.

    Paths are relative to `root`, with forward slashes.
    """

    def __init__(self, root: str, shelf: Shelf) -> None:
        self.root = root
        self.size = shelf.size
        self._shelf = shelf
        self._records: dict[int, Record] = {}

    def numbers(self) -> list[int]:
        """Give one number for each decision, in the order of their paths. Of twins, the plainest name stands."""
        return self._shelf.numbers()

    def as_written(self, number: int) -> Record:
        """Give a record as its own file has it, knowing nothing of the others."""
        return self._shelf.written(number)

    def all_as_written(self, numbers: Sequence[int]) -> list[Record]:
        self._shelf.load(numbers)
        return [self.as_written(number) for number in numbers]

    def text(self, number: int) -> str:
        """Give a record's own lines."""
        return self._shelf.text(number)

    def record(self, number: int) -> Record:
        """Give a record with all that the rest of the log means for it."""
        if number not in self._records:
            written, ties = self.as_written(number), self._shelf.ties(number)
            rejections = [
                each if standing == "stands" else each._replace(standing=standing, changed_by=self._paths(changed_by))
                for each, (standing, changed_by) in zip(written.rejections, ties.fates, strict=True)
            ]
            self._records[number] = written._replace(
                status=ties.status,
                rejections=tuple(rejections),
                superseded_by=self._paths(self.sources(number, "supersedes")),
                amended_by=self._paths(self.sources(number, "amends")),
                cited_by=self._paths(self.sources(number, "cites")),
                translations=self._paths([each for each in ties.family if each != number]),
            )
        return self._records[number]

    def records(self, numbers: Sequence[int]) -> list[Record]:
        self._shelf.load(numbers)
        return [self.record(number) for number in numbers]

    def rejects_anything(self, number: int) -> bool:
        return bool(self._shelf.ties(number).fates)

    def family(self, number: int) -> list[int]:
        """Give a record and its translations, the plainest name first."""
        return self._shelf.ties(number).family

    def edges(self, number: int) -> list[Edge]:
        return self._shelf.ties(number).edges

    def sources(self, number: int, kind: EdgeKind) -> list[int]:
        """Give the records that supersede, amend or cite this one."""
        ties = self._shelf.ties(number)
        own = ties.family[0]
        return self._in_order([edge.source for edge in ties.edges if edge.target == own and edge.kind == kind])

    def links(self, number: int) -> list[tuple[Link, list[int]]]:
        """Give each of a record's links, with the records that it may mean.

        A link to what may never have been a record, such as a pull request, has no keys if it means none.
        """
        from adrscout.discover.keys import MAY_BE_NO_RECORD  # that module is slow to load, and a check needs no links

        return [
            (link._replace(keys=()) if not targets and MAY_BE_NO_RECORD in link.keys else link, targets)
            for link, targets in zip(self.as_written(number).links, self._shelf.ties(number).targets, strict=True)
        ]

    def heir(self, number: int) -> Record | None:
        """Give the record that stands today in place of a superseded one."""
        heir = self._shelf.ties(number).heir
        return None if heir is None else self.record(heir)

    def adopter(self, number: int, position: int) -> Record | None:
        """Give the record that lifted one of this record's rejections."""
        standing, changed_by = self._shelf.ties(number).fates[position]
        return self.record(changed_by[-1]) if standing == "lifted" else None

    def named(self, keys: Sequence[str]) -> list[int]:
        """Give the decisions that answer to the first key that any answers to."""
        found = next(filter(None, map(self._shelf.with_key, keys)), [])
        return self._in_order(self.family(number)[0] for number in found)

    def in_files(self, paths: Sequence[str]) -> list[int]:
        return self._in_order(self._shelf.in_files(paths))

    def number_at(self, path: str, line: int) -> int:
        """Give the number of the record that starts at this line of this file."""
        places = self._shelf.places(self._shelf.in_files([path]))
        return next(number for number, place in places.items() if place == (path, line))

    def with_scope(self, keys: Sequence[str]) -> list[tuple[int, str]]:
        return self._shelf.with_scope(keys)

    def summaries(self) -> list["Summary"]:
        """Give what a listing needs of each decision, in the order of their paths, without loading the records."""
        return self._shelf.summaries()

    def _paths(self, numbers: list[int]) -> tuple[str, ...]:
        if not numbers:
            return ()
        places = self._shelf.places(numbers)
        return tuple(places[number][0] for number in numbers)

    def _in_order(self, numbers: Iterable[int]) -> list[int]:
        unique = list(set(numbers))
        return sorted(unique, key=self._shelf.places(unique).__getitem__) if len(unique) > 1 else unique
