"""Putting parsed files into the tables, and taking files out."""

import os
import sqlite3

from adrscout.index.building.jobs import ParsedFile, ParsedRecord
from adrscout.index.building.posting_changes import PostingChanges
from adrscout.index.packing import load_entry, to_json, unpack_text
from adrscout.index.schema import SEPARATOR
from adrscout.log.linking.graph import link


class Writer:
    """Works inside its caller's transaction. `flush` must come before the commit."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._execute = connection.execute
        self._postings = PostingChanges(connection)

    def put(self, path: str, parsed: ParsedFile) -> None:
        """Add a file, or replace it. Its records keep their ids, as far as those go."""
        old_entries = self._entries_in(path)
        self._delete(path)
        row = (path, parsed.stamp, parsed.digest, parsed.why, parsed.is_unreadable)
        self._execute("INSERT INTO files VALUES (?, ?, ?, ?, ?)", row)
        free_ids = sorted(old_entries, reverse=True)
        new_entries = {}
        for record in parsed.records:
            id_ = free_ids.pop() if free_ids else self._next_id()
            self._insert(id_, path, record)
            new_entries[id_] = record.entry
        if new_entries != old_entries:  # an edit that leaves the entries alone cannot change any ties
            self._unlink()

    def remove(self, path: str) -> None:
        self._delete(path)
        self._unlink()

    def restamp(self, stamps: list[tuple[int | None, str]]) -> None:
        self._connection.executemany("UPDATE files SET stamp = ? WHERE path = ?", stamps)

    def flush(self) -> None:
        self._postings.flush()

    def relink(self) -> None:
        """Work out edges and standing, if any entry has changed since that was last done."""
        (is_linked,) = self._execute("SELECT is_linked FROM state").fetchone()
        if is_linked:
            return
        entries = {id_: load_entry(stored) for id_, stored in self._execute("SELECT id, entry FROM entries")}
        fresh = {(id_, ties.status, to_json(ties)) for id_, ties in link(entries).items()}
        changed = fresh.difference(self._execute("SELECT id, status, ties FROM ties"))
        self._connection.executemany("INSERT OR REPLACE INTO ties VALUES (?, ?, ?)", sorted(changed))
        self._execute("DELETE FROM ties WHERE id NOT IN (SELECT id FROM records)")
        self._execute("UPDATE state SET is_linked = 1, families = (SELECT count(DISTINCT family) FROM records)")

    def _unlink(self) -> None:
        self._execute("UPDATE state SET is_linked = 0")

    def _entries_in(self, path: str) -> dict[int, str]:
        return dict(self._execute("SELECT id, entry FROM records JOIN entries USING (id) WHERE path = ?", (path,)))

    def _next_id(self) -> int:
        return int(self._execute("SELECT coalesce(max(id) + 1, 0) FROM records").fetchone()[0])

    def _delete(self, path: str) -> None:
        query = "SELECT id, terms FROM records JOIN texts USING (id) WHERE path = ?"
        for id_, terms in self._execute(query, (path,)).fetchall():
            self._postings.remove(id_, unpack_text(terms).split(SEPARATOR))
            for table in ("records", "contents", "texts", "entries"):
                self._execute(f"DELETE FROM {table} WHERE id = ?", (id_,))
            self._execute("DELETE FROM keys WHERE record = ?", (id_,))
        self._execute("DELETE FROM files WHERE path = ?", (path,))
        self._execute("UPDATE state SET revision = ?", (os.urandom(8).hex(),))

    def _insert(self, id_: int, path: str, record: ParsedRecord) -> None:
        self._execute(
            "INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (id_, path, record.line, record.family, record.label, record.title, record.date, record.tags),
        )
        self._execute("INSERT INTO contents VALUES (?, ?, ?, ?)", (id_, record.record, record.document, record.phrase))
        self._execute("INSERT INTO texts VALUES (?, ?, ?)", (id_, record.text, record.terms))
        self._execute("INSERT INTO entries VALUES (?, ?)", (id_, record.entry))
        keys = [(id_, kind, key) for kind, key in record.keys]
        self._connection.executemany("INSERT OR IGNORE INTO keys VALUES (?, ?, ?)", keys)
        self._postings.add(id_, record.counts)
