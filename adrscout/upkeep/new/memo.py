"""What a decision memo says, and its text."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from rapidfuzz import fuzz, process

from adrscout.errors import AdrscoutError
from adrscout.model import Outcome, Status
from adrscout.system.textfile import printable
from adrscout.text.prose import fold, unwrap

Language = Literal["en", "ja"]

# Each label in English and in Japanese. The reader's vocabulary knows them all.
_LABELS = {
    "status": ("Status", "ステータス"),
    "date": ("Date", "日付"),
    "accepted": ("Accepted", "採用"),
    "rejected": ("Rejected", "却下"),
    "superseded": ("Superseded", "置換済み"),
    "supersedes": ("Supersedes", "置換元"),
    "superseded_by": ("Superseded by", "置換先"),
    "options": ("Options", "選択肢"),
    "won": ("chosen", "採用"),
    "lost": ("rejected", "不採用"),
    "chosen": ("Chosen", "採用"),
    "instead": ("Instead", "代わりに"),
    "reason": ("Reason", "理由"),
    "why_rejected": ("Why rejected", "却下の理由"),
    "why_not": ("Why the others lost", "捨てた理由"),
    "open": ("Open points", "注意点・未解決"),
    "revisit": ("Revisit when", "再検討の条件"),
}
_MARKUP = re.compile(r"[\\*`\[\]<~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|#$|(?<=\{)#")
_JAPANESE = re.compile("[ぁ-ヺ一-鿿]")


class Memo(NamedTuple):
    title: str
    rejected: bool
    losers: dict[str, str]
    """Each option that lost, with its own reason if it has one."""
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
    def language(self) -> Language:
        return language_of(" ".join([self.title, self.chosen, self.reason]))


def language_of(text: str) -> Language:
    return "ja" if _JAPANESE.search(text) else "en"


def label(name: str, language: Language) -> str:
    return _LABELS[name][language == "ja"]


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


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def memo_fields(memo: Memo, language: Language) -> list[str]:
    """Give the lines that follow the status and the date."""

    def field(name: str, *values: str) -> list[str]:
        return [f"- {label(name, language)}: {escape(value)}" for value in values if value]

    lines = [f"- {label('options', language)}:"] if memo.losers else []
    for name, outcome in memo.outcomes.items():
        verdict = label("won" if outcome == "chosen" else "lost", language)
        why = f"{'。' if language == 'ja' else '. '}{escape(memo.losers[name])}" if memo.losers.get(name) else ""
        lines.append(f"  - **{escape(name)}**: {verdict}{why}")
    return [
        *lines,
        *field("instead" if memo.rejected else "chosen", memo.chosen),
        *field("why_rejected" if memo.rejected else "reason", memo.reason),
        *field("why_not", memo.why_not),
        *field("open", *memo.open_points),
        *field("revisit", *memo.revisit_when),
    ]
