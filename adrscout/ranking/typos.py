"""Finding the word in the log that a mistyped one was meant to be."""

from adrscout.index.document import SPELLING
from adrscout.index.postings import Postings
from adrscout.language.words import Word, content_words

_SHORTEST = 5
"""A shorter word is one slip away from too many others."""


def corrections(word: Word, postings: Postings) -> list[str]:
    """Give the terms one slip away from the word or its stem. The first letter is taken to be right."""
    if len(word.lemma) < _SHORTEST or not word.lemma.isalpha():
        return []
    found = []
    for typed, prefix in dict.fromkeys([(word.term, ""), (word.lemma, ""), (word.lemma, SPELLING)]):
        size, letters = len(prefix + typed), set(typed)
        stored = postings.starting_with(prefix + typed[0], max(size - 1, _SHORTEST), size + 1)
        # rapidfuzz takes a while to import, and most unknown words have nothing this near.
        near = [
            each
            for term in stored
            if len(letters ^ set(each := term.removeprefix(prefix))) <= 2 and _ends_agree(typed, each)
        ]
        if near:
            from rapidfuzz.distance import OSA

            spelled = [each for each in near if OSA.distance(typed, each, score_cutoff=1) <= 1]
            found += [content_words(each)[0].term for each in spelled] if prefix else spelled
    return found


def _ends_agree(one: str, other: str) -> bool:
    """One slip leaves the first half or the last half of a word untouched."""
    half = (len(one) - 1) // 2
    return one[:half] == other[:half] or one[-half:] == other[-half:]
