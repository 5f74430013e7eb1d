"""A log's records, loaded from the index as they are asked for."""

import sqlite3
from collections.abc import Sequence

from adrscout.index.packing import load_record, load_ties
from adrscout.index.tables import select, select_in, select_one
from adrscout.log.ties import Ties
from adrscout.model import Record


class StoredShelf:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._written: dict[int, Record] = {}
        self._ties: dict[int, Ties] = {}
        self.size: int = select_one(connection, "SELECT families FROM state")

    def numbers(self) -> list[int]:
        plainest_last = "SELECT family, path, line, id FROM records ORDER BY length(path) DESC, path DESC"
        decisions = {family: place for family, *place in select(self._connection, plainest_last)}
        return [number for _, _, number in sorted(decisions.values())]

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
        rows = select_in(self._connection, "SELECT id, path, line FROM records WHERE id IN ({})", numbers)
        return {number: (path, line) for number, path, line in rows}

    def with_key(self, key: str) -> list[int]:
        rows = select(self._connection, "SELECT record FROM keys WHERE kind = 'name' AND key = ?", key)
        return [number for (number,) in rows]

    def in_files(self, paths: Sequence[str]) -> list[int]:
        rows = select_in(self._connection, "SELECT id FROM records WHERE path IN ({})", paths)
        return [number for (number,) in rows]

    def scopes(self) -> list[tuple[int, str]]:
        return select(self._connection, "SELECT record, key FROM keys WHERE kind = 'scope'")

    def with_scope(self, keys: Sequence[str]) -> list[tuple[int, str]]:
        return select_in(self._connection, "SELECT record, key FROM keys WHERE kind = 'scope' AND key IN ({})", keys)
