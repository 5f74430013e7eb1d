"""One search for a known record, by grep or by adrscout, and what a set of them comes to."""

import contextlib
import math
import os
import re
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import mean, median_low
from typing import NamedTuple

from adrscout import Scout
from adrscout.cli.commands.check import DEFAULT_BUDGET
from adrscout.discover.naming import parse_file_name
from adrscout.render.cards import render
from benchmarks.data.growing import LOG, Checkout, Entry
from benchmarks.quality.grep import grep_output, head

NAMINGS = ("date names", "issue-number names")
HEAD = 60
DEEPEST_RANK = 20
_ISSUE = re.compile(r"\bissue:? \[?#(\d+)", re.I)


class Search(NamedTuple):
    position: int | None
    """Of the first target, from 1."""
    matches: int | None
    bytes: int
    """What is printed: by grep after `head -60`, by adrscout with default settings."""
    seconds: float


def renamed(entries: Sequence[Entry], naming: str) -> dict[str, Entry]:
    """Name files by date, or by the first issue that each cites; one that cites none follows the record before it."""
    names: dict[str, Entry] = {}
    on_day: Counter[object] = Counter()
    issue = 0
    for entry in sorted(entries, key=lambda entry: (entry.date, entry.name)):
        on_day[entry.date] += 1
        issue = int(cited[1]) if (cited := _ISSUE.search(entry.text)) else issue + 1
        prefix = f"{entry.date:%Y%m%d}-{on_day[entry.date]:02}" if naming == NAMINGS[0] else issue
        name = f"{prefix}-{parse_file_name(entry.name).slug or 'record'}"
        while f"{name}.md" in names:
            name += "-2"
        names[f"{name}.md"] = entry
    return names


class Searcher:
    """Holds one log three times: under its own names for adrscout, and under each naming for grep."""

    def __init__(self, folder: Path) -> None:
        self._own = Checkout(folder / "own")
        self._copies = {naming: Checkout(folder / naming) for naming in NAMINGS}
        self._names: dict[str, dict[str, Entry]] = {}
        self.scout = Scout(self._own.log)

    def hold(self, entries: Sequence[Entry]) -> None:
        self._own.hold(entries)
        for naming, checkout in self._copies.items():
            self._names[naming] = renamed(entries, naming)
            checkout.hold([entry._replace(name=name) for name, entry in self._names[naming].items()])

    def grep(self, naming: str, terms: Sequence[str], targets: set[Entry], regex: bool = False) -> Search:
        start = time.perf_counter()
        output = grep_output([LOG], terms, regex, self._copies[naming].root)
        printed = head(output, HEAD)
        seconds = time.perf_counter() - start
        found = [self._names[naming][Path(os.fsdecode(line)).name] for line in output.splitlines()]
        return Search(_first(entry in targets for entry in found), len(found), len(printed), seconds)

    def check(self, request: str, terms: Sequence[str], targets: set[Entry]) -> Search:
        paths = {LOG / entry.name for entry in targets}
        with contextlib.chdir(self._own.root):  # so that paths are printed as a user would see them
            start = time.perf_counter()
            report = self.scout.check(request, terms)
            text = render(report, DEFAULT_BUDGET)
            seconds = time.perf_counter() - start
            if paths.isdisjoint(Path(finding.path) for finding in report.findings):
                report = self.scout.check(request, terms, DEEPEST_RANK)
        rank = _first(Path(finding.path) in paths for finding in report.findings)
        return Search(rank, None, len(text.encode()) + 1, seconds)


def _first(marks: Iterable[bool]) -> int | None:
    return next((place for place, mark in enumerate(marks, 1) if mark), None)


def recall(searches: Sequence[Search], depth: float = math.inf) -> float:
    return mean(float(search.position is not None and search.position <= depth) for search in searches)


def median_of(searches: Sequence[Search], measure: Callable[[Search], int | None]) -> int | None:
    """Give None where the middle search has no value, such as a position for a target that was not found."""
    middle = median_low(math.inf if (value := measure(search)) is None else value for search in searches)
    return None if middle == math.inf else int(middle)
