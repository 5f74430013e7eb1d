"""Finding the word in the log that a mistyped one was meant to be."""

from adrscout.index.document import SPELLING
from adrscout.index.postings import Postings
from adrscout.text.words import Word, content_words

_SHORTEST = 5
"""A shorter word is one slip away from too many others."""
_LONGEST_ENDING = 5


def corrections(word: Word, postings: Postings) -> list[Word]:
    """Give the log's words that are one slip from this one or its stem. The first letter is taken to be right."""
    if len(word.lemma) < _SHORTEST or not word.lemma.isalpha():
        return []
    stems = _one_slip_from(word.term, "", postings) + _one_slip_from(word.lemma, "", postings)
    spellings = _one_slip_from(word.lemma, SPELLING, postings)
    if not stems and not spellings and word.lemma.isascii():  # a slip in the ending, as in "indentaion"
        beginnings = [word.lemma[:-cut] for cut in range(2, _LONGEST_ENDING + 1) if len(word.lemma) - cut > _SHORTEST]
        stems = [each for each in beginnings if postings.holders(beginnings)[each]][:1]
    found = [meant._replace(term=stem) for stem in dict.fromkeys(stems) for meant in content_words(stem)[:1]]
    return found + [meant for spelling in spellings for meant in content_words(spelling)]


def _one_slip_from(typed: str, prefix: str, postings: Postings) -> list[str]:
    size, letters = len(prefix + typed), set(typed)
    stored = postings.starting_with(prefix + typed[0], max(size - 1, _SHORTEST), size + 1)
    # rapidfuzz takes a while to import, and most unknown words have nothing this near.
    words = (term.removeprefix(prefix) for term in stored)
    near = [each for each in words if _ends_agree(typed, each) and len(letters ^ set(each)) <= 2]
    if not near:
        return []
    from rapidfuzz.distance import OSA

    return [each for each in near if OSA.distance(typed, each, score_cutoff=1) <= 1]


def _ends_agree(one: str, other: str) -> bool:
    """One slip leaves the first half or the last half of a word untouched."""
    half = (len(one) - 1) // 2
    return one[:half] == other[:half] or one[-half:] == other[-half:]
