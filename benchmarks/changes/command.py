"""Verdicts on labelled diffs and commands, alarms on real merged diffs, and the time that a long diff takes."""

import argparse
import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from adrscout import AdrscoutError, Scout
from benchmarks.data.datasets import Request, log_folders
from benchmarks.output import Row, publish
from benchmarks.quality.measures import VERDICT, Answer, Measure, with_intervals

_LONG_DIFF_LINES = (5_000, 50_000)


def _verdict_on_clear(answer: Answer, *verdicts: str) -> bool | None:
    return answer.report.verdict in verdicts if answer.report and answer.request.expect == "clear" else None


ON_CLEAR: dict[str, Measure] = {
    "false": lambda answer: _verdict_on_clear(answer, "conflict"),
    "chatter": lambda answer: _verdict_on_clear(answer, "conflict", "lifted", "related"),
}
MEASURES: dict[str, Measure] = {"caught": VERDICT["coverage"], "named": VERDICT["named"], **ON_CLEAR}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--data", type=Path, required=True, help="a folder with logs/NAME/, changes/NAME.jsonl and merged/NAME.jsonl")
    add("--only", action="append", metavar="NAME", help="just this log; repeatable")


def run(arguments: argparse.Namespace) -> None:
    labelled = list(answers(arguments.data, "changes", arguments.only))
    merged = list(answers(arguments.data, "merged", arguments.only))
    if not labelled and not merged:
        raise AdrscoutError(f"no matching changes/NAME.jsonl or merged/NAME.jsonl in {arguments.data}")
    as_requests = list(answers(arguments.data, "changes", arguments.only, as_request=True))
    tables = {
        "Labelled changes": _by("log", labelled, MEASURES),
        "Baseline: the same text, checked as a request": _by("log", as_requests, MEASURES)[-1:],
        "By kind": _by("kind", labelled, MEASURES),
        "Merged diffs": _by("log", merged, ON_CLEAR),
        "Long diffs, in CPU seconds": list(_long_diffs(arguments.data, merged)),
    }
    details = [{"id": each.request.id, "verdict": each.report and each.report.verdict} for each in labelled + merged]
    publish(arguments.out, "changes", tables, details)


def answers(data: Path, folder: str, only: list[str] | None = None, as_request: bool = False) -> Iterator[Answer]:
    for file in sorted((data / folder).glob("*.jsonl")):
        if only and file.stem not in only:
            continue
        scout = _scout(data, file.stem)
        rows = [json.loads(line) for line in file.read_text("utf-8").split("\n") if line.strip()]
        for change in (_as_request(row) for row in rows if row.get("change") or row.get("diff")):
            check = {"command": scout.check_command, "diff": scout.check_diff}[change.style]
            report = scout.check(change.request) if as_request else check(change.request)
            yield Answer(file.stem, change, [each.path for each in report.findings], report)


def _scout(data: Path, name: str) -> Scout:
    """It starts in the log's own folder, so that no other repository's dependencies count."""
    log = data.resolve() / "logs" / name
    return Scout(log_folders(log), start=log)


def _as_request(row: dict[str, Any]) -> Request:
    """A merged commit has no label, and is taken to be harmless."""
    return Request(
        id=row.get("id") or row["commit"],
        request=row.get("change") or row["diff"],
        lang="en",
        kind=row.get("kind", "merged"),
        style=row.get("form", "diff"),
        expect=row.get("expect", "clear"),
        targets=row.get("targets", []),
    )


def _by(facet: str, found: list[Answer], measures: dict[str, Measure]) -> list[Row]:
    groups: dict[str, list[Answer]] = {}
    for answer in found:
        groups.setdefault(answer.log if facet == "log" else answer.request.kind, []).append(answer)
    rows = [*sorted(groups.items()), ("all", found)] if found else []
    return [{facet: name} | with_intervals(measures, some) for name, some in rows]


def _long_diffs(data: Path, merged: list[Answer]) -> Iterator[Row]:
    """Join a log's merged diffs, over again if need be, and check them on a warm index."""
    for name in sorted({each.log for each in merged}):
        lines = [line for each in merged if each.log == name for line in each.request.request.split("\n")]
        row: dict[str, object] = {"log": name}
        for count in _LONG_DIFF_LINES:
            diff = "\n".join((lines * (count // len(lines) + 1))[:count])
            started = time.process_time()
            _scout(data, name).check_diff(diff)
            row[f"{count:,} lines"] = time.process_time() - started
        yield row
