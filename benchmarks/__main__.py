"""`python -m benchmarks NAME`. Each benchmark is a module with configure(parser) and run(arguments)."""

import argparse
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from adrscout import AdrscoutError

# By name: the module, and what it measures.
BENCHMARKS = {
    "reading": ("quality.reading", "how well records, statuses, successors and options are read"),
    "quality": ("quality.command", "recall and verdicts beside three baselines, with an ablation"),
    "judge": ("judge.command", "precision and coverage with a model as the judge, or reading the brief"),
    "changes": ("changes.command", "verdicts on diffs and commands, and alarms on merged diffs"),
    "hook": ("hook.command", "how often the hook names the target for a prompt, and in how many characters"),
    "explore": ("explore.command", "how often `search` ranks the target first, given a request's terms"),
    "fit": ("fit.command", "fit the ranking weights, and cross-validate them leaving one log out"),
    "truncation": ("scale.truncation", "how often `grep -ril | head` loses the record"),
    "growth": ("scale.growth", "recall, output size and time as a log grows"),
    "speed": ("speed.command", "whole-process time and memory against the floor"),
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks")
    commands = parser.add_subparsers(dest="name", required=True)
    for name, (module, summary) in BENCHMARKS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument(
            "--out", type=Path, default=Path("benchmarks/results"), help="folder for tables, JSON and plots"
        )
        command.add_argument("--seed", type=int, default=0)
        if sys.argv[1:2] == [name]:
            import_module(f"benchmarks.{module}").configure(command)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as cache:
        os.environ.setdefault("ADRSCOUT_CACHE_DIR", cache)
        try:
            import_module(f"benchmarks.{BENCHMARKS[arguments.name][0]}").run(arguments)
        except (AdrscoutError, OSError) as error:
            parser.exit(2, f"benchmarks: {error}\n")


main()
