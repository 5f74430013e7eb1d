"""Fit the weights, and report every measure with each log left out of the fit in turn."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from adrscout.search.weights import WEIGHTS_PATH
from benchmarks.data.datasets import Dataset, add_dataset_options, load_datasets, merged_datasets
from benchmarks.fit.ablation import ablate
from benchmarks.fit.examples import small_logs, training_examples
from benchmarks.fit.training import fit_weights, leaving_out
from benchmarks.output import Row, publish
from benchmarks.quality.measures import VERDICT, with_intervals
from benchmarks.quality.tables import WeightsFor, own_answers, verdict_tables

_SMALL_SIZES = (3, 12)
_SMALL_LOGS_PER_SIZE = 6


def configure(parser: argparse.ArgumentParser) -> None:
    add_dataset_options(parser)
    parser.add_argument("--write", action="store_true", help="replace the weights that adrscout ships")
    parser.add_argument("--ablation", action="store_true", help="also fit without each signal, which is slow")


def run(arguments: argparse.Namespace) -> None:
    datasets, merged = load_datasets(arguments), merged_datasets(arguments)
    examples = training_examples(datasets, merged)
    weights_for = leaving_out(examples)
    weights = fit_weights(examples)
    tables = verdict_tables(datasets, weights_for, arguments)
    tables["Small logs"] = [_on_small_logs(datasets, size, weights_for, arguments.seed) for size in _SMALL_SIZES]
    tables["Ablation"] = list(ablate(datasets, merged)) if arguments.ablation else []
    signals = weights.nearness | weights.stance
    tables["Weights from all logs"] = [{"signal": name, "weight": weight} for name, weight in signals.items()]
    publish(arguments.out, "fit", tables)
    if arguments.write:
        Path(WEIGHTS_PATH).write_text(json.dumps(weights._asdict(), indent=2) + "\n", "ascii")


def _on_small_logs(datasets: Sequence[Dataset], size: int, weights_for: WeightsFor, seed: int) -> Row:
    logs = [log for each in datasets for log in small_logs(each, size, _SMALL_LOGS_PER_SIZE, seed)]
    return {"records": size} | with_intervals(VERDICT, own_answers(logs, weights_for))
