"""Changing text files so that every other byte stays, and saving the changes together."""

import os

from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.system.paths import display
from adrscout.system.textfile import read_bytes
from adrscout.system.writing import write_together

_BYTE_ORDER_MARK = "\ufeff"


class Edits:
    """Files go by their real paths. Callers see lines that end in a line feed, and no byte order mark."""

    def __init__(self) -> None:
        self._originals: dict[str, str | None] = {}
        self._texts: dict[str, str] = {}

    def read(self, path: str) -> str:
        """Give a file's text with the changes so far. A missing file is empty."""
        if path not in self._texts:
            self._originals[path] = _read_exactly(path)
            self._texts[path] = _plain(self._originals[path] or "")
        return self._texts[path]

    def write(self, path: str, text: str) -> None:
        self.read(path)
        self._texts[path] = text

    def changed(self) -> list[str]:
        return [path for path, text in self._texts.items() if text != _plain(self._originals[path] or "")]

    def save(self) -> None:
        for path in self.changed():
            if _read_exactly(path) != self._originals[path]:
                raise AdrscoutError(f"{display(path)} was changed by another program meanwhile; nothing was written")
        write_together({path: _like(self._originals[path] or "", self._texts[path]) for path in self.changed()})


def _read_exactly(path: str) -> str | None:
    if not os.path.lexists(path):
        return None
    try:
        return read_bytes(path).decode()
    except UnreadableError as error:
        raise AdrscoutError(f"{display(path)}: {error}") from error
    except UnicodeDecodeError as error:
        raise AdrscoutError(f"{display(path)} must be edited, but is not in UTF-8; save it as UTF-8 first") from error


def _plain(text: str) -> str:
    return text.removeprefix(_BYTE_ORDER_MARK).replace(_line_end(text), "\n")


def _like(original: str, text: str) -> bytes:
    mark = _BYTE_ORDER_MARK if original.startswith(_BYTE_ORDER_MARK) else ""
    return (mark + text.replace("\n", _line_end(original))).encode()


def _line_end(text: str) -> str:
    """In a file of mixed line ends, each carriage return stays where it is, as part of its line."""
    return "\r\n" if 0 < text.count("\r\n") == text.count("\n") else "\n"
