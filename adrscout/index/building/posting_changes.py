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


class PostingChanges:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._blocks: defaultdict[int, defaultdict[str, dict[int, int]]] = defaultdict(lambda: defaultdict(dict))
        """By block, then term, then record: the new count."""

    def set_counts(self, record: int, counts: Mapping[str, int]) -> None:
        """A count of 0 takes the record out of that term's posting."""
        terms = self._blocks[record // BLOCK_SIZE]
        for term, count in counts.items():
            terms[term][record] = count

    def flush(self) -> None:
        for block, terms in self._blocks.items():
            self._flush_block(block, terms)
        self._blocks.clear()

    def _flush_block(self, block: int, terms: Mapping[str, dict[int, int]]) -> None:
        query = f"SELECT term, ids, counts FROM postings WHERE block = {block} AND term IN ({{}})"
        stored = {term: (ids, counts) for term, ids, counts in select_in(self._connection, query, list(terms))}
        changed, emptied = [], []
        for term, changes in terms.items():
            before = stored.get(term, _EMPTY)
            after = _merged(before, changes)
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


def _merged(stored: _Stored, changes: dict[int, int]) -> _Stored:
    ids, counts = array("I", stored[0]), array("I", stored[1])
    records = list(changes)
    only_appends = (not ids or ids[-1] < records[0]) and records == sorted(records) and all(changes.values())
    if only_appends:  # as in the whole of a first build
        ids.fromlist(records)
        counts.fromlist(list(changes.values()))
        return ids.tobytes(), counts.tobytes()
    for record, count in changes.items():
        position = bisect_left(ids, record)
        if position < len(ids) and ids[position] == record:
            del ids[position], counts[position]
        if count:
            ids.insert(position, record)
            counts.insert(position, count)
    return ids.tobytes(), counts.tobytes()
