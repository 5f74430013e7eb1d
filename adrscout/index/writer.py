"""Putting files into the index and taking them out."""

import hashlib
import os
import sqlite3
import time
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from adrscout.errors import UnreadableError
from adrscout.index.catalog import stored_glossary
from adrscout.index.packing import load_entry, pack, to_json, unpack
from adrscout.index.schema import BLOCK_SIZE, LENGTHS
from adrscout.index.tables import select_in
from adrscout.log.entry import entry_of
from adrscout.log.linking import link
from adrscout.log.scopes import scope_keys
from adrscout.settings.project import Settings
from adrscout.system.paths import relative_to
from adrscout.system.textfile import decode, read_bytes

if TYPE_CHECKING:
    from adrscout.index.analyser import Analyser
    from adrscout.reading.reader import Reading
    from adrscout.text.vocabulary import Vocabulary

_CLOCK_TICK_NS = 2_000_000_000
"""The coarsest file times in use (FAT). A file this fresh could change again and keep its stamp."""


class Writer:
    """Works inside its caller's transaction. `flush` must come before the commit."""

    def __init__(self, connection: sqlite3.Connection, settings: Settings, root: str) -> None:
        self._root = root
        self._connection = connection
        self._settings = settings
        self._changes: defaultdict[int, defaultdict[str, dict[int, int]]] = defaultdict(lambda: defaultdict(dict))

    # The parsers load only when a file's bytes have really changed.
    @cached_property
    def _vocabulary(self) -> "Vocabulary":
        from adrscout.text.vocabulary import Vocabulary

        return Vocabulary(self._settings.status_words, self._settings.labels)

    @cached_property
    def _analyser(self) -> "Analyser":
        from adrscout.index.analyser import Analyser

        return Analyser(stored_glossary(self._connection))

    def update(self, path: str, folder: str, stamp: int) -> bool:
        """Bring one file up to date. Tell whether its stamp can vouch for it from now on."""
        settled = _is_settled(path)
        digest = None
        readings: list[Reading] | str
        try:
            raw = read_bytes(path)
            digest = hashlib.blake2b(raw, digest_size=16).digest()
            same = "UPDATE files SET stamp = ? WHERE path = ? AND digest = ?"
            if self._connection.execute(same, (stamp if settled else None, path, digest)).rowcount:
                return settled
            readings, unreadable = self._read(decode(raw), path, folder), False
        except UnreadableError as error:
            readings, unreadable = str(error), True
            settled = settled and not isinstance(error.__cause__, OSError)
        free_ids = self.remove(path)
        why = readings if isinstance(readings, str) else None
        row = (path, stamp if settled else None, digest, why, unreadable)
        self._connection.execute("INSERT INTO files VALUES (?, ?, ?, ?, ?)", row)
        for reading in () if isinstance(readings, str) else readings:
            self._add(reading, free_ids.pop() if free_ids else None)
        return settled

    def _read(self, text: str, path: str, folder: str) -> "list[Reading] | str":
        from adrscout.reading.reader import read_records

        try:
            return read_records(text, relative_to(path, self._root), folder, self._vocabulary)
        except UnreadableError:
            raise
        except Exception as error:  # a fault in one parser must not take the whole log with it
            raise UnreadableError(f"could not be parsed ({type(error).__name__}: {error})") from error

    def remove(self, path: str) -> list[int]:
        """Take a file out, and give the ids that its records had."""
        execute = self._connection.execute
        relative = relative_to(path, self._root)
        execute("UPDATE state SET is_linked = 0")
        rows = execute(
            "SELECT id, counts FROM records JOIN contents USING (id) WHERE path = ? ORDER BY id DESC", (relative,)
        )
        ids = []
        for id_, counts in rows.fetchall():
            self._note(id_, dict.fromkeys(unpack(counts), 0))
            for table in ("contents", "entries", "ties"):
                execute(f"DELETE FROM {table} WHERE id = ?", (id_,))
            execute("DELETE FROM keys WHERE record = ?", (id_,))
            ids.append(id_)
        execute("DELETE FROM records WHERE path = ?", (relative,))
        execute("DELETE FROM files WHERE path = ?", (path,))
        return ids

    def _add(self, reading: "Reading", id_: int | None) -> None:
        execute = self._connection.execute
        record = reading.record
        document, counts, phrase = self._analyser.analyse(reading)
        counts[LENGTHS] = max(1, counts.total())
        if id_ is None:
            id_ = execute("SELECT coalesce(max(id) + 1, 0) FROM records").fetchone()[0]
        execute("INSERT INTO records VALUES (?, ?, ?, ?)", (id_, record.path, record.line, reading.family))
        row = (id_, to_json(document), pack(record), phrase, pack(list(counts)))
        execute("INSERT INTO contents VALUES (?, ?, ?, ?, ?)", row)
        execute("INSERT INTO entries VALUES (?, ?)", (id_, to_json(entry_of(reading))))
        keys = [("name", name) for name in reading.names] + [("scope", key) for key in scope_keys(record)]
        self._connection.executemany("INSERT OR IGNORE INTO keys VALUES (?, ?, ?)", [(id_, *key) for key in keys])
        self._note(id_, counts)

    def relink(self) -> None:
        """Work out edges and standing, if any record has changed since that was last done."""
        execute = self._connection.execute
        if execute("SELECT is_linked FROM state").fetchone()[0]:
            return
        entries = {id_: load_entry(stored) for id_, stored in execute("SELECT id, entry FROM entries")}
        fresh = {(id_, to_json(ties)) for id_, ties in link(entries).items()}
        changed = fresh.difference(execute("SELECT id, ties FROM ties"))
        self._connection.executemany("INSERT OR REPLACE INTO ties VALUES (?, ?)", sorted(changed))
        execute("UPDATE state SET is_linked = 1, families = (SELECT count(DISTINCT family) FROM records)")
        execute("UPDATE state SET revision = ?", (os.urandom(8).hex(),))

    def _note(self, id_: int, counts: Mapping[str, int]) -> None:
        changes = self._changes[id_ // BLOCK_SIZE]
        for term, count in counts.items():
            changes[term][id_] = count

    def flush(self) -> None:
        for block, changes in self._changes.items():
            query = f"SELECT term, ids, counts FROM postings WHERE block = {block} AND term IN ({{}})"
            stored = {term: (ids, counts) for term, ids, counts in select_in(self._connection, query, list(changes))}
            merged = [(term, _merged(stored.get(term, (b"", b"")), counts)) for term, counts in changes.items()]
            self._connection.executemany(
                "INSERT INTO postings VALUES (?, ?, ?, ?)"
                " ON CONFLICT (block, term) DO UPDATE SET ids = excluded.ids, counts = excluded.counts",
                [(block, term, *blobs) for term, blobs in merged if blobs[0] and blobs != stored.get(term)],
            )
            emptied = [(block, term) for term, blobs in merged if not blobs[0]]
            self._connection.executemany("DELETE FROM postings WHERE block = ? AND term = ?", emptied)
        self._changes.clear()


def _merged(stored: tuple[bytes, bytes], changes: dict[int, int]) -> tuple[bytes, bytes]:
    """Apply new counts to a posting; a count of 0 takes the record out."""
    ids, counts = array("I", stored[0]), array("I", stored[1])
    for id_, count in changes.items():
        if count and (not ids or ids[-1] < id_):  # the whole of a first build
            ids.append(id_)
            counts.append(count)
            continue
        position = bisect_left(ids, id_)
        if position < len(ids) and ids[position] == id_:
            del ids[position], counts[position]
        if count:
            ids.insert(position, id_)
            counts.insert(position, count)
    return ids.tobytes(), counts.tobytes()


def _is_settled(path: str) -> bool:
    try:
        info = os.stat(path)
    except OSError:
        return False
    now = time.time_ns()
    return min(abs(now - info.st_mtime_ns), abs(now - info.st_ctime_ns)) > _CLOCK_TICK_NS
