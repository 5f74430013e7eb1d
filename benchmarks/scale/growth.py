"""Recall, rank, output size and time as a log grows."""

import argparse
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import Any

from adrscout.cli.options import positive
from adrscout.scout import DEFAULT_LIMIT
from benchmarks.data.datasets import add_dataset_options, load_datasets
from benchmarks.data.growing import GrowingLog
from benchmarks.output import publish
from benchmarks.scale import plots
from benchmarks.scale.searches import HEAD, NAMINGS, Search, Searcher, median_of, recall
from benchmarks.speed import timing

SIZES = (50, 263, 391, 1000, 10_000)
_GREPS = {f"grep | head -{HEAD}, {naming}": naming for naming in NAMINGS}
_ALONE, _WITH_TERMS = "adrscout, request alone", "adrscout, request and terms"
_PANELS = {
    "recall": f"Target shown (grep: {HEAD} paths; adrscout: {DEFAULT_LIMIT} findings)",
    "hit@3": "Target among the first 3",
    "median bytes": "Bytes printed, median",
    "median ms": "Milliseconds, median (adrscout in process)",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add_dataset_options(parser)
    parser.add_argument("--sizes", type=positive, nargs="+", default=SIZES, metavar="N", help="(default: %(default)s)")


def run(arguments: argparse.Namespace) -> None:
    tables: dict[str, list[dict[str, Any]]] = {}
    positions = {}
    for dataset in load_datasets(arguments):
        log = GrowingLog(dataset, arguments.seed)
        rows = tables[f"Growth of {log.name}, {len(log.requests)} conflicting requests"] = []
        with tempfile.TemporaryDirectory() as scratch:
            searcher = Searcher(Path(scratch))
            for size in sorted(set(arguments.sizes)):
                print(f"{log.name}: {size:,} records", file=sys.stderr)
                for method, searches in _search(log, size, searcher).items():
                    rows.append({"records": size, "generated": log.generated_in(size)} | _summary(method, searches))
                    positions[f"{log.name}; {size}; {method}"] = {
                        request.id: search.position for request, search in zip(log.requests, searches, strict=True)
                    }
    publish(arguments.out, "growth", tables, {"seed": arguments.seed, "positions": positions})
    _plot(tables, arguments.out / "growth.png")


def _search(log: GrowingLog, size: int, searcher: Searcher) -> dict[str, list[Search]]:
    searches = defaultdict(list)
    for requests, entries in log.samples(size):
        searcher.hold(entries)
        timing.settle()
        searcher.scout.check(requests[0].request)  # builds the index, untimed
        for request in requests:
            targets = log.targets([request])
            for method, naming in _GREPS.items():
                searches[method].append(searcher.grep(naming, request.terms, targets))
            searches[_ALONE].append(searcher.check(request.request, [], targets))
            searches[_WITH_TERMS].append(searcher.check(request.request, request.terms, targets))
    return searches


def _summary(method: str, searches: list[Search]) -> dict[str, Any]:
    return {
        "method": method,
        "recall": recall(searches, HEAD if method in _GREPS else DEFAULT_LIMIT),
        "hit@1": recall(searches, 1),
        "hit@3": recall(searches, 3),
        "median rank": median_of(searches, lambda search: search.position),
        "median matches": median_of(searches, lambda search: search.matches),
        "median bytes": median_of(searches, lambda search: search.bytes),
        "median ms": round(1000 * median(search.seconds for search in searches)),
    }


def _plot(tables: dict[str, list[dict[str, Any]]], path: Path) -> None:
    figure, grid = plots.panels(2 * len(tables), 2)
    colours = dict(zip([*_GREPS, _ALONE, _WITH_TERMS], plots.GREP_COLOURS + plots.SCOUT_COLOURS, strict=True))
    for number, (title, rows) in enumerate(tables.items()):
        four = [*grid[2 * number], *grid[2 * number + 1]]
        four[0].set_ylabel(title.removeprefix("Growth of "))
        for axes, (measure, heading) in zip(four, _PANELS.items(), strict=True):
            for method, colour in colours.items():
                points = [row for row in rows if row["method"] == method]
                sizes, values = [row["records"] for row in points], [row[measure] for row in points]
                axes.plot(sizes, values, color=colour, label=method)
                fills = ["white" if row["generated"] else colour for row in points]
                axes.scatter(sizes, values, facecolors=fills, edgecolors=colour, zorder=3)
            axes.scatter([], [], color="grey", label="real records only")
            axes.scatter([], [], facecolors="white", edgecolors="grey", label="with generated records")
            plots.log_x(axes, sizes, "records")
            axes.tick_params("x", labelrotation=45)
            axes.set_title(heading, fontsize=10)
            axes.set_ylim(0, 1.04 if measure in ("recall", "hit@3") else None)
    plots.save(figure, path)
