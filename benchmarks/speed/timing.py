"""Timing whole processes, in turn, so that a busy moment on the machine falls on all of them alike."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from adrscout import AdrscoutError

# A child's peak memory starts from its parent's, so a bare interpreter stands between this process and the one timed.
_STOPWATCH = """
import os, sys, time
to_stderr = [(os.POSIX_SPAWN_DUP2, 2, 1)]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=to_stderr), 0)
print([time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status)])
"""
_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Sample(NamedTuple):
    seconds: float
    megabytes: float | None = None


Trial = Callable[[int], Sample]
"""Runs the work once, given the number of the round."""


def settle() -> None:
    """Wait until the index trusts the stamps of files just written, and no longer hashes them on every call."""
    time.sleep(2.1)


def process(
    command: Sequence[str],
    cwd: Path,
    env: Mapping[str, str],
    stdin: str = "",
    is_good: Callable[[int, str], bool] = lambda status, _: status == 0,
) -> Sample:
    """Time a command. `is_good` sees its status and output, since a quick failure must not pass for a quick answer."""
    stopwatch = [sys.executable, "-I", "-S", "-c", _STOPWATCH]
    done = subprocess.run([*stopwatch, *command], input=stdin, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    seconds, peak, status = json.loads(done.stdout or "[0, 0, -1]")
    if not is_good(status, done.stderr):
        raise AdrscoutError(f"`{' '.join(command)[:200]}` failed with status {status}: {done.stderr.strip()[-500:]}")
    return Sample(seconds, peak * _BYTES_PER_RSS_UNIT / 1e6)


def call(work: Callable[[], object]) -> Sample:
    start = time.perf_counter()
    work()
    return Sample(time.perf_counter() - start)


def paired(trials: Mapping[str, Trial], rounds: int, warm_up: bool = True) -> dict[str, list[Sample]]:
    samples: dict[str, list[Sample]] = {name: [] for name in trials}
    for number in range(0 if warm_up else 1, rounds + 1):
        for name, trial in trials.items():
            sample = trial(number)
            samples[name] += [sample] if number else []
    return samples


def median_ratio(samples: Sequence[Sample], against: Sequence[Sample]) -> float:
    return median(one.seconds / other.seconds for one, other in zip(samples, against, strict=True))
