"""How well logs are read, against the labels in logs/NAME/truth.jsonl and rejections/NAME.jsonl."""

import argparse
import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from adrscout import AdrscoutError, Record, Scout
from benchmarks.data.datasets import log_folders
from benchmarks.output import Row, publish
from benchmarks.quality.rejections import score_rejections, share

MEASURES = ("records found", "status", "successors", "rejected options", "winners called rejected")


class Mention(BaseModel):
    line: int
    also: list[int] = []

    def lines(self) -> list[int]:
        return [self.line, *self.also]


class Label(BaseModel):
    path: str
    line: int | None = None
    record: bool
    sure: bool
    status: str | None = None
    superseded_by: list[str] = []
    rejected_options: list[Mention] = []
    chosen_options: list[Mention] = []


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, required=True, help="a folder with logs/NAME/SOURCE.json and truth.jsonl")
    parser.add_argument("--only", action="append", metavar="NAME", help="just this log; repeatable")


def run(arguments: argparse.Namespace) -> None:
    logs = [file.parent.resolve() for file in sorted(arguments.data.glob("logs/*/truth.jsonl"))]
    if not logs:
        raise AdrscoutError(f"no logs/NAME/truth.jsonl in {arguments.data}")
    outcomes = {log.name: list(_score_log(log)) for log in logs if log.name in (arguments.only or [log.name])}
    outcomes["total"] = [each for some in outcomes.values() for each in some]
    errors = [f"{measure}: {place}" for measure, yes, place in outcomes["total"] if yes == (measure == MEASURES[-1])]
    rejection_rows, rejection_errors = score_rejections(arguments.data, arguments.only)
    tables = {"Reading": [_row(name, some) for name, some in outcomes.items()], "Rejections": rejection_rows}
    publish(arguments.out, "reading", tables, errors + rejection_errors)


def _row(name: str, outcomes: list[tuple[str, bool, str]]) -> Row:
    marks = defaultdict(list)
    for measure, yes, _ in outcomes:
        marks[measure].append(yes)
    return {"log": name} | {measure: share(marks[measure]) for measure in MEASURES}


def _score_log(log: Path) -> Iterator[tuple[str, bool, str]]:
    scout = Scout(log_folders(log))
    listed: dict[str, list[Record]] = defaultdict(list)
    for each in scout.list().records:
        listed[os.path.abspath(each.path)].append(each)
        for twin in each.translations:
            listed[os.path.abspath(twin)].append(scout.record(twin))
    for line in (log / "truth.jsonl").read_text("utf-8").splitlines():
        label = Label.model_validate_json(line)
        if label.sure:
            record = next((each for each in listed[str(log / label.path)] if label.line in (None, each.line)), None)
            yield from ((measure, yes, f"{log.name}/{label.path}") for measure, yes in _score(label, record, log))


def _score(label: Label, record: Record | None, log: Path) -> Iterator[tuple[str, bool]]:
    yield "records found", label.record == (record is not None)
    if not label.record:
        return
    yield "status", record is not None and record.status == label.status
    successors = [os.path.abspath(path) for path in record.superseded_by] if record else []
    for path in label.superseded_by:
        yield "successors", str(log / path) in successors
    options = record.options if record else ()
    lost = [option.line for option in options if option.outcome in ("rejected", "deferred")]
    for mention in label.rejected_options:
        yield "rejected options", any(abs(line - found) <= 1 for line in mention.lines() for found in lost)
    shared = {line for mention in label.rejected_options for line in mention.lines()}
    rejected = {option.line for option in options if option.outcome == "rejected"} - shared
    for mention in label.chosen_options:
        yield "winners called rejected", not rejected.isdisjoint(mention.lines())
