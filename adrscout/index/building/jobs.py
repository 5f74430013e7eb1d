"""What goes into the parsing of one file, and what comes out. These are plain values, so that they cross a pipe."""

import hashlib
import os
import time
from typing import NamedTuple

_CLOCK_TICK_NS = 2_000_000_000
"""The coarsest file times in use (FAT). A file this fresh could change again and keep its stamp."""


class Job(NamedTuple):
    location: str
    """The absolute path."""
    path: str
    """The way from the root."""
    folder: str
    """The way from the log to the file's folder."""
    stamp: int


class ParsedRecord(NamedTuple):
    """A record as the tables hold it."""

    line: int
    family: str
    label: str
    """The record's own id."""
    title: str
    date: str | None
    tags: str
    document: str
    record: bytes
    phrase: str
    terms: bytes
    text: bytes
    entry: str
    keys: list[tuple[str, str]]
    counts: dict[str, int]


class ParsedFile(NamedTuple):
    stamp: int | None
    """None where the stamp cannot vouch for the file, so that it is compared by content next time."""
    digest: bytes | None
    why: str | None
    """Why it holds no records."""
    is_unreadable: bool
    records: list[ParsedRecord]


def digest_of(raw: bytes, job: Job) -> bytes:
    """A file's folder counts too, since one named `rejected` gives its records their status."""
    return hashlib.blake2b(job.folder.encode() + b"\0" + raw, digest_size=16).digest()


def settled_stamp(job: Job) -> int | None:
    """Give the job's stamp, if any later edit is sure to change it. Ask before reading the file."""
    try:
        info = os.stat(job.location)
    except OSError:
        return None
    now = time.time_ns()
    age = min(abs(now - info.st_mtime_ns), abs(now - info.st_ctime_ns))
    return job.stamp if age > _CLOCK_TICK_NS else None
