"""Telling whether an index matches the files as they are now."""

import sqlite3
from array import array
from collections.abc import Callable, Sequence

from adrscout.discover.scan import Listing, Source
from adrscout.system.cache import checksum

Progress = Callable[[int, int], None]
"""Called with the number of files indexed so far, and the number to index."""


def place_of(sources: Sequence[Source]) -> str:
    """Give a short name for a set of logs, and where they are."""
    return checksum(repr(list(sources)))


def signature_of(sources: Sequence[Source], listing: Listing) -> str:
    """Put every path and stamp into one short value, so that an unchanged log costs one comparison."""
    names = "\0".join([place_of(sources), *listing.stamps])
    stamps = array("q", listing.stamps.values())
    return checksum(names) + checksum(stamps.tobytes())


def has_tables(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA schema_version").fetchone()[0])


def is_current(connection: sqlite3.Connection, sources: Sequence[Source], listing: Listing) -> bool:
    if not has_tables(connection):
        return False
    if not connection.execute("SELECT 1 FROM state").fetchall():
        raise sqlite3.DatabaseError("the index has lost its state")
    return connection.execute("SELECT signature FROM listing").fetchall() == [(signature_of(sources, listing),)]
