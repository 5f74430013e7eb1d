"""Reading stored postings, and BM25 over them."""

import math
import sqlite3
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from adrscout.index.schema import BLOCK_SIZE, LENGTHS
from adrscout.index.tables import DamageError, select, select_in, select_one

# rank-bm25's defaults, which define the scores.
K1 = 1.5
B = 0.75


class Posting(NamedTuple):
    ids: "array[int]"
    """Ascending."""
    counts: "array[int]"


def idf(records: int, holders: int) -> float:
    """Lucene's form, which stays positive on a tiny log."""
    return math.log(1 + (records - holders + 0.5) / (holders + 0.5))


class Postings:
    """The postings of one consistent view of the index."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.last_id: int = select_one(connection, "SELECT coalesce(max(id), 0) FROM records")
        self._in_blocks = f"block IN ({','.join(map(str, range(self.last_id // BLOCK_SIZE + 1)))})"
        self._loaded: dict[str, Posting] = {}
        self._holders: dict[str, int] = {}
        ids, lengths = self[LENGTHS]
        self.size = len(ids)
        self._slope = K1 * B * len(ids) / max(1, sum(lengths))
        self._lengths = lengths
        if self.size != self.last_id + 1:  # deleted records left gaps
            self._lengths = array("I", bytes(4 * (self.last_id + 1)))
            for id_, length in zip(ids, lengths, strict=True):
                self._lengths[id_] = length

    def load(self, terms: Iterable[str]) -> None:
        missing = {term: Posting(array("I"), array("I")) for term in terms if term not in self._loaded}
        query = f"SELECT term, ids, counts FROM postings WHERE {self._in_blocks} AND term IN ({{}}) ORDER BY block"
        for term, ids, counts in select_in(self._connection, query, list(missing)):
            if len(ids) != len(counts) or len(ids) % 4:
                raise DamageError("a posting is damaged")
            missing[term].ids.frombytes(ids)
            missing[term].counts.frombytes(counts)
        self._loaded |= missing

    def __getitem__(self, term: str) -> Posting:
        if term not in self._loaded:
            self.load([term])
        return self._loaded[term]

    def holders(self, terms: Iterable[str]) -> dict[str, int]:
        """Count the records that hold each term, without reading the postings."""
        missing = {term: 0 for term in terms if term not in self._holders}
        query = f"SELECT term, length(ids) FROM postings WHERE {self._in_blocks} AND term IN ({{}})"
        for term, size in select_in(self._connection, query, list(missing)):
            missing[term] += size // 4
        self._holders |= missing
        return self._holders

    def starting_with(self, prefix: str, shortest: int, longest: int) -> list[str]:
        query = (
            f"SELECT term FROM postings WHERE {self._in_blocks}"
            " AND term >= ? AND term < ? AND length(term) BETWEEN ? AND ?"
        )
        rows = select(self._connection, query, prefix, prefix + "\U0010ffff", shortest, longest)
        return sorted({term for (term,) in rows})

    def bm25(self, term: str, boost: float = 1.0, among: Sequence[int] | None = None) -> dict[int, float]:
        """Give one term's score in each record that holds it, or only in those `among` some."""
        ids, counts = self[term]
        pairs: Iterable[tuple[int, int]] = zip(ids, counts, strict=True)
        if among is not None and ids:
            last = len(ids) - 1
            places = [bisect_left(ids, id_, 0, last) for id_ in among]
            pairs = [(id_, counts[place]) for id_, place in zip(among, places, strict=True) if ids[place] == id_]
        weight = boost * idf(self.size, len(ids)) * (K1 + 1)
        floor, slope, lengths = K1 * (1 - B), self._slope, self._lengths
        return {id_: weight * count / (count + floor + slope * lengths[id_]) for id_, count in pairs}
