"""Every measure with the shipped weights, by log, style and kind, beside the baselines."""

import argparse

from benchmarks.data.datasets import add_dataset_options, load_datasets
from benchmarks.fit.ablation import ablate
from benchmarks.output import Row, publish
from benchmarks.quality.answers import INPUTS, answer_all
from benchmarks.quality.baselines import baseline_answers
from benchmarks.quality.measures import LIFTS, RECALL, VERDICT, Answer, with_intervals


def configure(parser: argparse.ArgumentParser) -> None:
    add_dataset_options(parser)
    parser.add_argument(
        "--no-ablation", action="store_true", help="leave out the ablation, which takes most of the time"
    )


def run(arguments: argparse.Namespace) -> None:
    datasets = load_datasets(arguments)
    recall: list[Row] = []
    own: dict[str, list[Answer]] = {name: [] for name in INPUTS.values()}
    for dataset in datasets:
        methods = baseline_answers(dataset)
        for with_terms, name in INPUTS.items():
            methods["adrscout", name] = answer_all(dataset, with_terms)
            own[name] += methods["adrscout", name]
        recall += [
            {"log": dataset.name, "method": method, "input": name} | with_intervals(RECALL, answers)
            for (method, name), answers in methods.items()
        ]
    tables: dict[str, list[Row]] = {
        "Recall": recall,
        "Verdict": [{"input": name} | with_intervals(VERDICT, answers) for name, answers in own.items()],
        "Lifted rejections": [{"input": name} | with_intervals(LIFTS, answers) for name, answers in own.items()],
        **{f"By {facet}": _by(facet, own) for facet in ("log", "style", "kind")},
        "Ablation, each log left out": [] if arguments.no_ablation else list(ablate(datasets)),
    }
    details = [
        {"id": each.request.id, "input": name, "verdict": each.report and each.report.verdict, "hit@3": each.hit(3)}
        for name, answers in own.items()
        for each in answers
    ]
    publish(arguments.out, "quality", tables, details)


def _by(facet: str, own: dict[str, list[Answer]]) -> list[Row]:
    groups: dict[tuple[str, str], list[Answer]] = {}
    for name, answers in own.items():
        for answer in answers:
            groups.setdefault((answer.log if facet == "log" else getattr(answer.request, facet), name), []).append(
                answer
            )
    return [
        {facet: value, "input": name} | with_intervals(RECALL | VERDICT, groups[value, name])
        for value, name in sorted(groups)
    ]
