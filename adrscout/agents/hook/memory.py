"""What a conversation has been told, and what waits for it.

Each fact is a file, so hooks that run at once agree on who tells it.
"""

import contextlib
import os
import time
from collections.abc import Iterable

from adrscout.system.cache import cache_path, checksum, make_private_parent
from adrscout.system.textfile import encodable

_KEPT_SECONDS = 14 * 24 * 3600
_TOLD = "told"


class Memory:
    """Without a session id or a writable cache nothing is remembered: a repeat is better than silence."""

    def __init__(self, session: str, agent: str = "") -> None:
        self._is_known = bool(session)
        self._folder = os.path.join(all_conversations(), checksum(f"{session}\0{agent}"))

    @classmethod
    def blank(cls) -> "Memory":
        """Give one to which everything is new."""
        return cls(session="")

    def has(self, key: str) -> bool:
        return os.path.exists(self._path(_TOLD, key))

    def claim(self, key: str) -> bool:
        """Remember a key, and tell whether it was new."""
        return self._create(self._path(_TOLD, key), "")

    def claim_all(self, keys: Iterable[str]) -> None:
        for key in keys:
            self.claim(key)

    def release(self, key: str) -> None:
        with contextlib.suppress(OSError):
            os.remove(self._path(_TOLD, key))

    def forget(self) -> None:
        """Forget all that was told. What waits on a shelf stays."""
        for path in self._files(_TOLD):
            with contextlib.suppress(OSError):
                os.remove(path)

    def keep(self, shelf: str, text: str) -> None:
        """Put a text by for a later event."""
        self._create(self._path(shelf, text), text)

    def look(self, shelf: str) -> list[str]:
        """Give what is on a shelf, the oldest first."""
        texts = []
        for path in self._files(shelf):
            with contextlib.suppress(OSError), open(path, "rb") as file:
                texts.append(file.read().decode(errors="replace"))
        return texts

    def take(self, shelf: str, most: int | None = None) -> list[str]:
        """Give it and remove it. Of two hooks that run at once, only one gets a text."""
        taken: list[str] = []
        for text in self.look(shelf):
            if len(taken) == most:
                break
            with contextlib.suppress(OSError):
                os.remove(self._path(shelf, text))
                taken.append(text)
        return taken

    def _create(self, path: str, text: str) -> bool:
        if not self._is_known:
            return True
        with contextlib.suppress(OSError):
            for each in (all_conversations(), self._folder, path):
                make_private_parent(each)
            try:
                descriptor = os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600)
            except FileExistsError:
                return False
            with open(descriptor, "wb") as file:
                file.write(text.encode(errors="replace"))
        return True

    def _files(self, shelf: str) -> list[str]:
        with contextlib.suppress(OSError):
            entries = [entry for entry in os.scandir(self._folder) if entry.name.startswith(f"{shelf}-")]
            return [entry.path for entry in sorted(entries, key=lambda entry: entry.stat().st_mtime_ns)]
        return []

    def _path(self, shelf: str, key: str) -> str:
        return os.path.join(self._folder, f"{shelf}-{checksum(encodable(key))}")


def forget_old_conversations() -> None:
    with contextlib.suppress(OSError):
        for entry in os.scandir(all_conversations()):
            if time.time() - entry.stat().st_mtime > _KEPT_SECONDS:
                from shutil import rmtree

                rmtree(entry.path, ignore_errors=True)


def all_conversations() -> str:
    return cache_path("conversations", "")
