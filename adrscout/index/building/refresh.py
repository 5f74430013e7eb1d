"""Making an index match the files, in batches, so that an interrupted build resumes."""

import contextlib
import sqlite3
import time
from collections.abc import Sequence

from adrscout.discover.scan import Listing, Source
from adrscout.errors import IndexBusyError
from adrscout.index.building.crew import Crew
from adrscout.index.building.jobs import Job
from adrscout.index.building.plan import make_plan
from adrscout.index.building.writer import Writer
from adrscout.index.schema import TABLES
from adrscout.index.state import Progress, has_tables, place_of, signature_of
from adrscout.settings.project import Settings
from adrscout.text.glossary import compile_entries

_BATCH_SECONDS = 5.0
"""The most work that an interruption loses. Each batch rewrites the postings of every common word."""
_REPORT_SECONDS = 1.0


class Refresh:
    """One attempt to bring an index up to date. `deadline` is a time on the monotonic clock."""

    def __init__(
        self, connection: sqlite3.Connection, settings: Settings, progress: Progress | None, deadline: float
    ) -> None:
        self._connection = connection
        self._settings = settings
        self._progress = progress
        self._deadline = deadline
        self._writer = Writer(connection)
        self._done = 0

    def run(self, sources: Sequence[Source], listing: Listing) -> None:
        """The last batch stays open: no other process can change the index between it and the caller's reading."""
        execute = self._connection.execute
        execute("PRAGMA synchronous = NORMAL")
        execute("PRAGMA cache_size = -64000")
        execute("BEGIN IMMEDIATE")
        is_complete = False
        while not is_complete:
            self._create_tables()
            execute("DELETE FROM listing")
            self._take_over(place_of(sources))
            plan = make_plan(self._connection, sources, listing)
            for path in plan.gone:
                self._writer.remove(path)
            self._writer.restamp(plan.touched)
            is_complete = self._parse(plan.jobs)
        self._writer.flush()
        self._report(to_go=0)
        self._writer.relink()
        is_settled = not execute("SELECT 1 FROM files WHERE stamp IS NULL LIMIT 1").fetchall()
        if is_settled:
            execute("INSERT INTO listing VALUES (?)", (signature_of(sources, listing),))

    def _create_tables(self) -> None:
        if not has_tables(self._connection):
            for statement in TABLES:
                self._connection.execute(statement)
            self._connection.execute("INSERT INTO state (families, is_linked, revision) VALUES (0, 0, '')")
            entries = compile_entries(self._settings.glossary)
            self._connection.executemany("INSERT OR IGNORE INTO glossary VALUES (?, ?, ?)", entries)

    def _take_over(self, place: str) -> None:
        """The stamps of an index that was copied from another place say nothing here."""
        if self._connection.execute("UPDATE state SET place = ? WHERE place IS NOT ?", (place, place)).rowcount:
            self._connection.execute("UPDATE files SET stamp = NULL")

    def _parse(self, jobs: list[Job]) -> bool:
        """Store every job's file, unless another process writes between two batches, which outdates the plan."""
        crew = Crew(self._settings, self._connection.execute("SELECT * FROM glossary").fetchall())
        version = self._data_version()
        batch_end = self._batch_end()
        next_report = time.monotonic() + _REPORT_SECONDS
        with contextlib.closing(crew.parse(jobs)) as results:
            for position, (job, parsed) in enumerate(zip(jobs, results, strict=True), 1):
                self._writer.put(job.path, parsed)
                self._done += 1
                to_go, now = len(jobs) - position, time.monotonic()
                if to_go and now > min(next_report, batch_end):
                    self._report(to_go)
                    next_report = now + _REPORT_SECONDS
                if to_go and now > batch_end:
                    self._next_batch(to_go)
                    if self._data_version() != version:
                        return False
                    batch_end = self._batch_end()
        return True

    def _batch_end(self) -> float:
        return min(self._deadline, time.monotonic() + _BATCH_SECONDS)

    def _next_batch(self, to_go: int) -> None:
        self._writer.flush()
        self._connection.execute("COMMIT")
        if time.monotonic() > self._deadline:
            raise IndexBusyError(f"still building the index ({to_go:,} files to go); the next call resumes it")
        self._connection.execute("BEGIN IMMEDIATE")

    def _report(self, to_go: int) -> None:
        if self._progress:
            self._progress(self._done, self._done + to_go)

    def _data_version(self) -> int:
        return int(self._connection.execute("PRAGMA data_version").fetchone()[0])
