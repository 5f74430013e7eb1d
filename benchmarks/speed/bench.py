"""A scratch repository with one log in it, and the processes that can be timed there."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from adrscout import Record, Scout
from benchmarks.data.datasets import Request
from benchmarks.data.growing import LOG, Checkout
from benchmarks.speed import timing
from benchmarks.speed.timing import Sample, Trial

_FLOOR = (
    "import sys; from sudachipy import Dictionary, SplitMode; Dictionary().tokenizer(SplitMode.B).tokenize(sys.argv[1])"
)
_SCRIPT = shutil.which("adrscout", path=os.path.dirname(sys.executable))
ADRSCOUT = [_SCRIPT] if _SCRIPT else [sys.executable, "-m", "adrscout"]
# An installed package has its bytecode; without it, every run would time the compiler too.
_NOT_INHERITED = ("GIT_", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")


class Timed(NamedTuple):
    work: str
    samples: Sequence[Sample]
    against: str | None = None
    ratio: float | None = None


def compare(trials: Mapping[str, Trial], rounds: int, warm_up: bool = True) -> Iterator[Timed]:
    """Run the trials in turn, and set each against the first."""
    (base, against), *others = timing.paired(trials, rounds, warm_up).items()
    yield Timed(base, against)
    for work, samples in others:
        yield Timed(work, samples, base, timing.median_ratio(samples, against))


class Bench:
    """Each round has its own request, and every trial of the round gets the same one."""

    def __init__(self, checkout: Checkout, requests: Sequence[Request], rounds: int, seed: int) -> None:
        self.root = checkout.root
        self.rounds = rounds
        self.few_rounds = max(1, rounds // 5)
        self.seed = seed
        self.scout = Scout(start=self.root)
        self._requests = Random(seed).sample(requests, len(requests))
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)}
        self.env |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        self.git("init")

    @cached_property
    def record(self) -> Record:
        """One from the middle of the log, with an absolute path."""
        records = self.scout.list().records
        middle = records[len(records) // 2]
        return middle._replace(path=os.path.abspath(middle.path))

    def request(self, number: int) -> str:
        return self._requests[number % len(self._requests)].request

    def git(self, *arguments: str) -> None:
        # Packing in the background would run beside the timed processes.
        settings = ["-c", "user.name=bench", "-c", "user.email=bench@example.invalid", "-c", "gc.auto=0"]
        subprocess.run(["git", *settings, *arguments], cwd=self.root, env=self.env, check=True, capture_output=True)

    def adrscout(self, *arguments: str, may_object: bool = False) -> Sample:
        def is_good(status: int, output: str) -> bool:
            return status == 0 or (may_object and status == 1 and "Traceback (most" not in output)

        return timing.process([*ADRSCOUT, *arguments], self.root, self.env, is_good=is_good)

    def floor(self, number: int) -> Sample:
        return timing.process([sys.executable, "-c", _FLOOR, self.request(number)], self.root, self.env)

    def rebuilt(self, number: int) -> Sample:
        script = str(Path(__file__).with_name("rebuilt.py"))
        return timing.process([sys.executable, "-P", script, str(LOG), self.request(number)], self.root, self.env)

    def check(self, number: int) -> Sample:
        return self.adrscout("check", "--", self.request(number))

    def cold_check(self, number: int) -> Sample:
        with tempfile.TemporaryDirectory() as cache:
            command = [*ADRSCOUT, "check", "--", self.request(number)]
            return timing.process(command, self.root, self.env | {"ADRSCOUT_CACHE_DIR": cache})

    def prompt_hook(self, number: int) -> Sample:
        return self.hook(hook_event_name="UserPromptSubmit", prompt=self.request(number))

    def hook(self, **event: Any) -> Sample:
        # A new conversation each time, or the hook would spare itself what it has already said.
        payload = json.dumps({"session_id": uuid.uuid4().hex, "cwd": str(self.root), **event})
        return timing.process(
            [*ADRSCOUT, "hook"],
            self.root,
            self.env,
            payload,
            lambda status, output: status == 0 and '"systemMessage"' not in output,
        )

    def settle(self) -> None:
        timing.settle()
        self.check(0)
