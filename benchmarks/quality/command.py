"""Every measure with the shipped weights, beside the baselines."""

import argparse

from adrscout.search.weights import WEIGHTS
from benchmarks.data.datasets import Dataset, add_dataset_options, load_datasets
from benchmarks.output import Row, publish
from benchmarks.quality.answers import INPUTS, answer_all
from benchmarks.quality.baselines import baseline_answers
from benchmarks.quality.measures import RECALL, with_intervals
from benchmarks.quality.tables import verdict_tables


def configure(parser: argparse.ArgumentParser) -> None:
    add_dataset_options(parser)


def run(arguments: argparse.Namespace) -> None:
    datasets = load_datasets(arguments)
    recall = [row for dataset in datasets for row in _beside_baselines(dataset)]
    publish(arguments.out, "quality", {"Recall": recall} | verdict_tables(datasets, lambda _: WEIGHTS, arguments))


def _beside_baselines(dataset: Dataset) -> list[Row]:
    methods = baseline_answers(dataset)
    for with_terms, name in INPUTS.items():
        methods["adrscout", name] = answer_all(dataset, with_terms)
    return [
        {"log": dataset.name, "method": method, "input": name} | with_intervals(RECALL, answers)
        for (method, name), answers in methods.items()
        if answers
    ]
