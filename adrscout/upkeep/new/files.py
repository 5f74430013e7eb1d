"""Putting a memo on disk without harming what is there."""

import os
import shutil
import tempfile
from collections.abc import Mapping

from adrscout.errors import AdrscoutError
from adrscout.system.paths import display
from adrscout.system.textfile import read_bytes


def read_for_editing(path: str) -> str:
    """Keep line ends and any byte order mark, so that the text can be written back as it was."""
    try:
        return read_bytes(path).decode()
    except UnicodeDecodeError as error:
        raise AdrscoutError(f"{display(path)} must be edited, but is not in UTF-8; save it as UTF-8 first") from error


def save(created: Mapping[str, str], edited: Mapping[str, str]) -> None:
    try:
        for path, text in created.items():
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "xb") as file:
                file.write(text.encode())
        for path, text in edited.items():
            _replace(path, text)
    except OSError as error:
        raise AdrscoutError(f"could not write {display(path)}: {error.strerror}") from error


def _replace(path: str, text: str) -> None:
    """Swap in a finished copy, so that a full disk cannot leave half a record."""
    with tempfile.TemporaryDirectory(prefix=".", dir=os.path.dirname(path)) as folder:
        copy = os.path.join(folder, "record")
        with open(copy, "wb") as file:
            file.write(text.encode())
        shutil.copymode(path, copy)
        os.replace(copy, path)
