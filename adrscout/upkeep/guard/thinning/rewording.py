"""Whether a new sentence still says everything that an old one said."""

import re
from collections import Counter
from itertools import pairwise

from rapidfuzz.distance import OSA, LCSseq

from adrscout.upkeep.guard.thinning.words import NEGATION, Wording

_OPPOSING_PREFIX = re.compile(r"^(?:un|in|im|ir|il|non|dis|de|en|ex|a)(?=[a-z]{4})")
_WORDS_PER_SWAP = 5
_LONGEST_FILLER_CLAUSE = 7
_MOST_RESPELLED = 60
"""With more missing words than this, a sentence is not the same one with typos."""


def says_it_all(old: Wording, new: Wording, may_reword: bool = False) -> bool:
    """Typos, filler words, additions and the order of clauses are free. With `may_reword`, so are a few plain words."""
    old_words, new_words = old.words, new.words
    if len(set(old_words).difference(new_words)) > min(_MOST_RESPELLED, len(old_words) // 2 + 2):
        return False
    missing, spare = Counter(old_words) - Counter(new_words), Counter(new_words) - Counter(old_words)
    new_words = _respelled(old, new_words, missing, spare)
    # One clause's "not" or number cannot stand in for another's.
    if any(new_words.count(word) < old_words.count(word) for word in old.exact.intersection(missing)):
        return False
    if new_words.count(NEGATION) > old_words.count(NEGATION) and _is_negated(old, new):
        return False
    dropped: list[str] = []
    for clause in old.clauses:
        needed = [word for word in clause if old.matters(word)]
        if not needed and (len(old.clauses) == 1 or len("".join(clause)) > _LONGEST_FILLER_CLAUSE):
            needed = clause
        gone = [needed[edit.src_pos] for edit in LCSseq.editops(needed, new_words) if edit.tag == "delete"]
        if gone and (not may_reword or 2 * len(gone) >= len(needed)):
            return False
        dropped += gone
    return _may_be_swapped(dropped, [word for word in spare.elements() if new.matters(word)], old)


def _may_be_swapped(dropped: list[str], fresh: list[str], old: Wording) -> bool:
    """A few plain words may each give way to a new one that is not its opposite."""
    if len(dropped) > min(len(fresh), len(old.content) // _WORDS_PER_SWAP):
        return False
    return old.exact.isdisjoint(dropped) and not any(_are_opposites(word, other) for word in dropped for other in fresh)


def _respelled(old: Wording, new_words: list[str], missing: Counter[str], spare: Counter[str]) -> list[str]:
    """Put the old spellings back into the new words. Those replaced are no longer spare."""
    halves = {one + other: [one, other] for one, other in pairwise(old.words) if one in missing or other in missing}
    joined = {one + other: one for one, other in pairwise(new_words) if one + other in missing}
    spellings = {word: halves[word] for word in spare if word in halves and word.isalpha()}
    spellings |= {first: [whole] for whole, first in joined.items() if whole.isalpha()}
    for word in missing:
        fix = next((each for each in spare if each not in spellings and _is_typo(word, each, word in old.exact)), None)
        if fix:
            spellings[fix] = [word]
    for word in set(old.words).intersection(spellings):  # the old text had it spelled both ways
        spellings[word] = [*spellings[word], word]
    for word in spellings:
        del spare[word]
    return [each for word in new_words for each in spellings.get(word, [word])]


def _is_typo(word: str, fix: str, is_exact: bool) -> bool:
    if not (word.isalpha() and fix.isalpha()) or _are_opposites(word, fix):
        return False
    if NEGATION in (word, fix) or (is_exact and len(word) < 5) or len(word) == len(fix) == 1:
        # Letters may be swapped, or missed in the middle; "SQS" for "SNS" or "HTTP" for "HTTPS" is no typo.
        is_inner = len(word) != len(fix) and (word[0], word[-1]) == (fix[0], fix[-1])
        return (is_inner or sorted(word) == sorted(fix)) and OSA.distance(word, fix) == 1
    slips = 2 if word.isascii() and min(len(word), len(fix)) >= 7 else 1
    return OSA.distance(word, fix, score_cutoff=slips) <= slips


def _are_opposites(word: str, other: str) -> bool:
    """Tell "possible" from "impossible", and "enable" from "disable"."""
    return bool({word, _OPPOSING_PREFIX.sub("", word)} & {other, _OPPOSING_PREFIX.sub("", other)})


def _is_negated(old: Wording, new: Wording) -> bool:
    """Tell a "not" put into an old clause from one in an added clause."""
    for clause in old.clauses:
        words = set(clause)
        nearest = max(new.clauses, key=lambda other: (len(words.intersection(other)), NEGATION not in other))
        if nearest.count(NEGATION) > clause.count(NEGATION):
            return True
    return False
