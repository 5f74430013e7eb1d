"""Letting one process at a time change a log."""

import contextlib
import os
import tempfile
from collections.abc import Iterator

from filelock import FileLock, Timeout

from adrscout.errors import AdrscoutError
from adrscout.system.cache import cache_path, make_private_parent
from adrscout.system.paths import display

_PATIENCE_SECONDS = 120


@contextlib.contextmanager
def locked(path: str) -> Iterator[None]:
    """Wait until nobody else holds this real path. The system frees the lock of a process that dies."""
    lock = FileLock(_lock_file(path), timeout=_PATIENCE_SECONDS, mode=0o600)
    try:
        lock.acquire()
    except Timeout as error:
        raise AdrscoutError(f"another adrscout has been writing to {display(path)} for two minutes") from error
    except OSError as error:
        raise AdrscoutError(f"could not lock {lock.lock_file}: {error.strerror}") from error
    try:
        yield
    finally:
        lock.release()


def _lock_file(path: str) -> str:
    """It stays out of the repository: in the cache or, where that cannot be written, among the temporary files."""
    cached = cache_path("lock", os.path.normcase(path))
    with contextlib.suppress(OSError):
        make_private_parent(cached)
    folder, name = os.path.split(cached)
    is_usable = os.path.isdir(folder) and os.access(folder, os.W_OK)
    return cached if is_usable else os.path.join(tempfile.gettempdir(), f"adrscout-{name}")
