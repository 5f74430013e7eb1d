"""A log's records as `new` and `index` need them: with absolute paths, in the order of their ids."""

import re
from collections.abc import Iterable

from adrscout.log.log import Log
from adrscout.model import Record
from adrscout.system.paths import absolute_from, is_inside

Family = list[Record]
"""A record and its translations, the plainest name first."""


def family_on_disk(log: Log, number: int) -> Family:
    def absolute(paths: Iterable[str]) -> tuple[str, ...]:
        return tuple(absolute_from(path, log.root) for path in paths)

    return [
        each._replace(path=absolute_from(each.path, log.root), superseded_by=absolute(each.superseded_by))
        for each in map(log.record, log.family(number))
    ]


def families_in(log: Log, folder: str) -> list[Family]:
    families = (family_on_disk(log, number) for number in log.numbers())
    return sorted((each for each in families if is_inside(each[0].path, folder)), key=lambda each: age(each[0]))


def age(record: Record) -> tuple[list[int], str, str]:
    """A key that puts older records first."""
    opening = re.match(r"\D{0,24}(\d{1,18}(?:[-_]\d{1,18})*)", record.id)
    numbers = [int(number) for number in re.split("[-_]", opening[1])] if opening else []
    return numbers, record.date or "", record.path


def in_language(family: Family, language: str) -> Record:
    return next((each for each in family if each.language == language), family[0])


def single_file(families: list[Family]) -> str | None:
    """Give the file that holds all of a log's records as entries, if one does."""
    records = [family[0] for family in families]
    is_one_file = len({each.path for each in records}) == 1 and any(each.line > 1 for each in records)
    return records[0].path if is_one_file else None
