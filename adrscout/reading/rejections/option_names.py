"""How an option's name is written: its label ("Option 2", "案B"), its mark ("✓", "（採用）") and its words."""

import re
from functools import cache

from adrscout.model import Outcome
from adrscout.text.prose import fold
from adrscout.text.vocabulary import cue_source, is_cue

_TAG = r"(?:[a-z]-?\d{0,2}|\d{1,2}(?:-?[a-z]|-\d)?|i{2,3}|iv)'?(?![a-z0-9])"
_NOUN = r"(?:(?:option|alternative|solution|approach|proposal|plan)(?![a-z])|候補|選択肢|代替案|オプション|案)"
_NAMED_LABEL = re.compile(rf"\W*(?:{_NOUN}\s?#?({_TAG})|({_TAG})\s?案|案(?=:))")
_BARE_LABEL = re.compile(rf"(?![a-z]\d)\(?({_TAG})(?:[.):]\s|[.):](?=[^\x00-\x7f])|\s[-–—]\s)")
_REFERENCE = re.compile(rf"(?<![a-z]){_NOUN}\s?[#(]?({_TAG})|(?<![a-z0-9])({_TAG})\s?案")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_ORDINAL = re.compile(rf"\b({'|'.join(_ORDINALS)}|last|final|former|latter) {_NOUN}|(\d)\s?(?:つ目|番目)|(前者|後者)")
_WHY_NOT = re.compile(
    r"why (?:not|don't we|didn't we|can't we|shouldn't we) |"
    r"なぜ.{1,60}(?:しなかった|(?:採用し|使わ|選ば|採ら)な(?:い|かった))の?か"
)
_TICKS = re.compile("[✓✔✅☑⭕]")
_CROSSES = re.compile("[✗✘❌✖🚫⛔]|^~~")
_SIGNS: dict[str, Outcome] = {**dict.fromkeys("✓✔✅⭕○〇◎", "chosen"), **dict.fromkeys("✗✘❌✖×✕", "rejected")}
_CUES: dict[Outcome, str] = {"rejected": "lost", "deferred": "put_off", "chosen": "won"}


def label_of(name: str) -> str:
    folded = fold(name[:40])
    match = _NAMED_LABEL.match(folded) or _BARE_LABEL.match(folded)
    return match[match.lastindex] if match and match.lastindex else ""


def without_label(folded: str) -> str:
    match = _NAMED_LABEL.match(folded) or _BARE_LABEL.match(folded)
    return folded[match.end() :].lstrip(" :.)-–—") if match else folded


def labels_cited(folded: str, labels: list[str]) -> list[int]:
    """Give the positions of the options that a sentence points at by label or by order."""
    cited = [match[1] or match[2] for match in _REFERENCE.finditer(folded)]
    positions = [labels.index(label) for label in cited if label in labels]
    for match in _ORDINAL.finditer(folded):
        word = match[1] or match[3]
        if word in ("last", "final", "latter", "後者"):
            positions.append(len(labels) - 1)
        else:
            positions.append(int(match[2]) - 1 if match[2] else _ORDINALS.index(word) if word in _ORDINALS else 0)
    return [position for position in positions if 0 <= position < len(labels)]


@cache
def _mark(cue: str) -> re.Pattern[str]:
    word = cue_source(cue)
    return re.compile(
        rf"[(\[【]\W*{word}(?: option)?\s*(?:[)\]】,、:/・]|[-–—] )"
        rf"|^\W*{word}(?: (?:option|alternative|idea))?\s*:\s*\S"
        rf"|(?:[-–—→←:]|=>)\s*{word}\W*$"
    )


@cache
def _verdict(cue: str) -> re.Pattern[str]:
    opens = r"\W*(?:(?:verdict|decision|status|result|outcome|判定|結論|判断|評価)\W+)?"
    follows = r"(?:理由)?\s*(?:[:.。(,、]|[-–—] |$)|(?:する|した|とする)(?:。|$)| (?:because|as|since|due|for|to|in)\b"
    return re.compile(f"{opens}{cue_source(cue)}(?:{follows})")


def mark_in_name(name: str) -> Outcome | None:
    folded = fold(name[:300])
    if _CROSSES.search(folded) or _WHY_NOT.match(without_label(folded)):
        return "rejected"
    for outcome, cue in _CUES.items():
        if _mark(cue).search(folded):
            return outcome
    return "chosen" if _TICKS.search(folded) else None


def verdict_in(sentence: str) -> Outcome | None:
    """Read a sentence such as "Rejected because…" or "→ 採用" in an option's discussion."""
    folded = fold(sentence[:80])
    return next((outcome for outcome, cue in _CUES.items() if _verdict(cue).match(folded)), None)


def verdict_in_cell(cell: str, header: str) -> Outcome | None:
    """Read a table cell that holds a verdict. A mere ○ or × is one only under a header that says so."""
    if len(cell) >= 12:
        return None
    if is_cue("verdict_column", fold(header)) and cell[:1] in _SIGNS:
        return _SIGNS[cell[0]]
    return verdict_in(cell)


def has_named_label(text: str) -> bool:
    return _NAMED_LABEL.match(fold(text[:40])) is not None


def looks_like_option(heading: str) -> bool:
    """Tell whether a heading names an option wherever it stands."""
    return has_named_label(heading) or mark_in_name(heading) == "rejected"
