"""A record in a few lines."""

from adrscout.log.grounds import doubts, parse_assumption
from adrscout.model import TURNED_DOWN, Option, Record, Rejection


def headline(id_: str, title: str, status: str, date: str | None) -> str:
    """Name a record as `ADR-12 Title (accepted, 2026-03-02)`. An id that only repeats the file name is left out."""
    name = f"ADR-{id_} " if id_.replace("-", "").isdigit() else f"{id_} " if len(id_) <= 20 and id_ != title else ""
    return f"{name}{title} ({', '.join(filter(None, [status, date]))})"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def labelled(label: str, text: str) -> str:
    return f"  {label:<9} {text}"


def some_of(texts: list[str], separator: str, most: int = 3) -> str:
    return separator.join(texts[:most]) + (f" (+{len(texts) - most} more)" if len(texts) > most else "")


def caution(expired: list[str]) -> str | None:
    return f"grounds may have expired: {some_of(expired, '', 1)}" if expired else None


def digest_of(record: Record, root: str) -> str:
    rows: list[tuple[str, str | None]] = []
    if record.status in TURNED_DOWN:
        rows += [("rejected", record.title), ("because", record.reason), ("chosen", record.decision)]
    else:
        rows += [
            ("proposed" if record.status in ("proposed", "deferred") else "chosen", record.decision),
            ("because", record.reason),
        ]
    said = {text for _, text in rows}
    left_open = [each for each in record.options if each.outcome in ("deferred", "undecided")]
    losers: list[Rejection | Option] = [*record.rejections, *left_open]
    for option in losers:
        reason = f" — {option.reason}" if option.reason and option.reason not in said else ""
        rows += [(option.outcome, option.name + reason)] if option.name not in said else []
        rows += [("revisit", text) for text in option.revisit_when if text not in reason]
    rows += [("revisit", text) for text in record.revisit_when]
    rows += [("assumes", each.text) for each in record.assumptions if not parse_assumption(each.text)]
    rows += [("review by", record.review_by.text if record.review_by else None)]
    rows += [("caution", caution([each.text for each in doubts(record, root) if each.expired]))]
    rows += [("successor", path) for path in record.superseded_by]
    first = f"{record.path}:{record.line}  {headline(record.id, record.title, record.status, record.date)}"
    return "\n".join([first, *(labelled(label, text) for label, text in dict.fromkeys(rows) if text)])
