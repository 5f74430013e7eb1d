"""`adrscout show`."""

import argparse

from adrscout.cli.options import add_dir, scout_for
from adrscout.cli.terminal import say

EXAMPLE = "adrscout show ADR-12 --digest"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", metavar="ID_OR_PATH", help="an id, a path, PATH:LINE, a file name or a title")
    add_dir(parser)
    parser.add_argument(
        "--digest", action="store_true", help="only the decision, the rejected options and when to reopen"
    )


def run(arguments: argparse.Namespace) -> int:
    say(scout_for(arguments).show(arguments.record, arguments.digest))
    return 0
