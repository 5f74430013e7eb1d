"""A request as search sees it: weighted words with their stance, and the terms that can stand for each."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.language.stance import Stance, is_chore, split_sentences, stances
from adrscout.language.words import Word, content_words, phrase_of, tokenize
from adrscout.ranking.typos import corrections

# How far a match through each kind of bridge is trusted, by the bridge's first character.
TRUST = {"=": 1.0, "@": 0.85, "#": 0.6}
LOANWORD_TRUST = 0.9
TYPO_TRUST = 0.7
_ASSUMED_RECORDS = 30
"""Added to the log's size, so that a word is not common merely because a tiny log has it."""


class QueryWord(NamedTuple):
    surface: str
    term: str
    stance: Stance
    sentence: int
    weight: float
    """From 0 for a word in every record to 1 for one in none."""
    terms: dict[str, float]
    """The terms in the log that can stand for it, each with how far it is trusted."""


class Hint(NamedTuple):
    """A search term from the caller, matched as a phrase."""

    surface: str
    phrase: str
    terms: list[str]


class Query(NamedTuple):
    words: list[QueryWord]
    pairs: list[tuple[str, int, int]]
    """Each two neighbouring words as a phrase, with their positions in `words`."""
    hints: list[Hint]
    chore: float
    """The share of its sentences that are routine work or questions about the code."""


def rarity(records: int, holders: float) -> float:
    size = records + _ASSUMED_RECORDS
    return math.log((size + 1) / (holders + 1)) / math.log(size + 1)


def build_query(request: str, hints: Sequence[str], catalog: Catalog) -> Query:
    sentences = split_sentences(tokenize(request))
    placed = [
        (word, stance, number)
        for number, sentence in enumerate(sentences)
        for word, stance in zip(sentence, stances(sentence), strict=True)
        if word.term
    ]
    content = [word for word, _, _ in placed]
    bridges = catalog.glossary.bridges(content)
    holders = catalog.postings.holders([word.term for word in content] + [term for each in bridges for term in each])
    words: dict[str, QueryWord] = {}
    for (word, stance, sentence), own_bridges in zip(placed, bridges, strict=True):
        earlier = words.get(word.term)
        terms = earlier.terms if earlier else _stand_ins(word, own_bridges, holders, catalog)
        # Where a word comes twice, the later mention is usually the request and the earlier one its background.
        if not earlier or (earlier.sentence != sentence or stance is Stance.WANTED):
            most = max((holders[term] * trust**2 for term, trust in terms.items()), default=0)
            words[word.term] = QueryWord(
                word.surface, word.term, stance, sentence, rarity(catalog.postings.size, most), terms
            )
    position = {term: index for index, term in enumerate(words)}
    pairs = {
        phrase_of([one, other]): (position[one.term], position[other.term])
        for sentence in sentences
        for one, other in pairwise(word for word in sentence if word.term and not word.is_extra)
    }
    chore = sum(map(is_chore, sentences)) / max(1, len(sentences))
    return Query(list(words.values()), [(phrase, *ends) for phrase, ends in pairs.items()], _hints(hints), chore)


def _stand_ins(word: Word, bridges: tuple[str, ...], holders: dict[str, int], catalog: Catalog) -> dict[str, float]:
    terms = {term: TRUST.get(term[0], LOANWORD_TRUST) for term in bridges} | {word.term: 1.0}
    if not bridges and not holders[word.term]:  # neither the log nor a dictionary knows it
        terms = dict.fromkeys(corrections(word, catalog.postings), TYPO_TRUST)
        catalog.postings.holders(terms)
    return {term: trust for term, trust in terms.items() if holders[term]}


def _hints(texts: Sequence[str]) -> list[Hint]:
    hints = {}
    for text in texts:
        words = content_words(text)
        phrase = phrase_of(words)
        if phrase.strip():
            hints[phrase] = Hint(text, phrase, phrase.split())
    return list(hints.values())
