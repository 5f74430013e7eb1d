"""`python -m benchmarks explore`: where `search` ranks the record that a labelled request runs into."""

import argparse
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from adrscout import Scout
from benchmarks.data.datasets import Dataset, Request, add_dataset_options, load_datasets
from benchmarks.output import Row, publish

_DEPTHS = (1, 3, 10)
_QUERIES: dict[str, Callable[[Request], str]] = {
    "The request's terms as the query": lambda request: " ".join(request.terms),
    "The request itself as the query": lambda request: request.request,
}


class Outcome(NamedTuple):
    log: str
    request: str
    rank: int | None
    """Of the first target, from 1."""
    found: int


def configure(parser: argparse.ArgumentParser) -> None:
    add_dataset_options(parser)


def outcomes_of(dataset: Dataset, query_of: Callable[[Request], str]) -> list[Outcome]:
    """Search for each request that has a target and a query."""
    scout = Scout(dataset.folders)
    outcomes = []
    for request in dataset.requests:
        if request.targets and (query := query_of(request)):
            hits = scout.search(query, max(_DEPTHS)).records
            files = ([hit.path, *hit.translations] for hit in hits)
            ranks = [rank for rank, twins in enumerate(files, 1) if any(map(request.is_target, twins))]
            outcomes.append(Outcome(dataset.name, request.id, min(ranks, default=None), len(hits)))
    return outcomes


def row_of(name: str, outcomes: Sequence[Outcome]) -> Row:
    ranks = [each.rank for each in outcomes]
    shares = {f"hit@{depth}": fmean(rank is not None and rank <= depth for rank in ranks) for depth in _DEPTHS}
    return {"log": name, "requests": len(outcomes), **shares, "records given": fmean(each.found for each in outcomes)}


def run(arguments: argparse.Namespace) -> None:
    datasets = load_datasets(arguments)
    tables, details = {}, {}
    for title, query_of in _QUERIES.items():
        by_log = {dataset.name: outcomes_of(dataset, query_of) for dataset in datasets}
        every = [each for outcomes in by_log.values() for each in outcomes]
        tables[title] = [row_of(name, outcomes) for name, outcomes in (by_log | {"all": every}).items() if outcomes]
        details[title] = [each._asdict() for each in every]
    publish(arguments.out, "explore", tables, details)
