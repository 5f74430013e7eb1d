"""A request as search sees it: weighted words with their stance, and the terms that can stand for each."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.proposals.proposal import Proposal, Wish
from adrscout.proposals.prose import read_again
from adrscout.search.language import request_language
from adrscout.text.glossary import BUILT_IN, PROJECT
from adrscout.text.language import ALWAYS_READ
from adrscout.text.mood import Mood
from adrscout.text.other_words import tokenize_in
from adrscout.text.stance import Stance, names_nothing
from adrscout.text.words import SYNONYM_GROUP, Word, phrase_of

# How far a match through each kind of bridge is trusted.
TRUST = {"project glossary": 1.0, "glossary": 0.9, "synonym group": 0.6, "loanword": 0.9, "typo": 0.7}
_TRUST_IN_PLAIN_VERB = 0.3
"""Such as "add" or "replace", which say little of the subject."""
_BRIDGE_KINDS = {PROJECT: "project glossary", BUILT_IN: "glossary", SYNONYM_GROUP: "synonym group"}
_MOST_PASSAGES_WITH_TYPOS = 4
"""Looking for typos is slow, and a long text is found by its other words."""
_ASSUMED_RECORDS = 30
"""Added to the log's size, so that a word is not common merely because a tiny log has it."""


class QueryWord(NamedTuple):
    surface: str
    term: str
    weight: float
    """From 0 for a word in every record to 1 for one in none."""
    terms: dict[str, float]
    """The terms in the log that can stand for it, each with how far it is trusted."""
    is_capitalised: bool
    is_name: bool
    """It is capitalised, or no dictionary knows it: most likely a product or an identifier."""


class QuerySentence(NamedTuple):
    stances: dict[int, Stance]
    """By the position of each of its words in the query."""
    mood: Mood
    terms: list[str]
    """In order."""


class Hint(NamedTuple):
    """A search term from the caller, matched as a phrase."""

    surface: str
    phrase: str
    terms: list[str]


class Query(NamedTuple):
    words: list[QueryWord]
    sentences: list[QuerySentence]
    """The request's own. The caller's terms help to find a record, and wish for nothing."""
    hints: list[Hint]


def rarity(records: int, holders: float) -> float:
    size = records + _ASSUMED_RECORDS
    return math.log((size + 1) / (holders + 1)) / math.log(size + 1)


def build_query(proposal: Proposal, hints: Sequence[str], catalog: Catalog) -> Query:
    language = request_language(proposal.text, catalog.postings)
    if language not in ALWAYS_READ:
        proposal = read_again(proposal, language)
    hinted = {hint: [word for word in tokenize_in(language, hint) if word.term] for hint in hints}
    # The caller's terms are words of the query too, so that they cross languages.
    content = [wish.word for wish in proposal.wishes] + [word for words in hinted.values() for word in words]
    capitalised = {wish.word.term for wish in proposal.wishes if wish.is_capitalised}
    words = _query_words(content, capitalised, catalog, mends_typos=proposal.passages <= _MOST_PASSAGES_WITH_TYPOS)
    return Query(words, _sentences(proposal, words), _hints(hinted))


def _query_words(content: list[Word], capitalised: set[str], catalog: Catalog, mends_typos: bool) -> list[QueryWord]:
    firsts: dict[str, tuple[Word, tuple[str, ...]]] = {}
    for word, bridges in zip(content, catalog.glossary.bridges(content), strict=True):
        firsts.setdefault(word.term, (word, bridges))
    holders = catalog.postings.holders([*firsts, *(term for _, bridges in firsts.values() for term in bridges)])
    words = []
    for word, bridges in firsts.values():
        terms = _trusted(word, bridges)
        if mends_typos and not bridges and not holders[word.term]:  # neither the log nor a dictionary knows it
            terms |= _meant_terms(word, catalog)
        terms = {term: trust for term, trust in terms.items() if trust and holders[term]}
        most_holders = max((holders[term] * trust**2 for term, trust in terms.items()), default=0)
        weight = rarity(catalog.postings.size, most_holders)
        if names_nothing(word.term):
            terms = {term: trust * _TRUST_IN_PLAIN_VERB for term, trust in terms.items()}
        is_capitalised = word.term in capitalised
        is_unknown = not bridges and word.term.isascii() and word.term[0].isalpha()
        words.append(QueryWord(word.surface, word.term, weight, terms, is_capitalised, is_capitalised or is_unknown))
    return words


def _trusted(word: Word, bridges: tuple[str, ...]) -> dict[str, float]:
    return {term: TRUST[_BRIDGE_KINDS.get(term[0], "loanword")] for term in bridges} | {word.term: 1.0}


def _meant_terms(typo: Word, catalog: Catalog) -> dict[str, float]:
    from adrscout.search.typos import corrections

    terms: dict[str, float] = {}
    for meant in corrections(typo, catalog.postings):
        (bridges,) = catalog.glossary.bridges([meant])
        terms |= {term: trust * TRUST["typo"] for term, trust in _trusted(meant, bridges).items()}
    catalog.postings.holders(terms)
    return terms


def _sentences(proposal: Proposal, words: list[QueryWord]) -> list[QuerySentence]:
    positions = {word.term: position for position, word in enumerate(words)}
    by_sentence: list[list[Wish]] = [[] for _ in proposal.moods]
    for wish in proposal.wishes:
        by_sentence[min(wish.sentence, len(by_sentence) - 1)].append(wish)
    sentences = []
    for wishes, mood in zip(by_sentence, proposal.moods, strict=True):
        stances: dict[int, Stance] = {}
        for wish in wishes:  # in "replace the disk cache with a memory cache", a cache is still wanted
            position = positions[wish.word.term]
            stances[position] = min(wish.stance, stances.get(position, wish.stance))
        sentences.append(QuerySentence(stances, mood, [wish.word.term for wish in wishes if not wish.word.is_extra]))
    return sentences


def _hints(hinted: dict[str, list[Word]]) -> list[Hint]:
    phrases = {phrase_of(words): text for text, words in hinted.items()}
    return [Hint(text, phrase, phrase.split()) for phrase, text in phrases.items() if phrase.strip()]
