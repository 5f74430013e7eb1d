"""What the rest of the log needs to know of one record. Linking reads every entry, so it is kept small."""

import re
from typing import TYPE_CHECKING, NamedTuple

from adrscout.model import TURNED_DOWN, Link, Record, Status

if TYPE_CHECKING:
    from adrscout.reading.reader import Reading


class Entry(NamedTuple):
    """Sets of terms are joined by spaces, which is quick to load. `wording.py` makes them."""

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
    """The terms of what its title wants."""
    adopted: str
    """The terms of all that its title, its winners and its decision want."""
    ended: str
    """The terms of what its title and its decision name only to end it, or to keep it out."""
    refused: list[str]
    """The name of each of its rejections: see `wording.name_of`."""
    reopened: dict[str, str]
    """For each link's `about` that takes a rejection back, its terms."""


def entry_of(reading: "Reading") -> Entry:
    from adrscout.log.linking.wording import ended_terms, name_of, reopened_terms, wanted_terms
    from adrscout.text.vocabulary import reading_in

    record = reading.record
    language = record.language
    title = [] if reading.says_no or record.status in TURNED_DOWN else [record.title]
    winners = [option.name for option in record.options if option.outcome == "chosen"]
    decision = [record.decision or ""] if title else []
    with reading_in(language):
        reopened = {link.about: reopened_terms(link.about, language) for link in record.links if link.about}
        return Entry(
            *(record.path, record.line, record.id, record.date, record.status),
            family=reading.family,
            names=reading.names,
            links=list(record.links),
            subject=wanted_terms(title, language),
            adopted=wanted_terms([*title, *winners, *decision], language, but=ended_terms(title, language)),
            ended=ended_terms([*title, *decision], language),
            refused=[name_of(each.name, language) for each in record.rejections],
            reopened={about: terms for about, terms in reopened.items() if terms},
        )


def is_later(one: Entry | Record, other: Entry | Record) -> bool:
    if one.date and other.date and one.date != other.date:
        return one.date > other.date
    return _numbers(one.id) >= _numbers(other.id)


def _numbers(id_: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,18}", id_)]
