"""Time and peak memory of every path, against floors and against another release."""

import argparse
import os
import platform
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from adrscout import AdrscoutError
from adrscout.cli.options import positive
from benchmarks.data.datasets import Dataset, add_dataset_options, load_datasets
from benchmarks.data.growing import Checkout, GrowingLog
from benchmarks.output import publish
from benchmarks.speed.bench import Bench, Timed
from benchmarks.speed.groups import calls, commands, indexing, ranking
from benchmarks.speed.tables import Column, Tables

# In the order that they run: those that change the repository come last.
GROUPS: dict[str, Callable[[Bench], Iterator[Timed]]] = {
    "index": indexing.first_index,
    "no-index": indexing.no_index,
    "quick": commands.quick,
    "large": commands.large,
    "python": calls.python,
    "mcp": calls.mcp,
    "ranking": ranking.ranking,
    "guard": commands.guard,
    "changes": indexing.changes,
    "wide-tree": commands.wide_tree,
}
_ONLY_WHEN_NAMED = ("no-index", "wide-tree")


def configure(parser: argparse.ArgumentParser) -> None:
    add_dataset_options(parser)
    add = parser.add_argument
    usual = [group for group in GROUPS if group not in _ONLY_WHEN_NAMED]
    add("--groups", nargs="+", choices=GROUPS, default=usual, help="what to time (default: %(default)s)")
    add(
        "--sizes",
        type=positive,
        nargs="*",
        default=(50, 1000, 10_000),
        metavar="N",
        help="also bring the first log to these sizes; give no number for none (default: %(default)s)",
    )
    add("--rounds", type=positive, default=15, help="paired runs; slow work gets a fifth (default: %(default)s)")
    add("--against", type=Path, metavar="PATH", help="the `adrscout` script of another release's virtual environment")
    add("--cpu", action="store_true", help="give processes' CPU time, which a busy machine disturbs less")


def run(arguments: argparse.Namespace) -> None:
    if arguments.against and not shutil.which(arguments.against.absolute()):
        raise AdrscoutError(f"{arguments.against} is not a program")
    first, *others = load_datasets(arguments)
    plan = [
        (first, None),
        *((first, size) for size in sorted(set(arguments.sizes))),
        *((each, None) for each in others),
    ]
    growing = GrowingLog(first, arguments.seed) if arguments.sizes else None
    columns = [_measure(dataset, size, growing, arguments) for dataset, size in plan]

    machine = {"System": platform.system(), "Processor": platform.machine(), "Cores": os.cpu_count()}
    machine |= {"Python": platform.python_version(), "Clock": "CPU" if arguments.cpu else "wall"}
    tables = Tables(columns, arguments.cpu).all() | {"Machine": [machine]}
    samples = {column.title: [timed._asdict() for timed in column.results.values()] for column in columns}
    publish(arguments.out, "speed", tables, {"seed": arguments.seed, "samples": samples})
    if failures := [failure for column in columns for failure in column.failures]:
        raise AdrscoutError(f"some work failed, and is left out of the tables. The first: {failures[0]}")


def _measure(dataset: Dataset, size: int | None, growing: GrowingLog | None, arguments: argparse.Namespace) -> Column:
    column = Column(f"{size:,} records" if size else dataset.name, size, {}, [])
    with tempfile.TemporaryDirectory() as scratch:
        checkout = Checkout(Path(scratch).resolve() / "repository")
        if size and growing:
            checkout.hold(growing.entries(size, set()))
        else:
            _copy_log(dataset, checkout)
        bench = Bench(checkout.root, dataset.requests, arguments.rounds, arguments.seed, arguments.against)
        if "index" not in arguments.groups:
            bench.settle()
        for group, measure in GROUPS.items():
            if group in arguments.groups:
                start = time.monotonic()
                column.results.update((timed.work, timed) for timed in measure(bench))
                print(f"{column.title}: {group} took {time.monotonic() - start:.0f} s", file=sys.stderr)
    column.failures.extend(bench.failures.values())
    return column


def _copy_log(dataset: Dataset, checkout: Checkout) -> None:
    for number, source in enumerate(dataset.folders):
        folder = checkout.log / (f"part{number}" if number else "")
        if source.is_dir():
            shutil.copytree(source, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
        else:
            folder.mkdir(exist_ok=True)
            shutil.copyfile(source, folder / source.name)
