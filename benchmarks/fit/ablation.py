"""What each signal is worth: take it away, fit again, and cross-validate."""

from collections.abc import Iterator, Sequence
from math import log
from statistics import fmean
from typing import Any
from unittest.mock import patch

from adrscout.search import query, retrieve
from adrscout.search.weights import WEIGHTS
from benchmarks.data.datasets import Dataset
from benchmarks.fit.training import cross_validate, training_examples
from benchmarks.output import Row
from benchmarks.quality.measures import RECALL, VERDICT, Answer, rate


def ablate(datasets: Sequence[Dataset]) -> Iterator[Row]:
    examples = training_examples(datasets)
    yield _row("nothing", cross_validate(datasets, examples))
    for signal in [*WEIGHTS.nearness, *(name for name in WEIGHTS.stance if name != "base")]:
        yield _row(signal, cross_validate(datasets, examples, [signal]))
    switches: dict[str, Any] = {
        f"{kind} matches": patch.dict(query.TRUST, {kind: 0.0}) for kind in query.TRUST if kind != "project glossary"
    }
    for name, switch in [*switches.items(), ("retrieval by claim names", patch.object(retrieve, "_NAME_BOOST", 0.0))]:
        with switch:
            yield _row(name, cross_validate(datasets, training_examples(datasets)))


def _row(without: str, answers: dict[bool, list[Answer]]) -> Row:
    alone, with_terms = answers[False], answers[True]
    return {
        "without": without,
        "MRR": _reciprocal_rank(alone),
        "MRR, terms": _reciprocal_rank(with_terms),
        "log loss": _log_loss(alone),
    } | {name: rate(measure, alone) for name, measure in (RECALL | VERDICT).items()}


def _reciprocal_rank(answers: list[Answer]) -> float:
    conflicts = [each for each in answers if each.request.expect == "conflict"]
    return fmean(next((1 / depth for depth in range(1, 6) if each.hit(depth)), 0.0) for each in conflicts)


def _log_loss(answers: list[Answer]) -> float:
    """How badly the first score foretells a target among the first three. Unlike the verdict, it has no threshold."""
    scored = [(each.report.findings[0].score, each.hit(3)) for each in answers if each.report and each.report.findings]
    return -fmean(log(max(1e-4, score if hit else 1 - score)) for score, hit in scored)
