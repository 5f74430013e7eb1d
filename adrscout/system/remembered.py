"""Remembering what a small configuration file says, so that its parsers load only when it changes."""

import contextlib
import json
from collections.abc import Callable
from typing import TypeVar

from adrscout.system.cache import cache_path, checksum, make_private_parent
from adrscout.system.textfile import decode, read_bytes
from adrscout.system.writing import write_atomically
from adrscout.version import __version__

T = TypeVar("T")


def remembered(kind: str, key: str, source: str, work_out: Callable[[], T]) -> T:
    """Give what `work_out` gave last time, unless `source` has changed since. The result must be JSON data."""
    entry = cache_path(kind, key) + ".json"
    source = f"{__version__} {source}"
    with contextlib.suppress(OSError, ValueError), open(entry, encoding="ascii") as file:
        seal, _, stored = file.read().partition("\n")
        if seal == checksum(source + stored):  # covers the stored text too, so a damaged entry is no hit
            found: T = json.loads(stored)
            return found
    value = work_out()
    stored = json.dumps(value)
    with contextlib.suppress(OSError):
        make_private_parent(entry)
        write_atomically(entry, f"{checksum(source + stored)}\n{stored}".encode(), 0o600)
    return value


def read_remembered(path: str, parse: Callable[[str], T]) -> T:
    """Give what `parse` makes of the file's text."""
    raw = read_bytes(path)
    return remembered("file", path, raw.hex(), lambda: parse(decode(raw)))
