"""Tables that `python -m corpora.lexicon` works out ahead of time, so that English needs no Japanese dictionary."""

import os
from bisect import bisect_right
from functools import cache
from typing import Literal

Table = Literal["english", "concepts"]

_PAGE_BYTES = 1024


def path_of(table: Table) -> str:
    return os.path.join(os.path.dirname(__file__), f"{table}.tsv")


def look_up(table: Table, key: str) -> list[str]:
    """Give the fields that follow a key, or none."""
    content, starts, first_keys = _pages(table)
    wanted = f"\n{key}\t".encode()
    page = max(0, bisect_right(first_keys, wanted) - 1)
    found = content.find(wanted, starts[page], starts[page + 1])
    if found < 0:
        return []
    return content[found + len(wanted) : content.index(b"\n", found + 1)].decode().split("\t")


@cache
def _pages(table: Table) -> tuple[bytes, list[int], list[bytes]]:
    """Give a sorted table, with the start and first key of each page. Splitting all its lines would take 2 ms."""
    with open(path_of(table), "rb") as file:
        content = b"\n" + file.read().replace(b"\r", b"")
    starts = [content.rindex(b"\n", 0, end) for end in range(1, len(content), _PAGE_BYTES)]
    first_keys = [content[start : content.index(b"\t", start) + 1] for start in starts]
    return content, [*starts, len(content)], first_keys
