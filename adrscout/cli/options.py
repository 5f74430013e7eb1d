"""What the commands share."""

import argparse
import atexit
from typing import TYPE_CHECKING

from adrscout.cli.terminal import ProgressBar

if TYPE_CHECKING:
    from adrscout.scout import Scout


def add_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--dir",
        action="append",
        default=[],
        metavar="PATH",
        help="a folder or file of records; repeatable (default: found)",
    )


def scout_for(arguments: argparse.Namespace) -> "Scout":
    from adrscout.scout import Scout

    bar = ProgressBar()
    atexit.register(bar.close)  # gives the cursor back after an interrupt
    return Scout(arguments.dir, progress=bar)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"`{text}` is not a whole number of 1 or more")
    return int(text)
