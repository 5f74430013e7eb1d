"""A fingerprint of the software that shapes what is cached, so that no upgrade ever reads an older one's cache.

It goes by content. The version number would not do, since an install from git keeps it, and nor would file times,
since every run of a CI job installs afresh and should still use a restored cache.
"""

import contextlib
import os
import sys
import zlib
from collections.abc import Iterator
from functools import cache

from adrscout.system.cache import checksum
from adrscout.version import __version__

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_NEVER_STORED = {"__pycache__", "agents", "checking", "cli", "judging", "proposals", "render", "search", "upkeep"}
"""Folders whose code has no part in what an index holds."""
_LIBRARIES = ("chardet-", "pyromark-", "pystemmer-", "pyyaml-", "rapidfuzz-", "sudachi")


@cache
def fingerprint() -> str:
    own = _hashes_from_installer() or _checksum_of_sources()
    return checksum(repr((own, _library_versions(), sys.version_info[:2], sys.byteorder)))


def _hashes_from_installer() -> list[str]:
    """An installed wheel has the hash of each of its files on record. A checkout has none."""
    record = os.path.join(os.path.dirname(_PACKAGE), f"adrscout-{__version__}.dist-info", "RECORD")
    try:
        with open(record, encoding="utf-8") as file:
            return sorted(line for line in file if line.startswith("adrscout/") and ",sha256=" in line)
    except OSError:
        return []


def _checksum_of_sources() -> int:
    total = 0
    for path in _own_files(_PACKAGE):
        with open(path, "rb", buffering=0) as file:
            total = zlib.crc32(file.readall(), total)
    return total


def _own_files(folder: str) -> Iterator[str]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_file() and not entry.name.startswith("."):
            yield entry.path
        elif entry.is_dir() and entry.name not in _NEVER_STORED:
            yield from _own_files(entry.path)


def _library_versions() -> list[str]:
    """Installers put the version in the name of a library's metadata folder. `importlib.metadata` is slow to load."""
    names: set[str] = set()
    for folder in sys.path:
        with contextlib.suppress(OSError):
            names.update(name.lower() for name in os.listdir(folder) if name.endswith((".dist-info", ".egg-info")))
    return sorted(name for name in names if name.startswith(_LIBRARIES))
