"""What a decision memo says, and its text in adrscout's own form."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz, process

from adrscout.errors import AdrscoutError
from adrscout.model import Outcome, Status
from adrscout.system.textfile import printable
from adrscout.text.prose import fold, unwrap
from adrscout.upkeep.writing.labels import label, script_language
from adrscout.upkeep.writing.syntax import escape, nested_list


class Memo(NamedTuple):
    title: str
    rejected: bool
    losers: dict[str, str]
    """Each option that lost, with its own reason if it has one."""
    context: str
    chosen: str
    reason: str
    why_not: str
    open_points: list[str]
    revisit_when: list[str]

    @property
    def status(self) -> Status:
        return "rejected" if self.rejected else "accepted"

    @property
    def outcomes(self) -> dict[str, Outcome]:
        """What a turned-down proposal gives way to is no option of it, so only an accepted memo lists a winner."""
        winner: dict[str, Outcome] = {self.chosen: "chosen"} if self.losers and not self.rejected else {}
        return winner | dict.fromkeys(self.losers, "rejected")

    @property
    def language(self) -> str:
        return script_language(" ".join([self.title, self.chosen, self.reason]))


class Place(NamedTuple):
    """Where and when a memo is written."""

    path: str
    id: str
    """Empty if the log's records have no number."""
    is_id_foreign: bool
    """The id has a prefix that the log's own do not, as an issue's may."""
    today: datetime.date
    language: str
    """Of the labels."""


def one_line(text: str) -> str:
    line = unwrap(text)
    if printable(line) != line:
        raise AdrscoutError(f"`{line}` holds a control character")
    return line


def one_line_each(texts: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(map(one_line, [texts] if isinstance(texts, str) else texts)))


def losers_among(options: Sequence[str] | Mapping[str, str], chosen: str) -> dict[str, str]:
    """An option is a name, or `NAME :: WHY IT LOST`."""
    listed = [options] if isinstance(options, str) else options
    pairs = listed.items() if isinstance(listed, Mapping) else (each.partition(" :: ")[::2] for each in listed)
    named = {one_line(name): one_line(why) for name, why in pairs}
    if "" in named:
        raise AdrscoutError("an option needs a name")
    losers = {name: why for name, why in named.items() if fold(name) != fold(chosen)}
    # Were "Postgres" chosen from "PostgreSQL" and "Redis", the memo would record the winner as rejected.
    if chosen and len(losers) == len(named):
        near = process.extractOne(chosen, list(losers), scorer=fuzz.partial_ratio, processor=fold, score_cutoff=85)
        if near:
            raise AdrscoutError(
                f"`{chosen}` is chosen but `{near[0]}` would lose; give the winner as an --option too, spelled alike"
            )
    return losers


def verdict_line(memo: Memo, name: str, place: Place) -> str:
    """Give an option with what became of it, and why."""
    verdict = label("lost" if name in memo.losers else "won", place.language)
    why = memo.losers.get(name)
    because = label("full_stop", place.language) + escape(why, place.path) if why else ""
    return f"**{escape(name, place.path)}**: {verdict}{because}"


def memo_list(memo: Memo, place: Place) -> str:
    """Give the body as a list of labels, which is adrscout's own form."""

    def field(name: str, *values: str) -> list[str]:
        return [f"- {label(name, place.language)}: {escape(value, place.path)}" for value in values if value]

    lines = field("context", memo.context)
    if memo.losers:
        lines.append(f"- {label('options', place.language)}:")
        lines += nested_list([verdict_line(memo, name, place) for name in memo.outcomes], place.path)
    lines += field("instead" if memo.rejected else "chosen", memo.chosen)
    lines += field("why_rejected" if memo.rejected else "reason", memo.reason)
    lines += field("why_not", memo.why_not)
    lines += field("open", *memo.open_points)
    lines += field("revisit", *memo.revisit_when)
    return "\n".join(lines)
