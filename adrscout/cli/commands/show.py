"""`adrscout show`."""

import argparse

from adrscout.cli.options import add_dir, scout_for
from adrscout.cli.terminal import say, say_json

EXAMPLE = "adrscout show ADR-12 --digest"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", metavar="ID_OR_PATH", help="an id, a path, PATH:LINE, a file name or a title")
    add_dir(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--digest", action="store_true", help="only the decision, the rejected options, when to reopen and the lineage")
    add("--explain", action="store_true", help="each line that was taken as status, winner, rejection or edge")
    parser.add_argument("--json", action="store_true", help="print the record, its text and its lineage as JSON")


def run(arguments: argparse.Namespace) -> int:
    description = scout_for(arguments).describe(arguments.record)
    if arguments.json:
        say_json(description.to_dict(arguments.explain))
    elif arguments.explain:
        say(description.as_explanation())
    else:
        say(description.as_digest() if arguments.digest else description.as_whole())
    return 0
