"""The index files in the cache folder: making one, starting it from another, and clearing old ones away."""

import contextlib
import os
import re
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

from adrscout.system.cache import last_use, make_private_parent
from adrscout.system.remembered import forget_unused

_NAME = re.compile(r"index-(?P<place>[0-9a-f]{16})-(?P<reading>[0-9a-f]{16})\.sqlite")
_DAY_SECONDS = 24 * 3600
_LONGEST_IDLE_DAYS = 30
_MOST_COMPARED = 20
_MOST_FILES = 200
_MOST_BYTES = 2_000_000_000


def create(path: str) -> None:
    make_private_parent(path)
    _clear_away_old(path)
    forget_unused(os.path.dirname(path), _LONGEST_IDLE_DAYS * _DAY_SECONDS)
    os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))


def remove(path: str) -> None:
    for name in (path, f"{path}-journal"):
        with contextlib.suppress(FileNotFoundError):
            os.remove(name)


def copy_nearest(path: str, files: set[str], target: sqlite3.Connection) -> None:
    """Fill an empty index from the one that holds most of these files, such as that of another worktree.

    This only saves time, so an index that is busy or damaged is passed over.
    """
    alike = [other for other, _ in _indexes_beside(path) if _part("reading", other) == _part("reading", path)]
    overlaps = {other: _overlap(other, files) for other in alike[:_MOST_COMPARED]}
    nearest = max(overlaps, key=overlaps.__getitem__, default=None)
    if nearest and overlaps[nearest] > 0:
        with contextlib.suppress(sqlite3.DatabaseError), _opened_to_read(nearest) as source, _never_waiting(target):
            source.backup(target, progress=_stop_if_busy)


@contextlib.contextmanager
def _never_waiting(connection: sqlite3.Connection) -> Iterator[None]:
    """A copy holds a lock on its source. If it waited for its target too, two could wait for each other for ever.

    One could even wait for itself, where another process has just built the very index that it is to fill.
    """
    (milliseconds,) = connection.execute("PRAGMA busy_timeout").fetchone()
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA busy_timeout = {milliseconds}")


def _overlap(index: str, files: set[str]) -> float:
    """Count the files that need no parsing, less the cost of taking out those that are not wanted."""
    try:
        with _opened_to_read(index) as connection:
            held = {path for (path,) in connection.execute("SELECT path FROM files")}
    except sqlite3.DatabaseError:
        return 0
    return len(held & files) - len(held - files) / 2


def _opened_to_read(index: str) -> contextlib.closing[sqlite3.Connection]:
    address = Path(index).absolute().as_uri()
    return contextlib.closing(sqlite3.connect(f"{address}?mode=ro", uri=True, timeout=0.2))


def _stop_if_busy(status: int, remaining: int, total: int) -> None:
    """`backup` would otherwise try again for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("busy")


def _clear_away_old(path: str) -> None:
    """Delete this log's indexes after a day unused, any other after a month, and the oldest of too many."""
    kept_files = kept_bytes = 0
    for other, info in _indexes_beside(path):
        idle_days = (time.time() - last_use(info)) / _DAY_SECONDS
        days_allowed = 1 if _part("place", other) == _part("place", path) else _LONGEST_IDLE_DAYS
        if idle_days <= days_allowed and kept_files < _MOST_FILES and kept_bytes < _MOST_BYTES:
            kept_files += 1
            kept_bytes += info.st_size
        else:
            with contextlib.suppress(OSError):
                remove(other)


def _indexes_beside(path: str) -> list[tuple[str, os.stat_result]]:
    """Give the indexes in the same folder, the last used first."""
    found = []
    with contextlib.suppress(OSError), os.scandir(os.path.dirname(path)) as entries:
        for entry in entries:
            if _NAME.fullmatch(entry.name):
                with contextlib.suppress(OSError):
                    found.append((entry.path, entry.stat()))
    return sorted(found, key=lambda pair: last_use(pair[1]), reverse=True)


def _part(part: str, index: str) -> str:
    name = _NAME.fullmatch(os.path.basename(index))
    return name[part] if name else ""
