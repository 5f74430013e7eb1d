"""The index of one set of logs: opened, brought up to date and read in one transaction."""

import contextlib
import os
import re
import sqlite3
import sys
import threading
import time
from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.machinery import PathFinder
from typing import TypeVar, cast

from adrscout.discover.scan import Listing, Source, scan
from adrscout.errors import AdrscoutError, IndexBusyError
from adrscout.index.catalog import Catalog
from adrscout.index.schema import TABLES
from adrscout.index.tables import DamageError
from adrscout.settings.project import Settings
from adrscout.system.cache import cache_path, checksum, make_private_parent
from adrscout.system.paths import is_inside
from adrscout.text.glossary import compile_entries
from adrscout.version import __version__

T = TypeVar("T")
Progress = Callable[[int, int], None]
"""Called with the number of files indexed so far, and the number to index."""

_BATCH_SECONDS = 1.5
_LONGEST_WAIT_SECONDS = 1800
_NO_ROOM = ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_PERM")


class Store:
    def __init__(self, timeout: float | None = None, progress: Progress | None = None) -> None:
        self._timeout = timeout
        self._progress = progress
        self._lock = threading.RLock()
        self._in_memory: dict[str, sqlite3.Connection] = {}

    def read(self, sources: Sequence[Source], settings: Settings, use: Callable[[Catalog], T]) -> T:
        """Call `use` on an index that matches the files as they are now.

        A damaged index is built again. Where the cache cannot be written, the index is kept in memory.
        """
        reading = (settings.glossary, settings.status_words, settings.labels, _software())
        path = f"{cache_path('index', repr(list(sources)))}-{checksum(repr(reading))}.sqlite"
        deadline = time.monotonic() + (_LONGEST_WAIT_SECONDS if self._timeout is None else self._timeout)
        with self._lock:
            for _ in range(3):
                try:
                    with self._catalog(path, sources, settings, deadline) as catalog:
                        return use(catalog)
                except DamageError as error:
                    failure = error
                    self._recover(path, error.__cause__ or error)
        raise AdrscoutError(
            f"the index cannot be used ({failure}); set ADRSCOUT_CACHE_DIR to another folder"
        ) from failure

    def _connect(self, path: str, deadline: float) -> contextlib.AbstractContextManager[sqlite3.Connection]:
        if path in self._in_memory:
            return self._in_memory[path]
        if not os.path.exists(path):
            make_private_parent(path)
            _remove_outdated(path)
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        wait = max(0.0, deadline - time.monotonic())
        return contextlib.closing(sqlite3.connect(path, timeout=wait, isolation_level=None))

    def _recover(self, path: str, error: BaseException) -> None:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith("SQLITE_BUSY"):
            raise IndexBusyError("another process is still building the index; try again") from error
        if not isinstance(error, OSError) and not name.startswith(_NO_ROOM):
            with contextlib.suppress(PermissionError):
                _remove(path)
                return
        self._in_memory = {path: sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)}

    @contextlib.contextmanager
    def _catalog(self, path: str, sources: Sequence[Source], settings: Settings, deadline: float) -> Iterator[Catalog]:
        listing = scan(sources, settings.exclude)
        with contextlib.ExitStack() as stack:
            try:
                connection = stack.enter_context(self._connect(path, deadline))
                connection.execute("BEGIN")
                if _stored_signature(connection) != _signature(listing):
                    connection.execute("ROLLBACK")
                    self._refresh(connection, sources, listing, settings, deadline)
            except (sqlite3.DatabaseError, OSError) as error:
                raise DamageError(error) from error
            stack.callback(_commit, connection)
            yield Catalog(connection, listing, sources[0].root)

    def _refresh(
        self,
        connection: sqlite3.Connection,
        sources: Sequence[Source],
        listing: Listing,
        settings: Settings,
        deadline: float,
    ) -> None:
        """Commit in batches, so that an interrupted build resumes.

        The last batch stays open: no other process can change the index between it and the caller's reading.
        """
        from adrscout.index.writer import Writer

        writer = Writer(connection, settings, sources[0].root)
        todo: list[str] = []
        version, done, settled = None, 0, True
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA cache_size = -64000")
        while True:
            connection.execute("BEGIN IMMEDIATE")
            last_version, version = version, connection.execute("PRAGMA data_version").fetchone()[0]
            if version != last_version:  # the first batch, or another process has written since the last one
                _create_tables(connection, settings)
                stored = dict(connection.execute("SELECT path, stamp FROM files"))
                for path in stored.keys() - listing.stamps.keys():
                    writer.remove(path)
                todo = sorted(
                    (path for path, stamp in listing.stamps.items() if stored.get(path) != stamp), reverse=True
                )
            batch_end = min(deadline, time.monotonic() + _BATCH_SECONDS)
            while todo:
                path = todo.pop()
                settled &= writer.update(path, _folder_in_log(path, sources), listing.stamps[path])
                done += 1
                if time.monotonic() > batch_end:
                    break
            writer.flush()
            if self._progress:
                self._progress(done, done + len(todo))
            if not todo:
                break
            connection.execute("UPDATE state SET listing = NULL")
            connection.execute("COMMIT")
            if self._timeout is not None and time.monotonic() > deadline:
                raise IndexBusyError(f"still building the index ({len(todo):,} files to go); the next call resumes it")
        writer.relink()
        connection.execute("UPDATE state SET listing = ?", (_signature(listing) if settled else None,))


def _commit(connection: sqlite3.Connection) -> None:
    try:
        connection.commit()
    except sqlite3.DatabaseError as error:
        raise DamageError(error) from error


def _signature(listing: Listing) -> bytes:
    return "\0".join(listing.stamps).encode() + array("q", listing.stamps.values()).tobytes()


def _has_tables(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA schema_version").fetchone()[0])


def _stored_signature(connection: sqlite3.Connection) -> bytes | None:
    if not _has_tables(connection):
        return None
    for (signature,) in connection.execute("SELECT listing FROM state").fetchall():
        return cast(bytes | None, signature)
    raise sqlite3.DatabaseError("the index has lost its state")


def _create_tables(connection: sqlite3.Connection, settings: Settings) -> None:
    if not _has_tables(connection):
        for statement in TABLES:
            connection.execute(statement)
        connection.execute("INSERT INTO state VALUES (NULL, 0, 0, NULL)")
        connection.executemany("INSERT OR IGNORE INTO glossary VALUES (?, ?, ?)", compile_entries(settings.glossary))


def _folder_in_log(path: str, sources: Sequence[Source]) -> str:
    """Give the way from the log to the file's folder. A file that the user named is in no log but its own."""
    folder = os.path.dirname(path)
    top = min((source.path for source in sources if is_inside(path, source.path)), key=len, default=path)
    return os.path.basename(folder) if top == path else folder[len(top) + 1 :]


@cache
def _software() -> list[object]:
    """Describe everything installed that shapes the index, so that any upgrade starts a new one."""
    package = os.path.dirname(os.path.dirname(__file__))
    folders = [
        os.path.join(package, name)
        for name in (
            "text",
            "text/languages",
            "markup",
            "markup/markdown",
            "discover",
            "reading",
            "reading/rejections",
            "log",
            "index",
        )
    ]
    files = sorted(entry.path for folder in folders for entry in os.scandir(folder) if entry.is_file())
    libraries = ("sudachipy", "sudachidict_core", "Stemmer", "pyromark", "docutils")
    files += [spec.origin for name in libraries if (spec := PathFinder.find_spec(name)) and spec.origin]
    return [
        __version__,
        sys.version,
        sys.byteorder,
        *((info.st_size, info.st_mtime_ns) for info in map(os.stat, files)),
    ]


def _remove(path: str) -> None:
    for name in (path, f"{path}-journal"):
        with contextlib.suppress(FileNotFoundError):
            os.remove(name)


def _remove_outdated(path: str) -> None:
    """Delete this log's indexes for other versions or settings after a day unused, and any other after a month."""
    folder, name = os.path.split(path)
    for entry in os.scandir(folder):
        if re.fullmatch(r"index-[0-9a-f]{16}-[0-9a-f]{16}\.sqlite", entry.name):
            with contextlib.suppress(OSError):
                idle_days = (time.time() - max(entry.stat().st_mtime, entry.stat().st_atime)) / (24 * 3600)
                if idle_days > (1 if entry.name.startswith(name.rpartition("-")[0]) else 30):
                    _remove(entry.path)
