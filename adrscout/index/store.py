"""The index of one set of logs: opened, brought up to date and read in one transaction."""

import contextlib
import math
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from adrscout.discover.scan import Listing, Source, scan
from adrscout.errors import AdrscoutError, IndexBusyError
from adrscout.index.catalog import Catalog
from adrscout.index.state import Progress as Progress
from adrscout.index.state import has_tables, is_current, place_of
from adrscout.index.tables import DamageError
from adrscout.settings.project import Settings
from adrscout.system.cache import cache_folder, checksum
from adrscout.system.paths import relative_to
from adrscout.system.software import fingerprint

T = TypeVar("T")

_LONGEST_WAIT_SECONDS = 1800
_MOST_ATTEMPTS = 4
_CANNOT_WRITE = ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_PERM")


def index_path(sources: Sequence[Source], settings: Settings) -> str:
    """Name an index by where its logs are, and by all that decides how they are read."""
    reading = checksum(repr((settings.glossary, settings.status_words, settings.labels, fingerprint())))
    return os.path.join(cache_folder(), f"index-{place_of(sources)}-{reading}.sqlite")


class _Request(NamedTuple):
    path: str
    sources: Sequence[Source]
    settings: Settings
    deadline: float
    may_copy: bool = True
    """Whether an empty index may start from another. After damage it may not, since the other could be the cause."""


class Store:
    def __init__(self, timeout: float | None = None, progress: Progress | None = None) -> None:
        self._timeout = math.inf if timeout is None else timeout
        self._progress = progress
        self._lock = threading.RLock()
        self._in_memory: dict[str, sqlite3.Connection] = {}

    def read(self, sources: Sequence[Source], settings: Settings, use: Callable[[Catalog], T]) -> T:
        """Call `use` on an index that matches the files as they are now.

        A damaged index is built again. Where the cache cannot be written, changes are made to a copy in memory.
        """
        request = _Request(index_path(sources, settings), sources, settings, time.monotonic() + self._timeout)
        with self._lock:
            for _ in range(_MOST_ATTEMPTS):
                try:
                    with self._catalog(request) as catalog:
                        return use(catalog)
                except DamageError as error:
                    failure = error
                    request = self._recover(request, error.__cause__ or error)
        advice = "set ADRSCOUT_CACHE_DIR to another folder"
        raise AdrscoutError(f"the index cannot be used ({failure}); {advice}") from failure

    @contextlib.contextmanager
    def _catalog(self, request: _Request) -> Iterator[Catalog]:
        listing = scan(request.sources, request.settings.exclude)
        with contextlib.ExitStack() as stack:
            try:
                connection = stack.enter_context(self._connect(request))
                connection.execute("BEGIN")
                if not is_current(connection, request.sources, listing):
                    connection.execute("ROLLBACK")
                    self._refresh(connection, request, listing)
            except (sqlite3.DatabaseError, OSError) as error:
                raise DamageError(error) from error
            stack.callback(_commit, connection)
            yield Catalog(connection, listing, request.sources[0].root)

    def _connect(self, request: _Request) -> contextlib.AbstractContextManager[sqlite3.Connection]:
        if request.path in self._in_memory:
            return self._in_memory[request.path]
        if not os.path.exists(request.path):
            from adrscout.index.folder import create

            create(request.path)
        time_left = max(0.0, request.deadline - time.monotonic())
        wait = min(time_left, _LONGEST_WAIT_SECONDS)
        return contextlib.closing(sqlite3.connect(request.path, timeout=wait, isolation_level=None))

    def _refresh(self, connection: sqlite3.Connection, request: _Request, listing: Listing) -> None:
        from adrscout.index.building.refresh import Refresh

        if request.may_copy and not has_tables(connection):
            from adrscout.index.folder import copy_nearest

            files = {relative_to(location, request.sources[0].root) for location in listing.stamps}
            copy_nearest(request.path, files, connection)
        Refresh(connection, request.settings, self._progress, request.deadline).run(request.sources, listing)

    def _recover(self, request: _Request, error: BaseException) -> _Request:
        """Clear the way for another attempt."""
        from adrscout.index.folder import remove

        name = getattr(error, "sqlite_errorname", "")
        if name.startswith("SQLITE_BUSY"):
            raise IndexBusyError("another process is still building the index; try again") from error
        is_damaged = not isinstance(error, OSError) and not name.startswith(_CANNOT_WRITE)
        if is_damaged:
            request = request._replace(may_copy=False)
            if request.path not in self._in_memory:
                with contextlib.suppress(OSError):
                    remove(request.path)
                    return request
        self._in_memory = {request.path: sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)}
        return request


def _commit(connection: sqlite3.Connection) -> None:
    try:
        connection.commit()
    except sqlite3.DatabaseError as error:
        raise DamageError(error) from error
