"""What each signal is worth: take it away, fit again, and answer each log with the weights of the others."""

from collections.abc import Iterator, Sequence
from typing import Any
from unittest.mock import patch

from adrscout.search import query, retrieve
from adrscout.search.weights import WEIGHTS
from benchmarks.data.datasets import Dataset
from benchmarks.fit.examples import training_examples
from benchmarks.fit.training import leaving_out
from benchmarks.output import Row
from benchmarks.quality.measures import RECALL, VERDICT, rate
from benchmarks.quality.tables import WeightsFor, own_answers


def ablate(datasets: Sequence[Dataset], merged: Sequence[Dataset]) -> Iterator[Row]:
    def row(without: str, weights_for: WeightsFor) -> Row:
        answers = own_answers(datasets, weights_for)
        return {"without": without} | {name: rate(measure, answers) for name, measure in (RECALL | VERDICT).items()}

    examples = training_examples(datasets, merged)
    yield row("nothing", leaving_out(examples))
    for signal in [*WEIGHTS.nearness, *WEIGHTS.stance]:
        if signal != "base":
            yield row(signal, leaving_out(examples, [signal]))
    for name, switch in _switches().items():
        with switch:
            yield row(name, leaving_out(training_examples(datasets, merged)))


def _switches() -> dict[str, Any]:
    bridges = [kind for kind in query.TRUST if kind != "project glossary"]
    switches: dict[str, Any] = {f"{kind} matches": patch.dict(query.TRUST, {kind: 0.0}) for kind in bridges}
    return switches | {"retrieval by claim names": patch.object(retrieve, "_NAME_BOOST", 0.0)}
