"""The examples that the weights are fitted on."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from adrscout import Scout
from adrscout.index.catalog import Catalog
from adrscout.proposals.prose import read_request
from adrscout.search.find import Near, by_nearness, match_proposal, side_of
from adrscout.search.sides import Side
from adrscout.search.signals import Match, Matcher
from adrscout.search.weights import Weights
from benchmarks.data.datasets import Dataset, Request, everyday_requests, sample_dataset

# What one example counts for in the stance fit. A false alarm costs more than a miss.
_WORTH_OF_CONFLICT = 1.0
_WORTH_OF_CLEAR = {"merged": 0.7, "everyday": 0.3, "labelled": 2.0}
_WORTH_WITH_TERMS = 0.4
_WORTH_OF_SAMPLE = 0.5
"""The sample's requests were written with its records in view."""


class Example(NamedTuple):
    log: str
    request: Request
    matcher: Matcher
    matches: list[Match]
    worth: float

    def is_target(self, match: Match) -> bool:
        return self.request.is_target(match.candidate.path)


def training_examples(datasets: Sequence[Dataset], merged: Sequence[Dataset] = ()) -> list[Example]:
    """Give the examples of the logs and of the sample log, with everyday prompts set against each."""
    sample = sample_dataset()
    examples = [each for dataset in merged for each in collect(dataset)]
    for dataset in {each.name: each for each in [sample, *datasets]}.values():
        with_everyday = dataset._replace(requests=[*dataset.requests, *everyday_requests()])
        examples += collect(with_everyday, _WORTH_OF_SAMPLE if dataset.name == sample.name else 1.0)
    return examples


def collect(dataset: Dataset, worth: float = 1.0) -> list[Example]:
    def example(request: Request, terms: list[str], catalog: Catalog) -> Example:
        matcher = match_proposal(read_request(request.request)[0], terms, catalog)
        matches = list(matcher.matches())
        # The stance fit runs when the index is closed, and asks how rare the words of each name are.
        catalog.postings.holders(word.split()[0] for match in matches for word in match.claim.words)
        own_worth = _worth(request) * (_WORTH_WITH_TERMS if terms else 1.0)
        return Example(dataset.name, request, matcher, matches, worth * own_worth)

    def read(catalog: Catalog) -> list[Example]:
        requests = [each for each in dataset.requests if each.expect != "lifted"]
        alone = [example(each, [], catalog) for each in requests]
        return alone + [example(each, each.terms, catalog) for each in requests if each.terms]

    return [each for each in Scout(dataset.folders).with_catalog(read) if each.matches]


def _worth(request: Request) -> float:
    if request.expect == "conflict":
        return _WORTH_OF_CONFLICT
    return _WORTH_OF_CLEAR.get(request.kind, _WORTH_OF_CLEAR["labelled"])


def nearest_sides(example: Example, weights: Weights, count: int) -> list[tuple[Near, Side]]:
    nearest = by_nearness(example.matches, weights.nearness)[:count]
    return [side_of(near, example.matcher, weights) for near in nearest]


def small_logs(dataset: Dataset, size: int, count: int, seed: int) -> list[Dataset]:
    """Draw tiny logs from a log's targets, each with its conflicting requests and two thirds as many clear ones."""
    chance = random.Random(f"{seed} {dataset.name} {size}")
    files = sorted({Path(record.path).resolve() for record in Scout(dataset.folders).list().records})
    conflicts = [each for each in dataset.requests if each.expect == "conflict"]
    clear = [each for each in dataset.requests if each.expect == "clear"]
    targets = [file for file in files if any(each.is_target(file) for each in conflicts)]
    logs = []
    for _ in range(count if len(targets) >= size else 0):
        chosen = chance.sample(targets, size)
        own_conflicts = [each for each in conflicts if any(map(each.is_target, chosen))]
        own_clear = chance.sample(clear, min(len(clear), 2 * len(own_conflicts) // 3))
        logs.append(Dataset(dataset.name, chosen, own_conflicts + own_clear))
    return logs
