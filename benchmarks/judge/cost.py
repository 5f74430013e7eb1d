"""What the brief costs, beside what an agent reads when it greps."""

import os
from pathlib import Path
from statistics import median

from adrscout import Scout
from adrscout.system.textfile import read_text
from benchmarks.data.datasets import Dataset, Request
from benchmarks.output import Row
from benchmarks.quality.grep import grep_files

_HEAD = 60


def cost_row(dataset: Dataset) -> Row:
    brief = Scout(dataset.folders).brief()
    grepped = [_grep_cost(dataset, each) for each in dataset.requests if each.terms and each.expect == "conflict"]
    return {
        "log": dataset.name,
        "records in the brief": len(brief.entries),
        "left out": brief.omitted,
        "brief": len(brief.text),
        "grep and the files up to the target, median": round(median(grepped)) if grepped else None,
    }


def _grep_cost(dataset: Dataset, request: Request) -> int:
    """Count the listing, and its files in order until the target has been read."""
    listed = grep_files(dataset.folders, request.terms)[:_HEAD]
    base = Path(os.path.commonpath(dataset.folders)).parent
    cost = sum(len(str(path.relative_to(base))) + 1 for path in listed)
    for path in listed:
        cost += len(read_text(str(path)))
        if request.is_target(path):
            break
    return cost
