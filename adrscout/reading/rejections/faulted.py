"""Turning a thing down by finding fault with it, with no word of a verdict: "Redis would add a server"."""

import re

from adrscout.reading.phrases import capture, says

_NOT_LATIN = "[ぁ-ヿ一-鿿]"


def faulted_in(sentence: str, record_text: str, is_arguing: bool) -> str | None:
    """Give what a sentence finds fault with.

    A named thing that "would" do harm was not taken up, wherever that is said. A fault in the present tense may be
    that of a thing in use, so it counts only where the record `is_arguing` for its decision.
    """
    found = capture("would_harm", sentence)
    if found and _is_proper_name(found.words, record_text) and not says("someday", sentence):
        return found.words
    if not is_arguing:
        return None
    if found := capture("faulted", sentence):
        return found.words
    found = capture("conceded", sentence)
    return found.words if found and _is_proper_name(found.words, record_text) else None


def _is_proper_name(words: str, record_text: str) -> bool:
    """Any word has a capital at the start of a sentence, so a name must show itself in another way."""
    first = words.split()[0]
    if not first[0].isupper():
        return False
    is_oddly_spelled = not (first.isalpha() and first.istitle())
    return is_oddly_spelled or any(map(_is_inside_a_sentence, re.finditer(re.escape(first), record_text)))


def _is_inside_a_sentence(word: re.Match[str]) -> bool:
    before, after = word.string[max(0, word.start() - 2) : word.start()], word.string[word.end() : word.end() + 2]
    continues = re.search(rf"(?:[a-z,] |{_NOT_LATIN} ?)\Z", before) and not re.match("[a-z]", after)
    return bool(continues or re.match(f" ?{_NOT_LATIN}", after))
