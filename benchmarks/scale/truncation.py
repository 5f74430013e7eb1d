"""How often `grep -ril | sort | head` loses the record that rules against a request."""

import argparse
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from adrscout.cli.options import positive
from benchmarks.data.datasets import Request, add_dataset_options, load_datasets
from benchmarks.data.growing import Entry, GrowingLog
from benchmarks.output import Row, publish
from benchmarks.scale.searches import HEAD, NAMINGS, Search, Searcher, median_of, recall
from benchmarks.scale.truncation_plot import Outcome, plot
from corpora.vocabulary import words_of

CUTS = (10, 20, HEAD)


def configure(parser: argparse.ArgumentParser) -> None:
    add_dataset_options(parser)
    add = parser.add_argument
    default = " (default: %(default)s)"
    add("--size", type=positive, default=391, help="records in the log, measured beside its own size" + default)
    add("--pattern", default="pnpm|vitest|bun|runtime", help="the single case: its grep -E pattern" + default)
    add("--target", default="*bun-not-adopted*", metavar="GLOB", help="its record" + default)
    add("--request", default="Move the runtime and the tests to Bun", help="its request" + default)
    add("--most", type=positive, default=5000, metavar="N", help="stop growing its log here" + default)


def run(arguments: argparse.Namespace) -> None:
    tables: dict[str, list[Row]] = {}
    outcomes = []
    for dataset in load_datasets(arguments):
        log = GrowingLog(dataset, arguments.seed)
        with tempfile.TemporaryDirectory() as scratch:
            searcher = Searcher(Path(scratch))
            surveys = {size: _survey(log, size, searcher) for size in sorted({len(log.real), arguments.size})}
            steps = list(_follow_case(log, searcher, arguments))
        title = f"{log.name}, {len(log.requests)} conflicting requests"
        tables[f"grep: {title}"], tables[f"adrscout: {title}"] = _summaries(log, surveys)
        tables[f"`{arguments.pattern}` on {log.name}"] = [step for step in steps if step["why shown"]]
        outcomes.append(Outcome(log.name, arguments.size, surveys[arguments.size], arguments.pattern, steps))
    details = {
        each.log: {
            "case": each.steps,
            "positions": {", ".join(key): [one.position for one in some] for key, some in each.searches.items()},
        }
        for each in outcomes
    }
    publish(arguments.out, "truncation", tables, {"seed": arguments.seed, "request": arguments.request, **details})
    plot(outcomes, arguments.out / "truncation.png")


def broad_terms(request: Request) -> list[str]:
    """Widen a careful pattern as a hurried caller does: each word of a phrase becomes a term of its own."""
    words = [word for term in request.terms for word in words_of(term) if len(word.encode()) > 2]
    return list(dict.fromkeys([*request.terms, *words]))


Survey = dict[tuple[str, str], list[Search]]
"""Each request's search, by its terms and by the naming that grep saw, or "adrscout"."""


def _survey(log: GrowingLog, size: int, searcher: Searcher) -> Survey:
    survey: Survey = defaultdict(list)
    for requests, entries in log.samples(size):
        searcher.hold(entries)
        for request in requests:
            targets = log.targets([request])
            survey["none", "adrscout"].append(searcher.check(request.request, [], targets))
            for kind, terms in (("careful", request.terms), ("broad", broad_terms(request))):
                survey[kind, "adrscout"].append(searcher.check(request.request, terms, targets))
                for naming in NAMINGS:
                    survey[kind, naming].append(searcher.grep(naming, terms, targets))
    return survey


def _summaries(log: GrowingLog, surveys: dict[int, Survey]) -> tuple[list[Row], list[Row]]:
    greps: list[Row] = []
    checks: list[Row] = []
    for size, survey in surveys.items():
        for (kind, method), searches in survey.items():
            row = {"records": size, "generated": log.generated_in(size), "terms": kind}
            position = median_of(searches, lambda search: search.position)
            printed = {"median bytes": median_of(searches, lambda search: search.bytes)}
            if method in NAMINGS:
                row |= {"files": method, "median matches": median_of(searches, lambda search: search.matches)}
                recalls = {f"head -{cut}": recall(searches, cut) for cut in CUTS} | {"uncut": recall(searches)}
                greps.append({**row, "median position": position, **recalls, **printed})
            else:
                recalls = {f"hit@{depth}": recall(searches, depth) for depth in (1, 3, 5)}
                checks.append({**row, "median rank": position, **recalls, **printed})
    return greps, checks


def _follow_case(log: GrowingLog, searcher: Searcher, arguments: argparse.Namespace) -> Iterator[dict[str, Any]]:
    """Grow the log by tenths until `head` has lost the target under each naming."""
    targets = {entry for entry in log.real if fnmatch(entry.name, arguments.target)}
    if not targets:
        print(f"{log.name} has no record {arguments.target}, so the single case is left out", file=sys.stderr)
        return
    marked = {len(log.real): "the log's own size", arguments.size: "the size asked for"}
    sizes = [len(log.real)]
    while sizes[-1] < arguments.most:
        sizes.append(min(arguments.most, sizes[-1] + max(1, sizes[-1] // 10)))
    lost: set[str] = set()
    for size in sorted({*sizes, *marked}):
        if len(lost) == len(NAMINGS) and size not in marked:
            continue
        searcher.hold(log.entries(size, targets))
        for naming in NAMINGS:
            found = searcher.grep(naming, [arguments.pattern], targets, regex=True)
            why = [marked[size]] if size in marked else []
            if naming not in lost and not recall([found], HEAD):
                lost.add(naming)
                why.append(f"first lost by head -{HEAD}")
            elif naming not in lost and size == sizes[-1]:
                why.append("never lost")
            step = {"records": size, "generated": log.generated_in(size), "files": naming, "why shown": "; ".join(why)}
            step |= {"matches": found.matches, "position": found.position, "grep bytes": found.bytes}
            yield step | (_check_case(searcher, arguments, targets) if why else {})


def _check_case(searcher: Searcher, arguments: argparse.Namespace, targets: set[Entry]) -> dict[str, int | None]:
    alone = searcher.check(arguments.request, [], targets)
    helped = searcher.check(arguments.request, arguments.pattern.split("|"), targets)
    return {"adrscout rank": alone.position, "with the pattern's words": helped.position, "adrscout bytes": alone.bytes}
