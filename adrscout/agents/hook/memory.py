"""What a conversation has been told. Each fact is an empty file, so hooks that run at once agree on who tells it."""

import contextlib
import os
import time

from adrscout.system.cache import cache_path, checksum, make_private_parent

_KEPT_SECONDS = 14 * 24 * 3600


class Memory:
    """Without a session id or a writable cache nothing is remembered: a repeat is better than silence."""

    def __init__(self, session: str, agent: str = "") -> None:
        self._conversation = session and f"{session}\0{agent}\0"
        self._folder = cache_path("told", "")

    def has(self, key: str) -> bool:
        return os.path.exists(self._path(key))

    def claim(self, key: str) -> bool:
        """Remember a key, and tell whether it was new."""
        if not self._conversation:
            return True
        with contextlib.suppress(OSError):
            make_private_parent(self._folder)
            make_private_parent(self._path(key))
            try:
                os.close(os.open(self._path(key), os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
            except FileExistsError:
                return False
        return True

    def forget_old(self) -> None:
        with contextlib.suppress(OSError):
            for entry in os.scandir(self._folder):
                if time.time() - entry.stat().st_mtime > _KEPT_SECONDS:
                    os.remove(entry.path)

    def _path(self, key: str) -> str:
        return os.path.join(self._folder, checksum(self._conversation + key))
