"""A request as search sees it: weighted words with their stance, and the terms that can stand for each."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.proposals.proposal import Proposal, Wish
from adrscout.search.typos import corrections
from adrscout.text.stance import Stance
from adrscout.text.words import Word, content_words, phrase_of

# How far a match through each kind of bridge is trusted.
TRUST = {"project glossary": 1.0, "glossary": 0.8, "synonym group": 0.6, "loanword": 0.9, "typo": 0.7}
_BRIDGE_KINDS = {"=": "project glossary", "@": "glossary", "#": "synonym group"}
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
    hints: list[Hint]
    proposal: Proposal


def rarity(records: int, holders: float) -> float:
    size = records + _ASSUMED_RECORDS
    return math.log((size + 1) / (holders + 1)) / math.log(size + 1)


def build_query(proposal: Proposal, hints: Sequence[str], catalog: Catalog) -> Query:
    placed = list(proposal.wishes)
    # The caller's terms are also words of the request, as one more sentence, so that they cross languages too.
    asked = {word.term for word, _, _ in placed}
    extra = [word for hint in hints for word in content_words(hint) if word.term not in asked]
    after_last = placed[-1].sentence + 1 if placed else 0
    placed += [Wish(word, Stance.WANTED, after_last) for word in extra]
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
    return Query(list(words.values()), _hints(hints), proposal)


def _trusted(word: Word, bridges: tuple[str, ...]) -> dict[str, float]:
    return {term: TRUST[_BRIDGE_KINDS.get(term[0], "loanword")] for term in bridges} | {word.term: 1.0}


def _stand_ins(word: Word, bridges: tuple[str, ...], holders: dict[str, int], catalog: Catalog) -> dict[str, float]:
    terms = _trusted(word, bridges)
    if not bridges and not holders[word.term]:  # neither the log nor a dictionary knows it
        for meant in corrections(word, catalog.postings):
            terms |= {
                term: trust * TRUST["typo"]
                for term, trust in _trusted(meant, *catalog.glossary.bridges([meant])).items()
            }
        catalog.postings.holders(terms)
    return {term: trust for term, trust in terms.items() if trust and holders[term]}


def _hints(texts: Sequence[str]) -> list[Hint]:
    hints = {}
    for text in texts:
        words = content_words(text)
        phrase = phrase_of(words)
        if phrase.strip():
            hints[phrase] = Hint(text, phrase, phrase.split())
    return list(hints.values())
