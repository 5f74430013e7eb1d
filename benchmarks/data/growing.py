"""A real log at other sizes: subsamples below its own, and generated records above it."""

import os
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from random import Random
from typing import NamedTuple

from adrscout import AdrscoutError, Scout
from adrscout.system.textfile import read_text
from benchmarks.data.datasets import Dataset, Request
from corpora.generator import DEFAULT_SPAN, Generator

LOG = Path("docs/adr")


class Entry(NamedTuple):
    name: str
    """Its path within the log."""
    date: date
    text: str


class GrowingLog:
    """Indexes, templates and translations are left out, so that a size counts decisions for grep and adrscout alike."""

    def __init__(self, dataset: Dataset, seed: int) -> None:
        self.name = dataset.name
        conflicts = [request for request in dataset.requests if request.expect == "conflict"]
        self.real = _real_entries(dataset.folders)
        self._targets = {
            each.id: {entry for entry in self.real if each.is_target(LOG / entry.name)} for each in conflicts
        }
        self.requests = [request for request in conflicts if self._targets[request.id]]
        if not self.requests:
            raise AdrscoutError(f"{self.name}: no conflicting request has its target in the log")
        self._shuffled = Random(seed).sample(self.real, len(self.real))
        self._generated: list[Entry] = []
        dates = [entry.date for entry in self.real]
        targets = sorted(self.targets(self.requests))
        self._generator = Generator(
            seed, [entry.text for entry in self.real], [entry.text for entry in targets], (min(dates), max(dates))
        )

    def targets(self, requests: Sequence[Request]) -> set[Entry]:
        return {entry for request in requests for entry in self._targets[request.id]}

    def generated_in(self, size: int) -> int:
        return max(0, size - len(self.real))

    def entries(self, size: int, keeping: set[Entry]) -> list[Entry]:
        count = self.generated_in(size)
        self._generated += [Entry(*self._generator.record(n + 1)) for n in range(len(self._generated), count)]
        real = sorted(self._shuffled, key=lambda entry: entry not in keeping)[: max(size, len(keeping))]
        return real + self._generated[:count]

    def samples(self, size: int) -> Iterator[tuple[list[Request], list[Entry]]]:
        """Give each request once, with a log that holds its targets. Targets fill at most half of a subsample."""
        batches: list[list[Request]] = []
        for request in self.requests:
            if not batches or (size < len(self.real) and len(self.targets([*batches[-1], request])) > size / 2):
                batches.append([])
            batches[-1].append(request)
        for batch in batches:
            yield batch, self.entries(size, self.targets(batch))


def _real_entries(folders: Sequence[Path]) -> list[Entry]:
    base = Path(os.path.commonpath([folder.resolve() for folder in folders]))
    base = base if base.is_dir() else base.parent
    dates = {Path(record.path).resolve(): record.date for record in Scout(folders).list().records}
    known = sorted(date.fromisoformat(each) for each in dates.values() if each)
    first, last = (known[0], known[-1]) if len(set(known)) > 1 else DEFAULT_SPAN
    return [
        Entry(
            path.relative_to(base).as_posix() if path.is_relative_to(base) else path.name,
            date.fromisoformat(day) if day else first + (last - first) * (place / len(dates)),
            read_text(str(path)),
        )
        for place, (path, day) in enumerate(sorted(dates.items()))
    ]


class Checkout:
    """A scratch repository whose log is changed file by file, so that the index has only the difference to read."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.log = root / LOG
        self._held: dict[str, Entry] = {}
        self.log.mkdir(parents=True)
        (root / ".git").mkdir()

    def hold(self, entries: Sequence[Entry]) -> None:
        wanted = {entry.name: entry for entry in entries}
        for name in self._held.keys() - wanted.keys():
            (self.log / name).unlink()
        for name, entry in wanted.items():
            if self._held.get(name) != entry:
                (self.log / name).parent.mkdir(parents=True, exist_ok=True)
                (self.log / name).write_bytes(entry.text.encode())
        self._held = wanted
