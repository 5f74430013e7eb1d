"""Fitting the ranking weights: a softmax over claims for nearness, then a logistic regression for stance."""

import random
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize

from adrscout import Scout
from adrscout.index.catalog import Catalog
from adrscout.proposals.prose import read_request
from adrscout.search.find import by_nearness, match_proposal
from adrscout.search.signals import Match, Matcher
from adrscout.search.weights import WEIGHTS, Signals, Weights
from benchmarks.data.datasets import SAMPLE, Dataset, Request, sample_dataset
from benchmarks.quality.answers import answer_all
from benchmarks.quality.measures import Answer

_NEARNESS_PENALTY = 0.05
_STANCE_PENALTY = 0.4
# What one example counts for in the stance fit. A false alarm costs more than a miss.
_WORTH = {"clear": 1.5, "found": 1.0, "not found": 0.3}
_WITH_TERMS_WORTH = 0.5
_EVERYDAY_WORTH = 0.3


class Example(NamedTuple):
    log: str
    request: Request
    matcher: Matcher
    matches: list[Match]
    is_target: dict[str, bool]
    worth: float


def collect(dataset: Dataset, worth: float = 1.0, inputs: Sequence[bool] = (False, True)) -> list[Example]:
    def read(catalog: Catalog) -> list[Example]:
        examples = []
        for request in dataset.requests:
            for with_terms in inputs if request.expect != "lifted" else ():
                matcher = match_proposal(read_request(request.request)[0], request.terms if with_terms else [], catalog)
                matches = list(matcher.matches())
                is_target = {path: request.is_target(path) for path in {each.candidate.path for each in matches}}
                own_worth = worth * (_WITH_TERMS_WORTH if with_terms else 1)
                examples += [Example(dataset.name, request, matcher, matches, is_target, own_worth)] if matches else []
        return examples

    return Scout(dataset.folders).with_catalog(read)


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
        requests = [each for each in conflicts if any(map(each.is_target, chosen))]
        logs.append(
            Dataset(dataset.name, chosen, requests + chance.sample(clear, min(len(clear), 2 * len(requests) // 3)))
        )
    return logs


def training_examples(datasets: Sequence[Dataset]) -> list[Example]:
    """Give the examples of the logs and of the sample log, with everyday prompts added to each."""
    sample = sample_dataset()
    prompts = (SAMPLE.parent / "everyday-prompts.txt").read_text("utf-8").splitlines()
    everyday = [
        Request(
            id="", request=text, lang="en" if text.isascii() else "ja", kind="unrelated", style="plain", expect="clear"
        )
        for text in prompts
    ]
    examples = []
    for dataset in {each.name: each for each in [sample, *datasets]}.values():
        examples += collect(dataset)
        examples += collect(dataset._replace(requests=everyday), _EVERYDAY_WORTH, [False])
    return examples


def _minimise(loss: Callable[[Any], tuple[float, Any]], names: list[str]) -> Signals:
    found = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", options={"ftol": 1e-7}).x
    return {name: round(float(weight), 2) for name, weight in zip(names, found, strict=True)}


def _right_claims(example: Example) -> list[bool]:
    """Any claim of a target is right, unless the label's line picks some out."""
    request = example.request
    in_target = [example.is_target[match.candidate.path] for match in example.matches]
    on_line = [
        inside and request.kind == "rejected-option" and abs(match.claim.line - (request.line or -9)) <= 3
        for inside, match in zip(in_target, example.matches, strict=True)
    ]
    return on_line if any(on_line) else in_target


def _fit_nearness(examples: Sequence[Example], dropped: Collection[str]) -> Signals:
    examples = [each for each in examples if any(each.is_target.values())]
    names = [name for name in examples[0].matches[0].nearness if name not in dropped]
    signals = np.array([[match.nearness[name] for name in names] for each in examples for match in each.matches])
    right = np.concatenate([_right_claims(each) for each in examples])
    sizes = [len(each.matches) for each in examples]
    starts, owner = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes)

    def loss(weights: Any) -> tuple[float, Any]:
        logits = signals @ weights
        odds = np.exp(logits - np.maximum.reduceat(logits, starts)[owner])
        total, wanted = np.add.reduceat(odds, starts), np.add.reduceat(odds * right, starts) + 1e-300
        gradient = signals.T @ (odds / total[owner] - odds * right / wanted[owner])
        return np.log(
            total / wanted
        ).sum() + _NEARNESS_PENALTY * weights @ weights, gradient + 2 * _NEARNESS_PENALTY * weights

    return _minimise(loss, names)


def _fit_stance(examples: Sequence[Example], nearness: Signals, dropped: Collection[str]) -> Signals:
    rows, found, worths = [], [], []
    for example in examples:
        nearest = by_nearness(example.matches, nearness)
        rows.append(example.matcher.stance(nearest[0][1], nearest[0][0]))
        found.append(any(example.is_target[match.candidate.path] for _, match in nearest[:3]))
        worths.append(
            example.worth
            * _WORTH["clear" if example.request.expect == "clear" else "found" if found[-1] else "not found"]
        )
    names = [name for name in rows[0] if name not in dropped]
    signals, labels, worth = (
        np.array([[row[name] for name in names] for row in rows]),
        np.array(found),
        np.array(worths),
    )
    penalty = np.array([0.0 if name == "base" else _STANCE_PENALTY for name in names])

    def loss(weights: Any) -> tuple[float, Any]:
        logits = signals @ weights
        gradient = signals.T @ (worth * (np.exp(-np.logaddexp(0, -logits)) - labels))
        return worth @ (
            np.logaddexp(0, logits) - labels * logits
        ) + penalty @ weights**2, gradient + 2 * penalty * weights

    return _minimise(loss, names)


def fit_weights(examples: Sequence[Example], dropped: Collection[str] = ()) -> Weights:
    nearness = _fit_nearness(examples, dropped)
    return WEIGHTS._replace(nearness=nearness, stance=_fit_stance(examples, nearness, dropped))


def held_out_weights(dataset: Dataset, examples: Sequence[Example], dropped: Collection[str] = ()) -> Weights:
    """Fit on every other log. With no other log, there is nothing to hold out."""
    return fit_weights([each for each in examples if each.log != dataset.name] or examples, dropped)


def cross_validate(
    datasets: Sequence[Dataset], examples: Sequence[Example], dropped: Collection[str] = ()
) -> dict[bool, list[Answer]]:
    """Answer each log with weights fitted on the others, from the request alone (False) and with its terms (True)."""
    answers: dict[bool, list[Answer]] = {False: [], True: []}
    for dataset in datasets:
        weights = held_out_weights(dataset, examples, dropped)
        for with_terms, found in answers.items():
            found += answer_all(dataset, with_terms, weights)
    return answers
