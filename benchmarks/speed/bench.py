"""A scratch repository with one log in it, and the releases that are timed there."""

import contextlib
import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

from adrscout import AdrscoutError, Record, Scout
from benchmarks.data.datasets import Request
from benchmarks.speed import timing
from benchmarks.speed.release import OURS, Release
from benchmarks.speed.timing import Sample


class Work(NamedTuple):
    name: str
    run: Callable[[Release, int], Sample]
    """Does it once, given the number of the round."""
    floor: str | None = None
    """The name of the work that it is measured against."""
    is_compared: bool = True
    """Whether the other release does it too, if it can."""


class Timed(NamedTuple):
    work: str
    ours: Sequence[Sample]
    theirs: Sequence[Sample] = ()
    floor: str | None = None


class Bench:
    def __init__(self, root: Path, requests: Sequence[Request], rounds: int, seed: int, against: Path | None) -> None:
        self.root = root
        self.scratch = root.parent
        self.rounds = rounds
        self.few_rounds = max(1, rounds // 5)
        self.seed = seed
        self.failures: dict[str, str] = {}
        self.ours = Release(OURS, root, self.scratch / "our-cache")
        self.theirs = Release(against, root, self.scratch / "their-cache") if against else None
        self.releases = [each for each in (self.ours, self.theirs) if each]
        shuffled = Random(seed).sample(requests, len(requests))
        self.requests = {lang: [each.request for each in shuffled if each.lang == lang] for lang in ("ja", "en")}
        os.environ["ADRSCOUT_CACHE_DIR"] = str(self.ours.cache / "adrscout")
        self.scout = Scout(start=root)
        self.git("init")

    def request(self, number: int, lang: str | None = None) -> str:
        """Each round has its own request. Japanese is the slower language, so it is used where the log has any."""
        requests = self.requests[lang] if lang else self.requests["ja"] or self.requests["en"]
        return requests[number % len(requests)]

    @cached_property
    def record(self) -> Record:
        """One from the middle of the log, with an absolute path."""
        numbers = self.scout.with_catalog(lambda catalog: catalog.log.numbers())
        middle = self.scout.with_catalog(lambda catalog: catalog.log.record(numbers[len(numbers) // 2]))
        return middle._replace(path=str(self.root / middle.path))

    def git(self, *arguments: str) -> None:
        # Packing in the background would run beside the timed processes.
        settings = ["-c", "user.name=bench", "-c", "user.email=bench@example.invalid", "-c", "gc.auto=0"]
        subprocess.run(
            ["git", *settings, *arguments], cwd=self.root, env=self.ours.env, check=True, capture_output=True
        )

    def settle(self) -> None:
        """Bring every release's index up to date."""
        timing.settle()
        for release in self.releases:
            release.check(self.request(0))

    def time(self, works: Sequence[Work], rounds: int) -> Iterator[Timed]:
        """Run the works and the releases in turn, so that a busy moment on the machine falls on all of them alike."""
        ours: dict[str, list[Sample]] = {work.name: [] for work in works}
        theirs: dict[str, list[Sample]] = {work.name: [] for work in works}
        for number in range(rounds):
            for work in works:
                try:
                    ours[work.name].append(work.run(self.ours, number))
                except AdrscoutError as error:  # one broken command should not cost the whole run
                    self.failures[work.name] = str(error)
                if self.theirs and work.is_compared and len(theirs[work.name]) == number:
                    with contextlib.suppress(AdrscoutError):  # an older release lacks some commands
                        theirs[work.name].append(work.run(self.theirs, number))
        done = [work for work in works if work.name not in self.failures]
        return (Timed(work.name, ours[work.name], theirs[work.name], work.floor) for work in done)
