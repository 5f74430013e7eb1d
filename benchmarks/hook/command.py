"""`python -m benchmarks hook`: each labelled request as the first prompt of a conversation, through the whole hook."""

import argparse
import json
import re
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from adrscout import Scout
from adrscout.agents.hook.answer import answer
from benchmarks.data.datasets import Dataset, Request, add_dataset_options, load_datasets
from benchmarks.output import Row, publish

_NAMED_RECORD = re.compile(r"(?m)^(?:conflict|-) (.+?):\d+(?: \||$)")


class Outcome(NamedTuple):
    log: str
    request: Request
    context: str

    @property
    def is_shown(self) -> bool:
        return any(map(self.request.is_target, _NAMED_RECORD.findall(self.context)))


def configure(parser: argparse.ArgumentParser) -> None:
    add_dataset_options(parser)


def outcomes_of(dataset: Dataset) -> list[Outcome]:
    with tempfile.TemporaryDirectory() as root:
        _copy_as_repository(dataset.folders, Path(root))
        Scout(start=root).list()  # the hook does not wait for ever for a first index
        return [Outcome(dataset.name, request, _context(request, root)) for request in dataset.requests]


def _copy_as_repository(folders: Sequence[Path], root: Path) -> None:
    """Paths take up room in the hook's answer, so each log keeps the last two names of its own."""
    places = [Path(*folder.resolve().parts[-2:]) for folder in folders]
    for folder, place in zip(folders, places, strict=True):
        (root / place).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if folder.is_dir() else shutil.copy)(folder, root / place)
    (root / ".adrscout.toml").write_text(f"dirs = {json.dumps([each.as_posix() for each in places])}", "utf-8")


def _context(request: Request, root: str) -> str:
    """With no session id, the hook remembers nothing from one request to the next."""
    output = answer({"hook_event_name": "UserPromptSubmit", "cwd": root, "prompt": request.request}, "claude")
    return str(output.get("hookSpecificOutput", {}).get("additionalContext", ""))


def row_of(name: str, outcomes: Sequence[Outcome]) -> Row:
    shown = [each.is_shown for each in outcomes if each.request.expect == "conflict"]
    silent = [not each.context for each in outcomes if each.request.kind == "unrelated"]
    answers = [each.context for each in outcomes if each.context]
    return {
        "log": name,
        "conflicting": len(shown),
        "shown": fmean(shown) if shown else None,
        "unrelated": len(silent),
        "silent": fmean(silent) if silent else None,
        "answers": len(answers),
        "with something left out": sum("more did not fit" in each for each in answers),
        "mean characters": round(fmean(map(len, answers))) if answers else None,
        "most characters": max(map(len, answers), default=None),
    }


def run(arguments: argparse.Namespace) -> None:
    by_log = {dataset.name: outcomes_of(dataset) for dataset in load_datasets(arguments)}
    everything = [outcome for outcomes in by_log.values() for outcome in outcomes]
    rows = [row_of(name, outcomes) for name, outcomes in (by_log | {"all": everything}).items()]
    missed = [each.request.id for each in everything if each.request.expect == "conflict" and not each.is_shown]
    publish(arguments.out, "hook", {"The hook on a first prompt": rows}, {"missed": missed})
