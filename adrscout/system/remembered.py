"""Remembering what a small configuration file says, so that its parsers load only when it changes."""

import contextlib
import json
from collections.abc import Callable
from typing import TypeVar

from adrscout.system.paths import cache_path, checksum, make_private_parent
from adrscout.system.textfile import decode, read_bytes
from adrscout.version import __version__

T = TypeVar("T")


def read_remembered(path: str, parse: Callable[[str], T]) -> T:
    """Give what `parse` makes of the file's text. The result must be JSON data."""
    raw = read_bytes(path)
    entry = cache_path("file", path) + ".json"
    source = f"{__version__} {raw.hex()}"
    with contextlib.suppress(OSError, ValueError), open(entry, encoding="ascii") as file:
        seal, _, stored = file.read().partition("\n")
        if seal == checksum(source + stored):  # covers the stored text too, so a torn write is no hit
            remembered: T = json.loads(stored)
            return remembered
    value = parse(decode(raw))
    stored = json.dumps(value)
    with contextlib.suppress(OSError):
        make_private_parent(entry)
        with open(entry, "w", encoding="ascii") as file:
            file.write(f"{checksum(source + stored)}\n{stored}")
    return value
