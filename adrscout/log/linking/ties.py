"""What the rest of the log means for one record."""

from typing import NamedTuple

from adrscout.model import Edge, Standing, Status


class Fate(NamedTuple):
    standing: Standing
    changed_by: list[int]


class Ties(NamedTuple):
    """Records go by their numbers."""

    status: Status
    family: list[int]
    """The record and its translations, the plainest name first."""
    edges: list[Edge]
    """Those that start or end at it."""
    targets: list[list[int]]
    """For each of its links, the records that it may mean."""
    fates: list[Fate]
    """One for each of its rejections."""
    heir: int | None
    """The last of its successors, and theirs, whose decision is adopted today."""
