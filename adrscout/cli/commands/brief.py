"""`adrscout brief`."""

import argparse

from adrscout.cli.options import add_dir, positive, scout_for
from adrscout.cli.terminal import say, say_json, warn_of_gaps
from adrscout.log.views.brief import DEFAULT_BUDGET

EXAMPLE = "adrscout brief --budget 9000"


def configure(parser: argparse.ArgumentParser) -> None:
    add_dir(parser)
    add = parser.add_argument
    add("--budget", type=positive, metavar="CHARS", help=f"the most characters of text (default: {DEFAULT_BUDGET})")
    add("--json", action="store_true", help="print the same entries as JSON")


def run(arguments: argparse.Namespace) -> int:
    brief = scout_for(arguments).brief(arguments.budget)
    warn_of_gaps(brief.unreadable, brief.unsearched)
    if arguments.json:
        say_json(brief.to_dict())
    else:
        say(brief.text)
    return 0
