"""The groups that time calls into a process that is already running."""

import asyncio
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from mcp import Client, StdioServerParameters
from rank_bm25 import BM25Okapi

from adrscout import AdrscoutError
from adrscout.index.catalog import Catalog
from adrscout.proposals.prose import read_request
from adrscout.search.query import QueryWord, build_query
from adrscout.search.retrieve import score_words
from adrscout.text.words import content_words
from benchmarks.quality.answers import check
from benchmarks.speed.bench import ADRSCOUT, Bench, Timed, compare
from benchmarks.speed.timing import Sample, Trial, call


def ranking(bench: Bench) -> Iterator[Timed]:
    """Each call gets a new catalog, so reading the postings is timed; rank-bm25 has its own in memory beforehand."""
    scout = bench.scout
    ranker = scout.with_catalog(lambda catalog: BM25Okapi(_indexed_terms(catalog)))

    def get_scores(number: int) -> Sample:
        terms = list(dict.fromkeys(word.term for word in content_words(bench.request(number))))
        return call(lambda: ranker.get_scores(terms))

    def scoring(number: int) -> Sample:
        words = scout.with_catalog(
            lambda catalog: build_query(read_request(bench.request(number))[0], [], catalog).words
        )
        return scout.with_catalog(lambda catalog: call(lambda: _score(words, catalog)))

    def whole(number: int) -> Sample:
        return scout.with_catalog(lambda catalog: call(lambda: check(bench.request(number), [], catalog)))

    trials: dict[str, Trial] = {
        "rank-bm25 get_scores": get_scores,
        "scoring step, in process": scoring,
        "whole ranking, in process": whole,
        "Scout.check with the freshness check, in process": lambda n: call(lambda: scout.check(bench.request(n))),
    }
    return compare(trials, 3 * bench.rounds)


def _indexed_terms(catalog: Catalog) -> Iterator[list[str]]:
    for id_ in catalog.log.numbers():
        _, phrase = catalog.documents([id_])[id_]
        yield [sys.intern(term) for term in phrase.split()]


def _score(words: list[QueryWord], catalog: Catalog) -> dict[int, float]:
    catalog.postings.holders(term for word in words for term in word.terms)  # as building the query does
    return score_words(words, catalog.postings)


def mcp(bench: Bench) -> Iterator[Timed]:
    for work, samples in asyncio.run(_talk(bench)).items():
        yield Timed(work, samples)


async def _talk(bench: Bench) -> dict[str, list[Sample]]:
    calls: list[tuple[str, dict[str, Any]]] = [("check", {"request": bench.request(n)}) for n in range(bench.rounds)]
    calls += [("show", {"record": f"{bench.record.path}:{bench.record.line}"}), ("list", {})] * bench.few_rounds
    server = StdioServerParameters(command=ADRSCOUT[0], args=[*ADRSCOUT[1:], "mcp"], cwd=bench.root, env=bench.env)
    samples, failures = defaultdict(list), []
    start = time.perf_counter()
    async with Client(server) as client:
        await client.list_tools()
        samples["MCP start and handshake"].append(Sample(time.perf_counter() - start))
        for tool, arguments in calls:
            start = time.perf_counter()
            result = await client.call_tool(tool, arguments)
            samples[f"MCP {tool}"].append(Sample(time.perf_counter() - start))
            failures += [f"MCP {tool} failed: {result.content}"] if result.is_error else []
    if failures:
        raise AdrscoutError(failures[0])
    return samples
