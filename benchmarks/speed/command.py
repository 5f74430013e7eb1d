"""Time and peak memory of every path, against a process that only opens Sudachi and tokenises the request."""

import argparse
import os
import platform
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from adrscout.cli.options import positive
from benchmarks.data.datasets import Dataset, add_dataset_options, load_datasets
from benchmarks.data.growing import Checkout, GrowingLog
from benchmarks.output import Row, publish
from benchmarks.speed import calls, processes, timing
from benchmarks.speed.bench import Bench, Timed, compare

# Those that change the repository come last.
_ON_A_BUILT_INDEX: dict[str, Callable[[Bench], Iterator[Timed]]] = {
    "warm": processes.warm,
    "ranking": calls.ranking,
    "commands": processes.commands,
    "mcp": calls.mcp,
    "edit": processes.edit,
    "guard": processes.guard,
    "repository": processes.repository,
}
GROUPS = ("index", *_ON_A_BUILT_INDEX)


def configure(parser: argparse.ArgumentParser) -> None:
    add_dataset_options(parser)
    add = parser.add_argument
    add("--groups", nargs="+", choices=GROUPS, default=GROUPS, help="what to time (default: all)")
    add(
        "--sizes",
        type=positive,
        nargs="*",
        default=(1000, 10_000),
        metavar="N",
        help="also grow each log to these sizes; give no number for none (default: %(default)s)",
    )
    add("--rounds", type=positive, default=15, help="paired runs; slow work gets a fifth (default: %(default)s)")


def run(arguments: argparse.Namespace) -> None:
    tables: dict[str, list[Row]] = {}
    seconds = {}
    for dataset in load_datasets(arguments):
        for title, group, timed in _measure(dataset, arguments):
            tables.setdefault(title, []).append({"group": group, **_row(timed)})
            seconds[f"{title}; {group}; {timed.work}"] = [round(sample.seconds, 6) for sample in timed.samples]
    machine = {"system": platform.system(), "processor": platform.machine(), "cores": os.cpu_count()}
    tables["Machine"] = [machine | {"Python": platform.python_version()}]
    publish(arguments.out, "speed", tables, {"seed": arguments.seed, "seconds": seconds})


def _measure(dataset: Dataset, arguments: argparse.Namespace) -> Iterator[tuple[str, str, Timed]]:
    smaller: tuple[int, timing.Sample] | None = None
    for size in [None, *sorted(set(arguments.sizes))]:
        groups = [group for group in arguments.groups if size is None or group != "repository"]
        if not groups:
            continue
        with tempfile.TemporaryDirectory() as scratch:
            checkout = Checkout(Path(scratch).resolve() / "repository")
            title = _fill(checkout, dataset, size, arguments.seed)
            print(title, file=sys.stderr)
            bench = Bench(checkout, dataset.requests, arguments.rounds, arguments.seed)
            timing.settle()
            first = bench.check(0)
            if "index" in groups and size is None:
                trials = {"rebuilt on each call": bench.rebuilt, "first index": bench.cold_check}
                yield from ((title, "index", each) for each in compare(trials, bench.few_rounds, warm_up=False))
            elif "index" in groups and size:  # too slow to repeat
                ratio = (f"{smaller[0]:,} records", first.seconds / smaller[1].seconds) if smaller else (None, None)
                yield title, "index", Timed("first index", [first], *ratio)
                smaller = size, first
            for group, measure in _ON_A_BUILT_INDEX.items():
                if group in groups:
                    yield from ((title, group, each) for each in measure(bench))


def _fill(checkout: Checkout, dataset: Dataset, size: int | None, seed: int) -> str:
    """Put the log there as it is, or at another size, and give it a title."""
    if size is None:
        for number, source in enumerate(dataset.folders):
            for file in filter(Path.is_file, source.rglob("*") if source.is_dir() else [source]):
                name = file.relative_to(source) if source.is_dir() else file.name
                copy = checkout.log / (f"part{number}" if number else "") / name
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
        return f"{dataset.name}, as it is"
    log = GrowingLog(dataset, seed)
    checkout.hold(log.entries(size, set()))
    return f"{dataset.name} at {size:,} records, {log.generated_in(size):,} of them generated"


def _row(timed: Timed) -> Row:
    times = [1000 * sample.seconds for sample in timed.samples]
    peaks = [sample.megabytes for sample in timed.samples if sample.megabytes]
    return {
        "work": timed.work,
        "runs": len(times),
        "median ms": f"{median(times):,.1f}",
        "fastest": f"{min(times):,.1f}",
        "slowest": f"{max(times):,.1f}",
        "peak MB": round(max(peaks)) if peaks else None,
        "times": timed.ratio,
        "that of": timed.against,
    }
