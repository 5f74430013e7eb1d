"""Putting a memo on disk without harming what is there."""

import os
from collections.abc import Mapping

from adrscout.errors import AdrscoutError
from adrscout.system.paths import display
from adrscout.system.textfile import read_bytes
from adrscout.system.writing import write_atomically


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
            write_atomically(path, text.encode())
    except OSError as error:
        raise AdrscoutError(f"could not write {display(path)}: {error.strerror}") from error
