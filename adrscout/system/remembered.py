"""Remembering what a small configuration file says, so that its parsers load only when it changes."""

import contextlib
import json
import os
import re
import time
from collections.abc import Callable
from typing import TypeVar

from adrscout.system.cache import cache_path, checksum, last_use, make_private_parent
from adrscout.system.software import fingerprint
from adrscout.system.textfile import decode, read_bytes

T = TypeVar("T")


def remembered(kind: str, key: str, source: str, work_out: Callable[[], T]) -> T:
    """Give what `work_out` gave last time, unless `source` or adrscout has changed. The result must be JSON data."""
    entry = cache_path(kind, key) + ".json"
    source = f"{fingerprint()} {source}"
    with contextlib.suppress(OSError, ValueError), open(entry, encoding="ascii") as file:
        seal, _, stored = file.read().partition("\n")
        if seal == checksum(source + stored):  # covers the stored text too, so a damaged entry is no hit
            found: T = json.loads(stored)
            return found

    from adrscout.system.writing import write_atomically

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


def forget_unused(folder: str, seconds: float) -> None:
    """Delete what has not been asked for in so long, such as the settings of a worktree that is gone."""
    for entry in os.scandir(folder):
        with contextlib.suppress(OSError):
            is_ours = re.fullmatch(r"[a-z]+-[0-9a-f]{16}\.json", entry.name)
            if is_ours and time.time() - last_use(entry.stat()) > seconds:
                os.remove(entry.path)
