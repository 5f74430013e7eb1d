"""Timing one process or one call."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from adrscout import AdrscoutError

# A child's peak memory starts from its parent's, so a bare interpreter stands between this process and the one timed.
_STOPWATCH = """
import os, sys, time
cores, *command = sys.argv[1:]
if int(cores):
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: int(cores)])
to_stderr = [(os.POSIX_SPAWN_DUP2, 2, 1)]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ, file_actions=to_stderr), 0)
wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
print([wall, cpu, usage.ru_maxrss, os.waitstatus_to_exitcode(status)])
"""
_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024

IsGood = Callable[[int, str], bool]
"""Sees a command's status and output, since a quick failure must not pass for a quick answer."""


class Sample(NamedTuple):
    seconds: float
    cpu_seconds: float | None = None
    """Of the process and its children together."""
    megabytes: float | None = None
    """The peak of the largest one among them."""


def succeeded(status: int, output: str) -> bool:
    return status == 0


def cores_at_hand() -> int:
    """Give the number of cores that a process can be confined to; 0 where the system cannot do that."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 0


def settle() -> None:
    """Wait until the index trusts the stamps of files just written, and no longer hashes them on every call."""
    time.sleep(2.1)


def process(
    command: Sequence[str],
    cwd: Path,
    env: Mapping[str, str],
    stdin: str = "",
    is_good: IsGood = succeeded,
    cores: int = 0,
) -> Sample:
    """Time a command, confined to some number of cores unless that is 0."""
    stopwatch = [sys.executable, "-I", "-S", "-c", _STOPWATCH, str(cores)]
    done = subprocess.run([*stopwatch, *command], input=stdin, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    seconds, cpu_seconds, peak, status = json.loads(done.stdout or "[0, 0, 0, -1]")
    if not is_good(status, done.stderr):
        raise AdrscoutError(f"`{' '.join(command)[:200]}` failed with status {status}: {done.stderr.strip()[-500:]}")
    return Sample(seconds, cpu_seconds, peak * _BYTES_PER_RSS_UNIT / 1e6)


def call(work: Callable[[], object]) -> Sample:
    start = time.perf_counter()
    work()
    return Sample(time.perf_counter() - start)
