"""The ranking alone, in this process, beside rank-bm25."""

import sys
from collections.abc import Iterator

from rank_bm25 import BM25Okapi

from adrscout.index.catalog import Catalog
from adrscout.proposals.prose import read_request
from adrscout.search.query import QueryWord, build_query
from adrscout.search.retrieve import score_words
from adrscout.text.words import content_words
from benchmarks.quality.answers import check
from benchmarks.speed.bench import Bench, Timed, Work
from benchmarks.speed.release import Release
from benchmarks.speed.timing import Sample, call


def ranking(bench: Bench) -> Iterator[Timed]:
    """Each call gets a new catalog, so reading the postings is timed; rank-bm25 has its own in memory beforehand."""
    scout = bench.scout
    ranker = scout.with_catalog(lambda catalog: BM25Okapi(_indexed_terms(catalog)))

    def get_scores(_: Release, number: int) -> Sample:
        terms = list(dict.fromkeys(word.term for word in content_words(bench.request(number))))
        return call(lambda: ranker.get_scores(terms))

    def scoring(_: Release, number: int) -> Sample:
        words = scout.with_catalog(
            lambda catalog: build_query(read_request(bench.request(number))[0], [], catalog).words
        )
        return scout.with_catalog(lambda catalog: call(lambda: _score(words, catalog)))

    def whole(_: Release, number: int) -> Sample:
        return scout.with_catalog(lambda catalog: call(lambda: check(bench.request(number), [], catalog)))

    floor = "floor: rank-bm25's get_scores"
    works = [
        Work(floor, get_scores, is_compared=False),
        Work("BM25 scoring, reading the postings included", scoring, floor, is_compared=False),
        Work("the whole ranking, to the finished report", whole, floor, is_compared=False),
    ]
    return bench.time(works, 3 * bench.rounds)


def _indexed_terms(catalog: Catalog) -> Iterator[list[str]]:
    for id_ in catalog.log.numbers():
        _, phrase = catalog.documents([id_])[id_]
        yield [sys.intern(term) for term in phrase.split()]


def _score(words: list[QueryWord], catalog: Catalog) -> dict[int, float]:
    catalog.postings.holders(term for word in words for term in word.terms)  # as building the query does
    return score_words(words, catalog.postings)
