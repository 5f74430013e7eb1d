"""What is written around an option's name: its label ("Option 2", "案B") and its mark ("✓", "（採用）")."""

import re

from adrscout.model import Outcome
from adrscout.reading.phrases import capture, compiled, is_only, pattern, without_opening
from adrscout.text.prose import fold

ANY_VERDICT = "(?:<lost>|<won>|<put_off>)"

_TAG = r"(?:[a-z]-?\d{0,2}|\d{1,2}(?:\.\d{1,2}|-?[a-z]|-\d)?|i{2,3}|iv)'?(?![a-z0-9])"
_NOUN = r"<option_noun>(?:(?<![a-z])|(?![a-z]))"  # 案A needs no space, but "plant" is no "plan t"
_NAMED_LABEL = rf"\W*(?:{_NOUN}\s?#?({_TAG})|({_TAG})\s?<option_suffix>|<option_suffix>(?=:))"
_BARE_LABEL = rf"(?![d-z]\d|[a-z]\d[^.)])\(?({_TAG})(?:[.):]\s|[.):](?=[^\x00-\x7f])|\s[-–—]\s)"
_LABEL = f"{_NAMED_LABEL}|{_BARE_LABEL}"
_REFERENCE = rf"(?<![a-z]){_NOUN}\s?[#(]?({_TAG})|(?<![a-z0-9])({_TAG})\s?<option_suffix>"
_BARE_REFERENCE = rf"<picks>({_TAG})(?= <both>|[,;]|\.?$)|(?:^|、)({_TAG})\s?<is_picked>"
_FURTHER_TAG = rf"(?:, | \+ | & |\s?<both>\s?)(?![ai] [a-z])({_TAG})"
_ORDINALS = ("first_option", "second_option", "third_option", "fourth_option", "fifth_option")
_TICKS = re.compile("[✓✔✅☑⭕]")
_CROSSES = re.compile("[✗✘❌✖🚫⛔]|^~~")
_SIGNS: dict[str, Outcome] = {**dict.fromkeys("✓✔✅⭕○〇◎", "chosen"), **dict.fromkeys("✗✘❌✖×✕", "rejected")}
_CUES: dict[Outcome, str] = {"rejected": "lost", "deferred": "put_off", "chosen": "won"}
_MARK = (
    r"[(\[【]\W*{}(?: <option_noun>)?\s*(?:[)\]】,、:/・]|[-–—] )"  # (chosen)
    r"|^\W*{}(?: <option_noun>)?\s*:\s*\S"  # Chosen: X
    r"|(?:[-–—→←:]|=>)\s*{}\W*$"  # X — chosen
)
_VERDICT = r"\W*(?:<verdict_label>\W*)?{}(?:\s*(?:[:.。(,、;]|[-–—] |$)|<verdict_tail>)"
_LONGEST_VERDICT_CELL = 40
_LONGEST_LABEL = 40


def _label_match(text: str) -> re.Match[str] | None:
    return compiled(_LABEL).match(fold(text[:_LONGEST_LABEL]))


def label_of(name: str) -> str:
    match = _label_match(name)
    return match[match.lastindex] if match and match.lastindex else ""


def without_label(name: str) -> str:
    if not _label_match(name):
        return name
    return without_opening(compiled(_LABEL), name).lstrip(" :.)-–—")


def has_named_label(text: str) -> bool:
    return compiled(_NAMED_LABEL).match(fold(text[:_LONGEST_LABEL])) is not None


def labels_cited(folded: str, labels: list[str]) -> list[int]:
    """Give the positions of the options that a sentence points at by label or by order."""
    cited = []
    for reference in compiled(f"{_REFERENCE}|{_BARE_REFERENCE}").finditer(folded):
        cited.append(next(filter(None, reference.groups())))
        end = reference.end()
        while further := compiled(_FURTHER_TAG).match(folded, end):  # "options 1 and 3"
            cited.append(further[1])
            end = further.end()
    positions = [labels.index(label) for label in cited if label in labels]
    positions += [position for position, cue in enumerate(_ORDINALS[: len(labels)]) if pattern(cue).search(folded)]
    if labels and pattern("last_option").search(folded):
        positions.append(len(labels) - 1)
    return positions


def worded_mark(name: str) -> Outcome | None:
    """Read a mark in words. Unlike a tick or a cross, it is never used for a mere pro or con."""
    folded = fold(name[:300])
    if not compiled(ANY_VERDICT).search(folded):
        return None
    return next((outcome for outcome, cue in _CUES.items() if pattern(cue, _MARK).search(folded)), None)


def mark_in_name(name: str) -> Outcome | None:
    if _CROSSES.search(name) or capture("why_not_question", without_label(name)):
        return "rejected"
    return worded_mark(name) or ("chosen" if _TICKS.search(name) else None)


def verdict_in(sentence: str) -> Outcome | None:
    """Read a sentence such as "Rejected because…" or "→ 採用" in an option's discussion."""
    folded = fold(sentence[:80])
    if not compiled(ANY_VERDICT).search(folded):
        return None
    return next((outcome for outcome, cue in _CUES.items() if pattern(cue, _VERDICT).match(folded)), None)


def verdict_in_cell(cell: str, header: str) -> Outcome | None:
    """Read a table cell that holds a verdict. A mere ○ or × is one only under a header that says so."""
    if is_only("verdict_column", header):
        return _SIGNS.get(cell[:1]) or verdict_in(cell)
    return verdict_in(cell) if len(cell) < _LONGEST_VERDICT_CELL else None


def looks_like_option(heading: str) -> bool:
    """Tell whether a heading names an option wherever it stands."""
    return has_named_label(heading) or mark_in_name(heading) == "rejected"
