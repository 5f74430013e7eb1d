"""Changes to the postings, gathered in memory so that each posting is rewritten once for many records."""

import sqlite3
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping

from adrscout.index.schema import BLOCK_SIZE
from adrscout.index.tables import select_in

_Stored = tuple[bytes, bytes]
"""A posting's ids and counts."""
_EMPTY: _Stored = (b"", b"")


class _BlockChanges:
    def __init__(self) -> None:
        self.terms: defaultdict[str, list[int]] = defaultdict(list)
        """For each term: a record, its new count, the next record, and so on. A flat list is quickest to fill."""
        self.only_appends = True
        """Whether each record comes after all before it, as in the whole of a first build."""


class PostingChanges:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._blocks: defaultdict[int, _BlockChanges] = defaultdict(_BlockChanges)

    def add(self, record: int, counts: Mapping[str, int]) -> None:
        """Add a record that has the highest id so far, or the id of one that was removed since the last flush."""
        terms = self._blocks[record // BLOCK_SIZE].terms
        for term, count in counts.items():
            terms[term].extend((record, count))

    def remove(self, record: int, terms: list[str]) -> None:
        self._blocks[record // BLOCK_SIZE].only_appends = False
        self.add(record, dict.fromkeys(terms, 0))

    def flush(self) -> None:
        for block, changes in self._blocks.items():
            self._flush_block(block, changes)
        self._blocks.clear()

    def _flush_block(self, block: int, changes: _BlockChanges) -> None:
        stored = self._stored(block, list(changes.terms))
        apply = _appended if changes.only_appends else _merged
        changed, emptied = [], []
        for term in sorted(changes.terms):  # SQLite fills its index fastest in order
            before = stored.get(term, _EMPTY)
            pairs = array("I", changes.terms[term])
            after = apply(before, pairs[0::2], pairs[1::2])
            if after == _EMPTY:
                emptied.append((block, term))
            elif after != before:
                changed.append((block, term, *after))
        self._connection.executemany("DELETE FROM postings WHERE block = ? AND term = ?", emptied)
        self._connection.executemany(
            "INSERT INTO postings VALUES (?, ?, ?, ?)"
            " ON CONFLICT (block, term) DO UPDATE SET ids = excluded.ids, counts = excluded.counts",
            changed,
        )

    def _stored(self, block: int, terms: list[str]) -> dict[str, _Stored]:
        if not self._connection.execute("SELECT 1 FROM postings WHERE block = ? LIMIT 1", (block,)).fetchall():
            return {}
        query = f"SELECT term, ids, counts FROM postings WHERE block = {block} AND term IN ({{}})"
        return {term: (ids, counts) for term, ids, counts in select_in(self._connection, query, terms)}


def _appended(stored: _Stored, records: "array[int]", new_counts: "array[int]") -> _Stored:
    return stored[0] + records, stored[1] + new_counts


def _merged(stored: _Stored, records: "array[int]", new_counts: "array[int]") -> _Stored:
    """A count of 0 takes the record out."""
    ids, counts = array("I", stored[0]), array("I", stored[1])
    for record, count in zip(records, new_counts, strict=True):
        position = bisect_left(ids, record)
        if position < len(ids) and ids[position] == record:
            del ids[position], counts[position]
        if count:
            ids.insert(position, record)
            counts.insert(position, count)
    return ids.tobytes(), counts.tobytes()
