"""`adrscout index`."""

import argparse

from adrscout.cli.options import add_dir, scout_for
from adrscout.cli.terminal import say, say_json
from adrscout.log.views.digest import counted
from adrscout.upkeep.index.index import IndexPage, refresh_index

EXAMPLE = "adrscout index --check"


def configure(parser: argparse.ArgumentParser) -> None:
    add_dir(parser)
    parser.add_argument("--check", action="store_true", help="write nothing, and exit with 1 if a table is stale")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _line(page: IndexPage, written: bool) -> str:
    if not page.stale:
        return f"{page.path} is up to date"
    if written:
        return f"wrote {page.path} ({counted(page.records, 'record')})"
    return f"{page.path} is stale; run `adrscout index`"


def run(arguments: argparse.Namespace) -> int:
    report = refresh_index(scout_for(arguments), check=arguments.check)
    if arguments.json:
        say_json(report.to_dict())
    else:
        for page in report.pages:
            say(_line(page, report.written))
    return int(not report.ok)
