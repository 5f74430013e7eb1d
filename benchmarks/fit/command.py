"""Fit the weights, and report them cross-validated."""

import argparse
import json
from pathlib import Path

from adrscout.search.weights import WEIGHTS_PATH
from benchmarks.data.datasets import add_dataset_options, load_datasets
from benchmarks.fit.training import cross_validate, fit_weights, held_out_weights, small_logs, training_examples
from benchmarks.output import Row, publish
from benchmarks.quality.answers import INPUTS, answer_all
from benchmarks.quality.measures import RECALL, VERDICT, with_intervals


def configure(parser: argparse.ArgumentParser) -> None:
    add_dataset_options(parser)
    parser.add_argument("--write", action="store_true", help="replace the weights that adrscout ships")


def run(arguments: argparse.Namespace) -> None:
    datasets = load_datasets(arguments)
    examples = training_examples(datasets)
    answers = cross_validate(datasets, examples)
    recall: list[Row] = [
        {"log": dataset.name, "input": name}
        | with_intervals(RECALL, [a for a in answers[with_terms] if a.log == dataset.name])
        for dataset in datasets
        for with_terms, name in INPUTS.items()
    ]
    verdict: list[Row] = [
        {"logs": "whole", "input": name} | with_intervals(VERDICT, answers[key]) for key, name in INPUTS.items()
    ]
    held_out = [(dataset, held_out_weights(dataset, examples)) for dataset in datasets]
    for size in (3, 12):
        tiny = [
            (log, weights) for dataset, weights in held_out for log in small_logs(dataset, size, 8, arguments.seed + 1)
        ]
        found = [answer for log, weights in tiny for answer in answer_all(log, False, weights)]
        verdict.append({"logs": f"{size} records", "input": "request"} | with_intervals(VERDICT, found))
    weights = fit_weights(examples)
    fitted: list[Row] = [
        {"signal": name, "weight": weight} for name, weight in (weights.nearness | weights.stance).items()
    ]
    how = "each log left out" if {each.log for each in examples} - {datasets[0].name} else "fitted on this same log"
    publish(
        arguments.out, "fit", {f"Recall, {how}": recall, f"Verdict, {how}": verdict, "Weights from all logs": fitted}
    )
    if arguments.write:
        Path(WEIGHTS_PATH).write_text(json.dumps(weights._asdict(), indent=2) + "\n", "ascii")
