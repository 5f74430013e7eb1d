"""`adrscout lint`."""

import argparse

from adrscout.cli.options import add_dir, scout_for
from adrscout.cli.terminal import say, say_json, warn_of_gaps
from adrscout.errors import AdrscoutError
from adrscout.scout import Scout
from adrscout.system.paths import Paths
from adrscout.upkeep.lint.lint import lint
from adrscout.upkeep.lint.revisit import revisit
from adrscout.upkeep.lint.text import lint_text, revisit_text

EXAMPLE = "adrscout lint --format github"


def configure(parser: argparse.ArgumentParser) -> None:
    add_dir(parser)
    parser.add_argument("--format", choices=["text", "json", "github"], default="text", help="(default: text)")
    parser.add_argument("--json", dest="format", action="store_const", const="json", help="the same as --format json")
    mode = parser.add_mutually_exclusive_group().add_argument
    mode("--strict", action="store_true", help="exit with 1 on warnings too")
    mode("--revisit", action="store_true", help="list the standing rejections with what would reopen them")


def run(arguments: argparse.Namespace) -> int:
    scout = scout_for(arguments)
    status = _run_revisit(scout, arguments.format) if arguments.revisit else _run_lint(scout, arguments)
    warn_of_gaps((), Paths(scout.root).all_shown(each.path for each in scout.unsearched()))
    return status


def _run_lint(scout: Scout, arguments: argparse.Namespace) -> int:
    report = lint(scout)
    if arguments.format == "json":
        say_json(report.to_dict())
    else:
        say(lint_text(report, arguments.format))
    return int(not report.ok or (arguments.strict and report.count_of("warning") > 0))


def _run_revisit(scout: Scout, form: str) -> int:
    if form == "github":
        raise AdrscoutError("--revisit prints text or JSON; plain `lint` annotates the grounds that have expired")
    report = revisit(scout)
    if form == "json":
        say_json(report.to_dict())
    else:
        say(revisit_text(report))
    return 0
