"""Choosing the records worth a close look."""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.index.document import NAMED, Document
from adrscout.index.postings import K1, Postings, idf
from adrscout.ranking.query import Query, QueryWord

CANDIDATES = 24
_POSTINGS_BUDGET = 12_000
"""Words are scored from the rarest, until this many postings have been read. The commonest ones say least."""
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
    scores = score_words(query.words, postings)
    totals = dict(scores)
    for ids, gain in _named(query, postings):
        totals.update({id_: totals.get(id_, 0.0) + gain for id_ in ids})
    postings.load(term for hint in query.hints for term in hint.terms)
    holding = [_holding(hint.terms, postings) for hint in query.hints]
    for ids in holding:
        gain = _HINT_BOOST * idf(postings.size, len(ids))
        totals.update({id_: totals.get(id_, 0.0) + gain for id_ in ids})
    cutoff = min(heapq.nlargest(count, totals.values()), default=0.0)
    places = catalog.places([id_ for id_, total in totals.items() if total >= cutoff])
    best = sorted(places, key=lambda id_: (-totals[id_], places[id_]))[:count]
    documents = catalog.documents(best)
    candidates = [Candidate(id_, places[id_][0], places[id_][2], scores.get(id_, 0.0), *documents[id_]) for id_ in best]
    return Retrieved(candidates, (K1 + 1) * idf(postings.size, 0), [len(ids) for ids in holding])


def score_words(words: list[QueryWord], postings: Postings) -> dict[int, float]:
    """Sum BM25 over the words. Each word counts once in a record, through its best term there."""
    holders = postings.holders(())
    affordable = []
    budget = _POSTINGS_BUDGET
    for term in sorted({term for word in words for term in word.terms}, key=lambda term: (holders[term], term)):
        if budget <= 0:
            break
        budget -= holders[term]
        affordable.append(term)
    postings.load(affordable)
    totals: dict[int, float] = {}
    for word in words:
        terms = sorted((term for term in word.terms if term in affordable), key=holders.__getitem__)
        best = postings.bm25(terms[-1], word.terms[terms[-1]]) if terms else {}
        for term in terms[:-1]:
            best.update(
                {id_: new for id_, new in postings.bm25(term, word.terms[term]).items() if new > best.get(id_, 0.0)}
            )
        for id_ in best.keys() & totals.keys():
            best[id_] += totals[id_]
        totals.update(best)
    return totals


def _named(query: Query, postings: Postings) -> Iterator[tuple[set[int], float]]:
    """For each word and hint, give the records with a claim that names it, and what that is worth."""
    choices = [[NAMED + term for term in word.terms if term[0] != "#"] for word in query.words]
    holders = postings.holders(term for terms in choices for term in terms)
    choices = [[term for term in terms if 0 < holders[term] < _POSTINGS_BUDGET / 10] for terms in choices]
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
