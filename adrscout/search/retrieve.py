"""Choosing the records worth a close look."""

import heapq
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.index.document import NAMED, Document
from adrscout.index.postings import K1, Postings, idf
from adrscout.search.query import Query, QueryWord
from adrscout.text.words import SYNONYM_GROUP

CANDIDATES = 24
_SHORTLIST_TIMES = 4
_POSTINGS_BUDGET = 3000
"""The shortlist is picked from the rarest terms, until this many postings have been read."""
_COMMONEST_NAME = 1200
_HINT_BOOST = 2.0
_NAME_BOOST = 0.7


class Candidate(NamedTuple):
    id: int
    path: str
    family: str
    bm25: float
    document: Document
    phrase: str


class Retrieved(NamedTuple):
    candidates: list[Candidate]
    """Best first."""
    best_word_score: float
    """The most that one word can score in this log, which puts BM25 on a common scale."""
    hint_holders: list[int]
    """For each hint, how many records hold all its words."""


def retrieve(query: Query, catalog: Catalog, count: int = CANDIDATES) -> Retrieved:
    postings = catalog.postings
    postings.load(term for hint in query.hints for term in hint.terms)
    holding = [_holding(hint.terms, postings) for hint in query.hints]
    bonus: dict[int, float] = {}
    for ids, gain in _named(query, postings):
        _add(bonus, dict.fromkeys(ids, gain))
    for ids in holding:
        _add(bonus, dict.fromkeys(ids, _HINT_BOOST * idf(postings.size, len(ids))))
    scores = score_words(query.words, postings, bonus, _SHORTLIST_TIMES * count)
    totals = {id_: score + bonus.get(id_, 0.0) for id_, score in scores.items()}
    places = catalog.places(_leaders(totals, count))
    best = sorted(places, key=lambda id_: (-totals[id_], places[id_]))[:count]
    documents = catalog.documents(best)
    candidates = []
    for id_ in best:
        path, _, family = places[id_]
        candidates.append(Candidate(id_, path, family, scores[id_], *documents[id_]))
    best_word_score = (K1 + 1) * idf(postings.size, 0)
    return Retrieved(candidates, best_word_score, [len(ids) for ids in holding])


def score_words(
    words: list[QueryWord],
    postings: Postings,
    bonus: dict[int, float] | None = None,
    keep: int = _SHORTLIST_TIMES * CANDIDATES,
) -> dict[int, float]:
    """Give the exact BM25 scores of a shortlist, which the rarest terms and any bonus pick."""
    holders = postings.holders(())
    terms = sorted({term for word in words for term in word.terms}, key=lambda term: (holders[term], term))
    postings.load(terms)
    if sum(holders[term] for term in terms) <= _POSTINGS_BUDGET + keep * len(terms):  # a shortlist would save nothing
        return dict.fromkeys(bonus or (), 0.0) | _sum_words(words, postings.bm25)
    spent = accumulate((holders[term] for term in terms), initial=0)
    rare = {term for term, before in zip(terms, spent, strict=False) if before < _POSTINGS_BUDGET}
    rough = _sum_words(words, lambda term, trust: postings.bm25(term, trust) if term in rare else {})
    _add(rough, dict(bonus or {}))
    shortlist = _leaders(rough, keep)
    return dict.fromkeys(shortlist, 0.0) | _sum_words(words, lambda term, trust: postings.bm25(term, trust, shortlist))


def _sum_words(words: list[QueryWord], score: Callable[[str, float], dict[int, float]]) -> dict[int, float]:
    """Each word counts once in a record, through its best term there."""
    totals: dict[int, float] = {}
    for word in words:
        by_term = [score(term, trust) for term, trust in word.terms.items()]
        if not by_term:
            continue
        best, *others = sorted(by_term, key=len, reverse=True)  # merge the short into the long
        for scores in others:
            best.update({id_: new for id_, new in scores.items() if new > best.get(id_, 0.0)})
        _add(totals, best)
    return totals


def _add(totals: dict[int, float], gains: dict[int, float]) -> None:
    """Add gains to totals, using up `gains`."""
    for id_ in gains.keys() & totals.keys():
        gains[id_] += totals[id_]
    totals.update(gains)


def _leaders(scores: dict[int, float], count: int) -> list[int]:
    """Give the best, with all that tie for the last place: which id a record has must not matter."""
    cutoff = min(heapq.nlargest(count, scores.values()), default=0.0)
    return [id_ for id_, score in scores.items() if score >= cutoff]


def _named(query: Query, postings: Postings) -> Iterator[tuple[set[int], float]]:
    """For each word and hint, give the records with a claim that names it, and what that is worth."""
    choices = [[NAMED + term for term in word.terms if term[0] != SYNONYM_GROUP] for word in query.words]
    holders = postings.holders(term for terms in choices for term in terms)
    choices = [[term for term in terms if 0 < holders[term] < _COMMONEST_NAME] for terms in choices]
    postings.load(term for terms in choices for term in terms)
    for terms in choices:
        ids = set().union(*(postings[term].ids for term in terms))
        yield ids, _NAME_BOOST * idf(postings.size, len(ids))
    for hint in query.hints:
        ids = _holding([NAMED + term for term in hint.terms], postings)
        yield ids, _NAME_BOOST * _HINT_BOOST * idf(postings.size, len(ids))


def _holding(terms: list[str], postings: Postings) -> set[int]:
    rarest, *others = sorted((postings[term].ids for term in terms), key=len)
    return set(rarest).intersection(*others)
