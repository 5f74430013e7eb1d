"""A status in the log's own words, such as `Approved`, `not_adopted` or `✅ 決定済み`."""

import re
from collections import Counter

from adrscout.model import Status
from adrscout.text.prose import fold
from adrscout.text.vocabulary import Vocabulary
from adrscout.upkeep.new.form.form import Form
from adrscout.upkeep.writing.labels import Language, label, language_of

_BADGE = r"(?:[\u2300-\u2bff\U0001f000-\U0001faff]\ufe0f?|:[a-z_]{2,30}:)"
_ENDING = re.compile("(?:済み?|み|中)?")


def find_word(text: str, status: Status, vocabulary: Vocabulary) -> tuple[int, int] | None:
    """Give the start and end of a status word in a text."""
    for word in re.finditer(r"(?<![^\W_])[^\W_]", text[:300]):
        found = vocabulary.status(fold(text[word.start() :]))
        if found and found[0] == status and (ending := _ENDING.match(text, word.start() + found[1])):
            return word.start(), ending.end()
    return None


def status_word(form: Form, status: Status, in_header: bool, like: str, language: Language) -> str:
    """Give the word that the log uses in that place, or else our own, in the letter case of the value `like`."""
    own = label(status, language_of(like) if like else language)
    precedents = Counter(_precedents(form, status, in_header))
    # "Implemented" also means accepted, but is not true of a decision that was just made.
    same = [word for word, _ in precedents.most_common() if fold(own) in fold(word)]
    if precedents:
        return same[0] if same else precedents.most_common(1)[0][0]
    letters = re.sub(r"[\W_]", "", like)
    if letters.isupper():
        return own.upper()
    return own.lower() if letters[:1].islower() or (in_header and not letters) else own


def _precedents(form: Form, status: Status, in_header: bool) -> list[str]:
    words = []
    stating = [each for each in form.records if any(claim.status == status for claim in each.status_claims)]
    for sample in form.samples(stating):
        for line, entry in sample.entries("status"):
            if line.in_header == in_header and (span := find_word(entry.value, status, form.vocabulary)):
                word = entry.value[span[0] : span[1]]
                with_badges = re.search(rf"(?:{_BADGE} ?)?{re.escape(word)}(?: ?{_BADGE})?", entry.value)
                words.append(with_badges[0] if with_badges else word)
    return words


def with_word(value: str, old: Status, word: str, vocabulary: Vocabulary) -> str:
    """Swap the status word in a value. The old word's badge goes with it."""
    bare = re.sub(rf"{_BADGE} ?(?=\S)| ?{_BADGE}", "", value)
    span = find_word(bare, old, vocabulary)
    return bare[: span[0]] + word + bare[span[1] :] if span else value
