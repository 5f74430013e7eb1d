"""A status in the log's own words, such as `Approved`, `not_adopted` or `✅ 決定済み`."""

import re
from collections import Counter

from adrscout.model import Status
from adrscout.text.prose import fold
from adrscout.text.vocabulary import Vocabulary
from adrscout.upkeep.new.form.entries import Entry
from adrscout.upkeep.new.form.form import Form
from adrscout.upkeep.writing.labels import label, script_language

_BADGE = r"(?:[\u2300-\u2bff\U0001f000-\U0001faff]\ufe0f?|:[a-z_]{2,30}:)"
_TOO_EARLY = re.compile("(?i)implemented|final|done|complete|shipped|amended|part|実装|完了|一部|部分")
"""These also mean accepted, but are not true of a decision that was just made."""
_ENDING = re.compile("(?:済み?|み|中)?")


def find_word(text: str, status: Status, vocabulary: Vocabulary) -> tuple[int, int] | None:
    """Give the start and end of a status word in a text."""
    for word in re.finditer(r"(?<![^\W_])[^\W_]", text[:300]):
        found = vocabulary.status(fold(text[word.start() :]))
        if found and found[0] == status and (ending := _ENDING.match(text, word.start() + found[1])):
            return word.start(), ending.end()
    return None


def status_word(form: Form, status: Status, like: Entry, in_header: bool) -> str:
    """Give the word that the log uses in an entry like this one, or else our own, in its language and letter case."""
    if precedents := _precedents(form, status, like, in_header):
        return precedents[0]
    is_for_tools = in_header and like.value.isascii()
    own = label(status, "en" if is_for_tools else form.language_like(like.value or like.label))
    letters = re.sub(r"[\W_]", "", like.value)
    if letters.isupper():
        return own.upper()
    return own.lower() if letters[:1].islower() or (in_header and not letters) else own


def _precedents(form: Form, status: Status, like: Entry, in_header: bool) -> list[str]:
    """Give the log's words for a status, the most usual first."""
    words: Counter[str] = Counter()
    stating = [each for each in form.records if any(claim.status == status for claim in each.status_claims)]
    for sample in form.samples(stating):
        for line, entry in sample.entries("status"):
            is_alike = line.in_header == in_header and script_language(entry.label) == script_language(like.label)
            if is_alike and (span := find_word(entry.value, status, form.vocabulary)):
                word = entry.value[span[0] : span[1]]
                with_badges = re.search(rf"(?:{_BADGE} ?)?{re.escape(word)}(?: ?{_BADGE})?", entry.value)
                words[with_badges[0] if with_badges else word] += 1
    return sorted(words, key=lambda word: (bool(_TOO_EARLY.search(word)), -words[word]))


def with_word(value: str, old: Status, word: str, vocabulary: Vocabulary) -> str:
    """Swap the status word in a value. The old word's badge goes with it."""
    bare = re.sub(rf"{_BADGE} ?(?=\S)| ?{_BADGE}", "", value)
    span = find_word(bare, old, vocabulary)
    return bare[: span[0]] + word + bare[span[1] :] if span else value
