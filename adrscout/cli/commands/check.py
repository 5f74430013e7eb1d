"""`adrscout check`."""

import argparse
import os
import sys

from adrscout.cli.options import add_dir, positive, scout_for
from adrscout.cli.terminal import json_text, read_stdin, say, say_json, warn_of_gaps
from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.model import STRENGTH, Ask, Report
from adrscout.render.cards import render, within_budget
from adrscout.scout import DEFAULT_LIMIT
from adrscout.system.textfile import read_text

EXAMPLE = 'adrscout check "Move the job queue to Redis" --term queue --term キュー'
DEFAULT_BUDGET = 2500


def configure(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("request", nargs="?", metavar="REQUEST", help="in Japanese or English; - for standard input")
    source.add_argument(
        "--file", metavar="PATH", help="a design document, checked section by section; - for standard input"
    )
    source.add_argument("--diff", metavar="PATH", help="a unified diff; - for standard input")
    source.add_argument("--staged", action="store_true", help="what git has staged")
    source.add_argument("--since", metavar="REV", help="what this branch's commits change, from the merge base")
    source.add_argument("--command", dest="shell_command", metavar="TEXT", help="a shell command; it is never run")
    add = parser.add_argument
    add("--term", action="append", default=[], metavar="T", help="a word or phrase to look for too; repeatable")
    add_dir(parser)
    add("--limit", type=positive, default=DEFAULT_LIMIT, metavar="N", help="the most findings (default: %(default)s)")
    add(
        "--budget",
        type=positive,
        metavar="CHARS",
        help=f"the most characters of text (default: {DEFAULT_BUDGET}) or JSON (default: any)",
    )
    formats = ["text", "json", "github", "markdown", "sarif"]
    add("--format", choices=formats, default="text", help="github: annotations; markdown: a summary (default: text)")
    add("--json", dest="format", action="store_const", const="json", help="the same as --format json")
    add("--explain", action="store_true", help="say why each finding has its rank and relation")
    add("--judge", action="store_true", help="let the model that ADRSCOUT_JUDGE_COMMAND runs decide")
    add("--fail-on", choices=["conflict", "related"], help="exit with 1 at this verdict or a stronger one")


def _check(arguments: argparse.Namespace) -> Report:
    scout, limit, judge = scout_for(arguments), arguments.limit, _judge() if arguments.judge else None
    if arguments.file is not None:
        return scout.check_document(_text_in(arguments.file), arguments.file, arguments.term, limit, judge)
    if arguments.shell_command is not None:
        return scout.check_command(arguments.shell_command, arguments.term, limit, judge)
    if arguments.request is None:
        return scout.check_diff(_diff(arguments), arguments.term, limit, judge)
    request = read_stdin() if arguments.request == "-" else arguments.request
    return scout.check(request, arguments.term, limit, judge)


def _diff(arguments: argparse.Namespace) -> str:
    from adrscout.proposals.code.sources import diff_in_file, diff_in_git

    return diff_in_git(os.curdir, arguments.since) if arguments.diff is None else diff_in_file(arguments.diff)


def _judge() -> Ask:
    from adrscout.judging.model.command import CommandJudge

    return CommandJudge.from_environment()


def _text_in(path: str) -> str:
    try:
        return read_stdin() if path == "-" else read_text(path)
    except UnreadableError as error:
        raise AdrscoutError(f"{path}: {error}") from error


def _say_for_review(report: Report, form: str) -> None:
    from adrscout.render.review import as_annotations, as_markdown
    from adrscout.render.sarif import as_sarif
    from adrscout.search.names.place import Place

    root = Place.at(os.getcwd()).repository
    if form == "sarif":
        say_json(as_sarif(report, root))
    else:
        say(as_annotations(report, root) if form == "github" else as_markdown(report))


def run(arguments: argparse.Namespace) -> int:
    report = _check(arguments)
    warn_of_gaps(report.unreadable, report.unsearched)
    if arguments.format == "json":
        shown = within_budget(
            report, arguments.budget or sys.maxsize, lambda each: json_text(each.to_dict(arguments.explain))
        )
        say_json(shown.to_dict(arguments.explain))
    elif arguments.format != "text":
        _say_for_review(report, arguments.format)
    else:
        say(render(report, arguments.budget or DEFAULT_BUDGET * (3 if arguments.explain else 1), arguments.explain))
    return int(bool(arguments.fail_on) and STRENGTH[report.verdict] >= STRENGTH[arguments.fail_on])
