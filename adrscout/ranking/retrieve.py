"""Choosing the records worth a close look."""

import heapq
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.index.document import Document
from adrscout.index.postings import K1, Postings, idf
from adrscout.ranking.query import Hint, Query, QueryWord

CANDIDATES = 24
_POSTINGS_BUDGET = 12_000
"""Words are scored from the rarest, until this many postings have been read. The commonest ones say least."""
_HINT_BOOST = 2.0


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
    ceiling: float
    """The BM25 score of a record that is about every word of the request."""
    hint_holders: list[int]
    """For each hint, how many records hold all its words."""


def retrieve(query: Query, catalog: Catalog, count: int = CANDIDATES) -> Retrieved:
    postings = catalog.postings
    scores = score_words(query.words, postings)
    totals = dict(scores) if query.hints else scores
    postings.load(term for hint in query.hints for term in hint.terms)
    holding = [_holding(hint, postings) for hint in query.hints]
    for ids in holding:
        gain = _HINT_BOOST * idf(postings.size, len(ids))
        totals.update({id_: totals.get(id_, 0.0) + gain for id_ in ids})
    cutoff = min(heapq.nlargest(count, totals.values()), default=0.0)
    places = catalog.places([id_ for id_, total in totals.items() if total >= cutoff])
    best = sorted(places, key=lambda id_: (-totals[id_], places[id_]))[:count]
    documents = catalog.documents(best)
    candidates = [Candidate(id_, places[id_][0], places[id_][2], scores.get(id_, 0.0), *documents[id_]) for id_ in best]
    ceiling = (K1 + 1) * idf(postings.size, 0) * sum(word.weight for word in query.words)
    return Retrieved(candidates, ceiling, [len(ids) for ids in holding])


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
        best: dict[int, float] = {}
        for term in [term for term in word.terms if term in affordable]:
            scores = postings.bm25(term, word.terms[term])
            scores.update({id_: score for id_, score in best.items() if score > scores.get(id_, 0.0)})
            best = scores
        for id_, score in best.items():
            totals[id_] = totals.get(id_, 0.0) + score
    return totals


def _holding(hint: Hint, postings: Postings) -> set[int]:
    rarest, *others = sorted((postings[term].ids for term in hint.terms), key=len)
    return set(rarest).intersection(*others)
