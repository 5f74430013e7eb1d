"""A record in a few lines."""

from typing import Protocol

from adrscout.model import LEFT_OPEN, TURNED_DOWN, Option, Record, Rejection

Row = tuple[str, str | None]
_LONGEST_ID = 20


class Named(Protocol):
    """A record, or any result that stands for one."""

    @property
    def path(self) -> str: ...
    @property
    def line(self) -> int: ...
    @property
    def id(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def date(self) -> str | None: ...
    @property
    def status(self) -> str: ...


def headline(id_: str, title: str, status: str, date: str | None) -> str:
    """Name a record as `ADR-12 Title (accepted, 2026-03-02)`. An id that only repeats the file name is left out."""
    facts = f"{status}, {date}" if date else status
    return f"{short_name(id_, title)} {title} ({facts})".lstrip()


def short_name(id_: str, title: str) -> str:
    """Give an id as people say it, or nothing if it is too long to say."""
    if id_.replace("-", "").isdigit():
        return f"ADR-{id_}"
    return id_ if len(id_) <= _LONGEST_ID and id_ != title else ""


def first_line(record: Named) -> str:
    return f"{record.path}:{record.line}  {headline(record.id, record.title, record.status, record.date)}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def labelled(label: str, text: str) -> str:
    return f"  {label:<9} {text}"


def some_of(texts: list[str], separator: str, most: int = 3) -> str:
    shown = separator.join(texts[:most])
    return f"{shown} (+{len(texts) - most} more)" if len(texts) > most else shown


def caution(expired: list[str]) -> str | None:
    return f"grounds may have expired: {some_of(expired, '', 1)}" if expired else None


def digest_rows(record: Record, expired: list[str]) -> list[tuple[str, str]]:
    """Give the decision, what lost and why, and when to reopen it, as pairs of label and text."""
    from adrscout.log.grounds import parse_assumption  # a card uses this module too, and seldom needs that one

    rows = _decision_rows(record)
    already_said = {text for _, text in rows}
    left_open = [each for each in record.options if each.outcome in ("deferred", "undecided")]
    losers: list[Rejection | Option] = [*record.rejections, *left_open]
    for loser in losers:
        reason = f" — {loser.reason}" if loser.reason and loser.reason not in already_said else ""
        if loser.name not in already_said:
            rows.append((_label(loser), loser.name + reason))
        rows += [("revisit", text) for text in loser.revisit_when if text not in reason]
    rows += [("revisit", text) for text in record.revisit_when]
    rows += [("assumes", each.text) for each in record.assumptions if not parse_assumption(each.text)]
    rows.append(("review by", record.review_by.text if record.review_by else None))
    rows.append(("caution", caution(expired)))
    return [(label, text) for label, text in dict.fromkeys(rows) if text]


def _decision_rows(record: Record) -> list[Row]:
    if record.status in TURNED_DOWN:
        label = next((_label(each) for each in record.rejections if each.kind == "whole"), "rejected")
        return [(label, record.title), ("because", record.reason), ("chosen", record.decision)]
    return [("proposed" if record.status in LEFT_OPEN else "chosen", record.decision), ("because", record.reason)]


def _label(loser: Rejection | Option) -> str:
    """A rejection that no longer stands must not read as one that does."""
    return loser.standing if isinstance(loser, Rejection) and loser.standing != "stands" else loser.outcome
