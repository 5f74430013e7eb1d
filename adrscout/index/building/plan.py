"""Comparing the files with the index, to see which need parsing."""

import os
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from adrscout.discover.scan import Listing, Source
from adrscout.errors import UnreadableError
from adrscout.index.building.jobs import Job, digest_of, settled_stamp
from adrscout.system.paths import is_inside, relative_to
from adrscout.system.textfile import read_bytes


class Plan(NamedTuple):
    gone: list[str]
    touched: list[tuple[int | None, str]]
    """The new stamp and the path of each file whose content is as it was."""
    jobs: list[Job]


def make_plan(connection: sqlite3.Connection, sources: Sequence[Source], listing: Listing) -> Plan:
    root = sources[0].root
    stored = {
        path: (stamp, digest) for path, stamp, digest in connection.execute("SELECT path, stamp, digest FROM files")
    }
    touched, jobs = [], []
    for location, stamp in listing.stamps.items():
        path = relative_to(location, root)
        old_stamp, old_digest = stored.pop(path, (None, None))
        if stamp == old_stamp:
            continue
        job = Job(location, path, _folder_in_log(location, sources), stamp)
        new_stamp = settled_stamp(job) if old_digest else None
        if old_digest and old_digest == _digest_now(job):
            touched.append((new_stamp, path))
        else:
            jobs.append(job)
    return Plan(list(stored), touched, sorted(jobs))


def _digest_now(job: Job) -> bytes | None:
    try:
        return digest_of(read_bytes(job.location), job)
    except UnreadableError:
        return None


def _folder_in_log(location: str, sources: Sequence[Source]) -> str:
    """Give the way from the log to the file's folder. A file that the user named is in no log but its own."""
    folder = os.path.dirname(location)
    logs = [source.path for source in sources if is_inside(location, source.path)]
    outermost = min(logs, key=len, default=location)
    return os.path.basename(folder) if outermost == location else folder[len(outermost) + 1 :]
