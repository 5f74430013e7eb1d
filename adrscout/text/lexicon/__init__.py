"""Tables that `python -m corpora.lexicon` works out ahead of time, so that English needs no Japanese dictionary."""

import os
from bisect import bisect_left
from functools import cache
from typing import Literal

Table = Literal["english", "concepts"]


def path_of(table: Table) -> str:
    return os.path.join(os.path.dirname(__file__), f"{table}.tsv")


def look_up(table: Table, key: str) -> list[str]:
    """Give the fields that follow a key, or none."""
    lines = _sorted_lines(table)
    start = f"{key}\t".encode()
    position = bisect_left(lines, start)
    if position == len(lines) or not lines[position].startswith(start):
        return []
    return lines[position].decode().split("\t")[1:]


@cache
def _sorted_lines(table: Table) -> list[bytes]:
    with open(path_of(table), "rb") as file:
        return file.read().splitlines()
