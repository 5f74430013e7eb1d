"""The keys by which the index leads from a file to the records that may bind it."""

import posixpath
import re
from itertools import accumulate

from adrscout.log.grounds import assumed_files
from adrscout.model import Record


def scope_keys(record: Record) -> list[str]:
    """Give the keys that the index files a record under, so that a path finds it without a scan."""
    assumed = [each.text for each in assumed_files(record)]
    return [key_of(path) for path in (*record.paths, *assumed, *(each.path for each in record.mentions))]


def key_of(pattern: str) -> str:
    """Give the whole names that a path or glob starts with."""
    literal, *rest = re.split(r"[*?{]", pattern.removeprefix("./").lstrip("/"), maxsplit=1)
    return (posixpath.dirname(literal) if rest else literal).rstrip("/")


def keys_of_file(file: str) -> list[str]:
    """Give the root, each folder above a file, the file itself, and each of its endings."""
    names = file.split("/")
    endings = ("/".join(names[start:]) for start in range(1, len(names)))
    return ["", *accumulate(names, posixpath.join), *endings]
