"""As much of a record as one line of a listing needs."""

from typing import NamedTuple

from adrscout.model import Status


class Summary(NamedTuple):
    """A whole log of these is quick to load, which is not so of its records."""

    number: int
    path: str
    line: int
    id: str
    title: str
    date: str | None
    status: Status
    """As the rest of the log leaves it."""
    tags: tuple[str, ...]
