"""What the page says of a log."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple, get_args

from adrscout.log.grounds import expired_grounds
from adrscout.log.log import Log
from adrscout.log.views.digest import short_name
from adrscout.log.views.lineage import heirs
from adrscout.model import Record, Status
from adrscout.render.site.chains import Chain, chains_of
from adrscout.render.site.text import text_of


class Card(NamedTuple):
    key: str
    """What links name it by: its path and, where a file holds several records, its id. Both outlast a rebuild."""
    name: str
    record: Record
    heirs: list[int]
    amenders: list[int]
    expired: list[str]
    texts: list[dict[str, Any]]
    """Its own text, and then its twins'."""

    @property
    def standing(self) -> int:
        return sum(each.standing == "stands" for each in self.record.rejections)

    @property
    def conditions(self) -> list[str]:
        """Give what would reopen the decision, unless it has been replaced already."""
        record = self.record
        if self.heirs or record.status in ("superseded", "deprecated"):
            return []
        own = [text for each in record.rejections if each.standing == "stands" for text in each.revisit_when]
        review = [f"Review by {record.review_by.text}"] if record.review_by else []
        return list(dict.fromkeys([*record.revisit_when, *own, *review]))


class Content(NamedTuple):
    cards: dict[int, Card]
    """By the record's number, newest first."""
    chains: list[Chain]
    statuses: list[tuple[str, int]]
    tags: list[tuple[str, int]]


def content_of(log: Log, root_of: Callable[[str], str]) -> Content:
    numbers = _oldest_first(log)
    records = dict(zip(numbers, log.records(numbers), strict=True))
    files = Counter(log.as_written(each).path for number in numbers for each in log.family(number))
    cards: dict[int, Card] = {}
    keys: Counter[str] = Counter()
    for number, record in records.items():
        key = record.path if files[record.path] == 1 else f"{record.path}~{record.id}"
        keys[key] += 1
        cards[number] = Card(
            key=key if keys[key] == 1 else f"{key}~{keys[key]}",
            name=short_name(record.id, record.title),
            record=record,
            heirs=heirs(number, log),
            amenders=log.sources(number, "amends"),
            expired=expired_grounds(record, root_of(record.path)) if record.in_force else [],
            texts=[text_of(log.as_written(each), log.text(each), files) for each in log.family(number)],
        )
    changes = {edge for number in numbers for edge in log.edges(number) if edge.kind != "cites"}
    statuses = Counter(card.record.status for card in cards.values())
    tags = Counter(tag for card in cards.values() for tag in set(card.record.tags))
    return Content(
        cards=dict(reversed(cards.items())),
        chains=chains_of(changes, numbers),
        statuses=[(status, statuses[status]) for status in get_args(Status) if statuses[status]],
        tags=sorted(tags.items(), key=lambda pair: (-pair[1], pair[0])),
    )


def _oldest_first(log: Log) -> list[int]:
    """A record with no date is taken to be as old as the one filed before it."""
    dates: dict[int, str] = {}
    latest = ""
    for summary in log.summaries():
        dates[summary.number] = latest = summary.date or latest
    return sorted(dates, key=dates.__getitem__)
