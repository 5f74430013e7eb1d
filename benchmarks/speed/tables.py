"""The results as tables, with a row for each work and a column for each log."""

from collections.abc import Callable, Sequence
from statistics import median
from typing import NamedTuple

from benchmarks.output import Row
from benchmarks.speed.bench import Timed
from benchmarks.speed.timing import Sample

_SHOWN_WITH_MEMORY = ("first index", "check, Japanese", "check, English", "check --file", "list", "site")
"""The starts of some works' names. The JSON file has the memory of all."""


class Column(NamedTuple):
    title: str
    size: int | None
    """The number of records, where the log was brought to a size."""
    results: dict[str, Timed]
    failures: list[str]


class Tables:
    def __init__(self, columns: Sequence[Column], by_cpu: bool) -> None:
        self._columns = columns
        self._by_cpu = by_cpu

    def all(self) -> dict[str, list[Row]]:
        return {
            "Milliseconds": self._table(self._milliseconds),
            "Times the floor": self._table(self._times_the_floor),
            "Times faster than the other release": self._table(self._times_faster),
            "Peak megabytes (the other release's in brackets)": self._table(self._megabytes),
            "Growth at ten times the size": self._growth(),
        }

    def _table(self, cell: Callable[[Timed, Column], str | None]) -> list[Row]:
        rows: dict[str, dict[str, str]] = {}
        for column in self._columns:
            for work, timed in column.results.items():
                if text := cell(timed, column):
                    rows.setdefault(work, {"Work": work})[column.title] = text
        return list(rows.values())

    def _seconds(self, sample: Sample) -> float:
        return sample.cpu_seconds or sample.seconds if self._by_cpu else sample.seconds

    def _median(self, timed: Timed) -> float:
        return median(map(self._seconds, timed.ours))

    def _median_ratio(self, samples: Sequence[Sample], against: Sequence[Sample]) -> float:
        """Pair the runs of each round, which shared a request and a moment."""
        return median(self._seconds(one) / self._seconds(other) for one, other in zip(samples, against, strict=False))

    def _milliseconds(self, timed: Timed, column: Column) -> str:
        milliseconds = 1000 * self._median(timed)
        return f"{milliseconds:,.0f}" if milliseconds >= 10 else f"{milliseconds:.1f}"

    def _times_the_floor(self, timed: Timed, column: Column) -> str | None:
        return f"{self._median_ratio(timed.ours, column.results[timed.floor].ours):.2f}" if timed.floor else None

    def _times_faster(self, timed: Timed, column: Column) -> str | None:
        return f"{self._median_ratio(timed.theirs, timed.ours):.1f}" if timed.theirs else None

    def _megabytes(self, timed: Timed, column: Column) -> str | None:
        if not timed.work.startswith(_SHOWN_WITH_MEMORY):
            return None
        return f"{_peak(timed.ours):.0f}" + (f" ({_peak(timed.theirs):.0f})" if timed.theirs else "")

    def _growth(self) -> list[Row]:
        by_size = {column.size: column for column in self._columns if column.size}
        pairs = [(small, by_size[10 * size]) for size, small in by_size.items() if 10 * size in by_size]
        rows: list[Row] = []
        for small, large in pairs:
            for work, after in large.results.items():
                if work.startswith(_SHOWN_WITH_MEMORY) and work in small.results:
                    before = small.results[work]
                    time = self._median(after) / self._median(before)
                    memory = _peak(after.ours) / _peak(before.ours)
                    step = f"{small.size:,} to {large.size:,}"
                    rows.append({"Work": work, "Records": step, "Time": f"{time:.1f} ×", "Memory": f"{memory:.1f} ×"})
        return rows


def _peak(samples: Sequence[Sample]) -> float:
    return max(sample.megabytes or 0 for sample in samples)
