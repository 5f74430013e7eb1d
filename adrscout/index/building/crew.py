"""Parsing many files on several cores, with the results in the order that one core would give them.

A worker is a fresh interpreter that runs one module of ours. `multiprocessing` would either fork, which is unsafe under
the caller's threads, or import the caller's main script again.
"""

import contextlib
import json
import os
import sys
from collections.abc import Generator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from adrscout.errors import AdrscoutError
from adrscout.index.building.jobs import Job, ParsedFile
from adrscout.index.building.pipe import greeting, read_result
from adrscout.settings.project import Settings

if TYPE_CHECKING:
    from adrscout.index.building.parser import FileParser

_MOST_WORKERS = 8
"""With more, they would wait for the one process that writes the index."""
_BYTES_WORTH_A_WORKER = 250_000
"""This much text takes about as long to parse as a worker takes to start."""


class Crew:
    def __init__(self, settings: Settings, glossary: list[tuple[str, str, str]]) -> None:
        self._settings = settings
        self._glossary = glossary

    @cached_property
    def _own_parser(self) -> "FileParser":
        from adrscout.index.building.parser import FileParser

        return FileParser(self._settings, self._glossary)

    def parse(self, jobs: Sequence[Job]) -> Generator[ParsedFile, None, None]:
        """Give a result for each job. What a worker fails to deliver is parsed here. Closing stops the workers."""
        size = _crew_size(jobs)
        if not size:
            yield from self._own_parser.parse(jobs) if jobs else ()
            return
        with contextlib.ExitStack() as stack:
            workers = [stack.enter_context(contextlib.closing(_Worker())) for _ in range(size)]
            for turn, worker in enumerate(workers):
                worker.assign([self._settings._asdict(), self._glossary, jobs[turn::size]])
            for position, job in enumerate(jobs):
                yield workers[position % size].next_result() or next(self._own_parser.parse([job]))


class _Worker:
    def __init__(self) -> None:
        import subprocess

        self._has_greeted = False
        self._process: subprocess.Popen[bytes] | None = None
        with contextlib.suppress(OSError):
            self._process = subprocess.Popen(
                # -P keeps the working directory, which is the user's repository, off the worker's import path.
                [sys.executable, "-P", "-m", "adrscout.index.building.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )

    def assign(self, orders: list[object]) -> None:
        if self._process and self._process.stdin:
            with contextlib.suppress(OSError), self._process.stdin as pipe:
                pipe.write(json.dumps(orders).encode())

    def next_result(self) -> ParsedFile | None:
        pipe = self._process and self._process.stdout
        if pipe:
            self._has_greeted = self._has_greeted or pipe.readline() == greeting()
            with contextlib.suppress(EOFError):
                if self._has_greeted:
                    return read_result(pipe)
        self.close()
        return None

    def close(self) -> None:
        if self._process:
            with self._process:
                self._process.kill()
        self._process = None


def _crew_size(jobs: Sequence[Job]) -> int:
    """Give the number of workers to start: none, or at least two."""
    is_plain_python = os.path.basename(sys.executable or "").lower().startswith(("python", "pypy"))
    if not is_plain_python or getattr(sys, "frozen", False):  # then `sys.executable` is some other program
        return 0
    size = min(_cores_allowed(), len(jobs), _total_bytes(jobs) // _BYTES_WORTH_A_WORKER)
    return size if size > 1 else 0


def _cores_allowed() -> int:
    if wanted := os.environ.get("ADRSCOUT_JOBS"):
        if not wanted.isdecimal() or int(wanted) < 1:
            raise AdrscoutError(f"ADRSCOUT_JOBS must be a whole number from 1 up, not `{wanted}`")
        return int(wanted)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_WORKERS)


def _total_bytes(jobs: Sequence[Job]) -> int:
    total = 0
    for job in jobs:
        with contextlib.suppress(OSError):
            total += os.path.getsize(job.location)
    return total
