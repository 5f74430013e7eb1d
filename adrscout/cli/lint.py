"""`adrscout lint`."""

import argparse
from typing import get_args

from adrscout.cli.options import add_dir, scout_for
from adrscout.cli.terminal import say, say_json
from adrscout.log.digest import counted
from adrscout.render.github import annotation
from adrscout.upkeep.lint.lint import lint
from adrscout.upkeep.lint.problem import Problem, Severity

EXAMPLE = "adrscout lint --format github"


def configure(parser: argparse.ArgumentParser) -> None:
    add_dir(parser)
    parser.add_argument("--format", choices=["text", "json", "github"], default="text", help="(default: text)")
    parser.add_argument("--json", dest="format", action="store_const", const="json", help="the same as --format json")
    parser.add_argument("--strict", action="store_true", help="exit with 1 on warnings too")


def _line(problem: Problem, form: str) -> str:
    path, line, severity, rule, message = problem
    if form == "github":
        return annotation(severity, path, line, f"adrscout {rule}", message)
    return f"{path}:{line}: {severity}: {message} [{rule}]".replace("\n", " ")


def run(arguments: argparse.Namespace) -> int:
    report = lint(scout_for(arguments))
    if arguments.format == "json":
        say_json(report.to_dict())
    else:
        counts = [(report.count_of(severity), severity) for severity in get_args(Severity)[:2]]
        errors, warnings, records = (counted(n, noun) for n, noun in [*counts, (report.checked, "record")])
        lines = [_line(problem, arguments.format) for problem in report.problems]
        say("\n".join([*lines, f"{errors}, {warnings}; {records} checked"]))
    return int(not report.ok or (arguments.strict and report.count_of("warning") > 0))
