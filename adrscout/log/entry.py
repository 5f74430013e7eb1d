"""What the rest of the log needs to know of one record. Linking reads every entry, so it is kept small."""

import re
from typing import TYPE_CHECKING, NamedTuple

from adrscout.model import Link, Record, Status

if TYPE_CHECKING:
    from adrscout.reading.reader import Reading


class Entry(NamedTuple):
    path: str
    line: int
    id: str
    date: str | None
    status: Status
    family: str
    """What it has in common with its translations."""
    names: list[str]
    """The keys that other records may refer to it by."""
    links: list[Link]
    subject: str
    """The words of its title, unless it decides against them. Words are joined by spaces, which is quick to load."""
    adopted: str
    """The words of all that its decision affirms."""
    refused: list[str]
    """The words of each of its rejections."""


def entry_of(reading: "Reading") -> Entry:
    from adrscout.reading.likeness import pieces

    def words(text: str) -> str:
        return " ".join(sorted(pieces(text)))

    record = reading.record
    subject = "" if reading.says_no else record.title
    adopted = "" if reading.says_no else f"{record.title}\n{record.decision or ''}"
    return Entry(
        *(record.path, record.line, record.id, record.date, record.status),
        family=reading.family,
        names=reading.names,
        links=list(record.links),
        subject=words(subject),
        adopted=words(adopted),
        refused=[words(each.name) for each in record.rejections],
    )


def is_later(one: Entry | Record, other: Entry | Record) -> bool:
    if one.date and other.date and one.date != other.date:
        return one.date > other.date
    return _numbers(one.id) >= _numbers(other.id)


def _numbers(id_: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,18}", id_)]
