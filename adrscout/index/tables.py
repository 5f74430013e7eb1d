"""Reading the index's tables. Only a fault that shows here counts as damage, never one in a caller's own code."""

import sqlite3
from collections.abc import Sequence
from typing import Any

_MOST_PARAMETERS = 900


class DamageError(Exception):
    """The index cannot be read. The cause says why."""


def select(connection: sqlite3.Connection, query: str, *values: Any) -> list[Any]:
    try:
        return connection.execute(query, values).fetchall()
    except sqlite3.DatabaseError as error:
        raise DamageError(error) from error


def select_one(connection: sqlite3.Connection, query: str, *values: Any) -> Any:
    """Give a single value that must be there."""
    for (value,) in select(connection, query, *values):
        return value
    raise DamageError("a row is missing")


def select_in(connection: sqlite3.Connection, query: str, values: Sequence[Any]) -> list[Any]:
    """Run a query whose `{}` stands for a list of values, within SQLite's limit on parameters."""
    rows = []
    for start in range(0, len(values), _MOST_PARAMETERS):
        some = values[start : start + _MOST_PARAMETERS]
        rows += select(connection, query.format(",".join("?" * len(some))), *some)
    return rows
