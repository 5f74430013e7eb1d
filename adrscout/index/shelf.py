"""A log's records, loaded from the index as they are asked for."""

import sqlite3
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from adrscout.index.packing import load_record, load_ties, unpack_text
from adrscout.index.schema import SEPARATOR
from adrscout.index.tables import select, select_in, select_one
from adrscout.log.linking.ties import Ties
from adrscout.model import Record

if TYPE_CHECKING:
    from adrscout.log.summary import Summary


class StoredShelf:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._written: dict[int, Record] = {}
        self._ties: dict[int, Ties] = {}
        self._places: dict[int, tuple[str, int]] = {}
        self.size: int = select_one(connection, "SELECT families FROM state")

    def numbers(self) -> list[int]:
        return [number for (number,) in self._one_for_each_decision("id", "records")]

    def summaries(self) -> list["Summary"]:
        from adrscout.log.summary import Summary

        columns = "id, path, line, label, title, date, status, tags"
        rows = self._one_for_each_decision(columns, "records JOIN ties USING (id)")
        return [Summary._make((*row[:-1], tuple(row[-1].split(SEPARATOR)) if row[-1] else ())) for row in rows]

    def _one_for_each_decision(self, columns: str, tables: str) -> list[Any]:
        """Give rows in the order of their paths. Of twins, the one with the shortest path stands for both."""
        query = f"SELECT family, length(path), {columns} FROM {tables} ORDER BY path, line"
        rows = select(self._connection, query)
        shortest: dict[str, Any] = {}
        for row in rows:
            family, length = row[:2]
            if family not in shortest or length < shortest[family][1]:
                shortest[family] = row
        return [row[2:] for row in rows if shortest[row[0]] is row]

    def load(self, numbers: Sequence[int]) -> None:
        """Fetch many records at once, which is quicker than one by one."""
        missing = [number for number in numbers if number not in self._written or number not in self._ties]
        query = "SELECT id, record, ties FROM contents JOIN ties USING (id) WHERE id IN ({})"
        for number, record, ties in select_in(self._connection, query, missing):
            self._written[number] = load_record(record)
            self._ties[number] = load_ties(ties)
        self.places(numbers)

    def text(self, number: int) -> str:
        return unpack_text(select_one(self._connection, "SELECT text FROM texts WHERE id = ?", number))

    def written(self, number: int) -> Record:
        if number not in self._written:
            stored = select_one(self._connection, "SELECT record FROM contents WHERE id = ?", number)
            self._written[number] = load_record(stored)
        return self._written[number]

    def ties(self, number: int) -> Ties:
        if number not in self._ties:
            self._ties[number] = load_ties(select_one(self._connection, "SELECT ties FROM ties WHERE id = ?", number))
        return self._ties[number]

    def places(self, numbers: Sequence[int]) -> dict[int, tuple[str, int]]:
        if missing := [number for number in numbers if number not in self._places]:
            rows = select_in(self._connection, "SELECT id, path, line FROM records WHERE id IN ({})", missing)
            self._places |= {number: (path, line) for number, path, line in rows}
        return {number: self._places[number] for number in numbers}

    def with_key(self, key: str) -> list[int]:
        rows = select(self._connection, "SELECT record FROM keys WHERE kind = 'name' AND key = ?", key)
        return [number for (number,) in rows]

    def in_files(self, paths: Sequence[str]) -> list[int]:
        rows = select_in(self._connection, "SELECT id FROM records WHERE path IN ({})", paths)
        return [number for (number,) in rows]

    def with_scope(self, keys: Sequence[str]) -> list[tuple[int, str]]:
        return select_in(self._connection, "SELECT record, key FROM keys WHERE kind = 'scope' AND key IN ({})", keys)
