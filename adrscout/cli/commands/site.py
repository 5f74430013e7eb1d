"""`adrscout site`."""

import argparse

from adrscout.cli.options import add_dir, scout_for
from adrscout.cli.terminal import say, say_json, warn_of_gaps
from adrscout.errors import AdrscoutError
from adrscout.log.views.digest import counted
from adrscout.render.site.page import site

EXAMPLE = "adrscout site decisions.html"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("page", metavar="OUT.html", help="the file to write")
    add_dir(parser)
    parser.add_argument("--json", action="store_true", help="say what was written as JSON")


def run(arguments: argparse.Namespace) -> int:
    if arguments.page == "-":  # other commands take this for a stream, so nobody means a file by it
        raise AdrscoutError("the page goes to a file, not to standard output; name one, such as decisions.html")
    written = site(arguments.page, scout_for(arguments))
    warn_of_gaps(written.unreadable, written.unsearched)
    if arguments.json:
        say_json(written.to_dict())
    else:
        say(f"wrote {written.path}: {counted(written.records, 'record')}, {counted(written.rejections, 'rejection')}")
    return 0
