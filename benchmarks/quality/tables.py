"""The tables that `quality` and `fit` share. They differ in the weights that answer each log."""

import argparse
from collections.abc import Callable, Sequence
from itertools import groupby

from adrscout.search.weights import Weights
from benchmarks.data.datasets import Dataset, held_out_datasets, merged_datasets
from benchmarks.output import Row
from benchmarks.quality.answers import INPUTS, answer_all
from benchmarks.quality.documents import document_answers
from benchmarks.quality.measures import (
    HARMLESS,
    HOOK,
    LIFTS,
    RECALL,
    VERDICT,
    Answer,
    Measure,
    false_alarm_share,
    with_intervals,
)

WeightsFor = Callable[[str], Weights]
"""Gives the weights to answer a log with, by its name."""


def own_answers(datasets: Sequence[Dataset], weights_for: WeightsFor, with_terms: bool = False) -> list[Answer]:
    return [answer for each in datasets for answer in answer_all(each, with_terms, weights_for(each.name))]


def verdict_tables(
    datasets: Sequence[Dataset], weights_for: WeightsFor, arguments: argparse.Namespace
) -> dict[str, list[Row]]:
    by_input = {name: own_answers(datasets, weights_for, with_terms) for with_terms, name in INPUTS.items()}
    alone = by_input[INPUTS[False]]
    by_input["request, held-out logs"] = own_answers(held_out_datasets(arguments), weights_for)
    merged = own_answers(merged_datasets(arguments), weights_for)
    documents = [
        answer for each in datasets for answer in document_answers(each, weights_for(each.name), arguments.seed)
    ]
    verdicts: list[Row] = [
        {**row, "false alarms at one in ten": false_alarm_share(by_input[str(row["input"])])}
        for row in _rows("input", by_input, VERDICT)
    ]
    return {
        "Finding": _rows("input", by_input, RECALL | HOOK),
        "Verdict": verdicts,
        "Merged commits": _rows("log", _grouped(merged, lambda each: each.log) | {"all": merged}, HARMLESS),
        "Documents": _rows(
            "document",
            _grouped(documents, lambda each: each.request.kind),
            {name: VERDICT[name] for name in ("false", "coverage", "named")},
        ),
        "Lifted rejections": _rows("input", by_input, LIFTS),
        "By log": _rows("log", _grouped(alone, lambda each: each.log), RECALL | VERDICT),
        "By style": _rows("style", _grouped(alone, lambda each: each.request.style), RECALL | VERDICT),
        "By kind": _rows("kind", _grouped(alone, lambda each: each.request.kind), RECALL | VERDICT),
    }


def _grouped(answers: list[Answer], key: Callable[[Answer], str]) -> dict[str, list[Answer]]:
    return {name: list(group) for name, group in groupby(sorted(answers, key=key), key)}


def _rows(heading: str, groups: dict[str, list[Answer]], measures: dict[str, Measure]) -> list[Row]:
    return [{heading: name} | with_intervals(measures, answers) for name, answers in groups.items() if answers]
