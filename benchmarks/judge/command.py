"""Precision and coverage with a model as the judge, one request at a time."""

import argparse
import contextlib
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from adrscout import JudgeError, Scout
from adrscout.cli.options import positive
from adrscout.judging.model.command import CommandJudge
from adrscout.model import Ask
from benchmarks.data.datasets import Dataset, Request, add_dataset_options, load_datasets
from benchmarks.judge.cost import cost_row
from benchmarks.judge.exchange import FileExchange, UnansweredError
from benchmarks.judge.methods import METHODS, Outcome
from benchmarks.output import publish
from benchmarks.quality.measures import wilson

_BASE_RATE = 0.1


class Trial(NamedTuple):
    request: Request
    outcome: Outcome

    @property
    def is_right_alarm(self) -> bool:
        return any(map(self.request.is_target, self.outcome.conflicts[:1]))


def configure(parser: argparse.ArgumentParser) -> None:
    add_dataset_options(parser)
    model = parser.add_mutually_exclusive_group().add_argument
    model("--command", help="the judge, as in ADRSCOUT_JUDGE_COMMAND; with no model, only what is offered is measured")
    model("--files", type=Path, metavar="DIR", help="write LOG/NAME.prompt.txt here, and score each NAME.answer.txt")
    parser.add_argument("--method", choices=METHODS, default="judge", help="what the model is shown (default: judge)")
    parser.add_argument("--sample", type=positive, metavar="N", help="at most this many requests of each log")


def run(arguments: argparse.Namespace) -> None:
    datasets = load_datasets(arguments)
    has_model = bool(arguments.command or arguments.files)
    trials = {dataset.name: _try(dataset, arguments) for dataset in datasets}
    trials["all"] = [each for some in trials.values() for each in some]
    rows = [
        {"log": name} | _offered(some) | (_judged(some) if has_model else {}) for name, some in trials.items() if some
    ]
    details = [{"id": each.request.id, "conflicts": each.outcome.conflicts} for each in trials["all"]]
    costs = list(map(cost_row, datasets)) if arguments.method == "brief" else []
    publish(arguments.out, arguments.method, {"Requests": rows, "Cost in characters": costs}, details)


def _try(dataset: Dataset, arguments: argparse.Namespace) -> list[Trial]:
    requests = [each for each in dataset.requests if each.expect != "lifted"]
    requests = Random(arguments.seed).sample(requests, min(len(requests), arguments.sample or len(requests)))
    scout, ask = Scout(dataset.folders), _model(dataset, arguments)
    trials = []
    for request in requests:
        try:
            with contextlib.suppress(UnansweredError):
                trials.append(Trial(request, METHODS[arguments.method](scout, request.request, ask)))
        except JudgeError as error:
            if not isinstance(error.__cause__, UnansweredError):
                raise
    if len(trials) < len(requests):
        print(f"{dataset.name}: {len(requests) - len(trials)} prompts await an answer in {arguments.files}")
    return trials


def _model(dataset: Dataset, arguments: argparse.Namespace) -> Ask:
    if arguments.files:
        return FileExchange(arguments.files / dataset.name)
    return CommandJudge(arguments.command) if arguments.command else lambda _: '{"conflicts": []}'


def _offered(trials: Sequence[Trial]) -> dict[str, object]:
    conflicts = [each for each in trials if each.request.expect == "conflict"]
    return {
        "characters, median": round(median(each.outcome.characters for each in trials)),
        "target offered": _share([any(map(each.request.is_target, each.outcome.offered)) for each in conflicts]),
    }


def _judged(trials: Sequence[Trial]) -> dict[str, object]:
    conflicts = [each for each in trials if each.request.expect == "conflict"]
    false_alarms = [bool(each.outcome.conflicts) for each in trials if each.request.expect == "clear"]
    return {
        "precision": _share([each.is_right_alarm for each in trials if each.outcome.conflicts]),
        "coverage": _share([any(map(each.request.is_target, each.outcome.conflicts)) for each in conflicts]),
        "false": _share(false_alarms),
        "alarms that are false, at 1 in 10": _false_at_base_rate(conflicts, false_alarms),
    }


def _false_at_base_rate(conflicts: Sequence[Trial], false_alarms: Sequence[bool]) -> float | None:
    if not (conflicts and false_alarms):
        return None
    true = _BASE_RATE * sum(bool(each.outcome.conflicts) for each in conflicts) / len(conflicts)
    false = (1 - _BASE_RATE) * sum(false_alarms) / len(false_alarms)
    return false / (true + false) if true + false else None


def _share(marks: Sequence[bool]) -> str | None:
    if not marks:
        return None
    low, high = wilson(sum(marks), len(marks))
    return f"{sum(marks) / len(marks):.2f} ({low:.2f}-{high:.2f}; {sum(marks)} of {len(marks)})"
