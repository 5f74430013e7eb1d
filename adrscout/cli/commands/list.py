"""`adrscout list`."""

import argparse
from collections.abc import Iterator
from typing import get_args

from adrscout.cli.options import add_dir, scout_for
from adrscout.cli.terminal import say, say_json
from adrscout.log.summary import Summary
from adrscout.log.views.digest import counted, first_line, headline
from adrscout.log.views.listing import Filter, filter_for, listed_summaries
from adrscout.log.views.shown import shown_skipped
from adrscout.model import Record, Skipped, Status
from adrscout.scout import Scout
from adrscout.system.paths import Paths

EXAMPLE = "adrscout list --rejected --in-force"


def configure(parser: argparse.ArgumentParser) -> None:
    add_dir(parser)
    add = parser.add_argument
    statuses = ", ".join(get_args(Status))
    add("--status", action="extend", nargs="+", metavar="S", help=f"any of {statuses}; repeatable")
    add("--tag", action="extend", nargs="+", metavar="T", help="only records with any of these tags; repeatable")
    add("--in-force", action="store_true", help="only records whose decision stands, whichever way it went")
    add("--rejected", action="store_true", help="one line for every rejected record and option")
    add("--skipped", action="store_true", help="also name each file passed over, with the reason")
    add("--json", action="store_true", help="print the records and the skipped files as JSON")


def run(arguments: argparse.Namespace) -> int:
    scout = scout_for(arguments)
    if arguments.json or arguments.rejected:
        found = scout.list(arguments.status, arguments.rejected, tag=arguments.tag, in_force=arguments.in_force)
        if arguments.json:
            say_json(found.to_dict())
            return 0
        lines = [line for record in found.records for line in _rejection_lines(record, arguments.in_force)]
        count = f"{counted(len(lines), 'rejection')} in {counted(len(found.records), 'record')}"
        skipped = found.skipped
    else:
        summaries, skipped = _summaries(scout, filter_for(arguments.status, arguments.tag, arguments.in_force))
        lines = [first_line(each) for each in summaries]
        count = counted(len(lines), "record")
    lines += _closing_lines(count, skipped, arguments.skipped)
    say("\n".join(line.replace("\n", " ") for line in lines))
    return 0


def _summaries(scout: Scout, wanted: Filter) -> tuple[list[Summary], list[Skipped]]:
    """A plain listing needs no whole records, which are slow to load by the thousand."""
    summaries, skipped = scout.with_catalog(lambda catalog: (listed_summaries(catalog.log, wanted), catalog.skipped()))
    return summaries, shown_skipped(sorted(skipped + scout.unsearched()), Paths(scout.root))


def _rejection_lines(record: Record, only_standing: bool) -> Iterator[str]:
    name = headline(record.id, record.title, record.status, record.date)
    for each in record.rejections:
        what = name if each.kind == "whole" else f"{each.name}  <- {name}"
        if each.standing == "stands":
            yield f"{record.path}:{each.line}  {what}"
        elif not only_standing:
            yield f"{record.path}:{each.line}  {what}  [{each.standing}]"


def _closing_lines(count: str, skipped: list[Skipped], names_skipped: bool) -> list[str]:
    summary = f"{count}; {counted(len(skipped), 'file')} skipped"
    if names_skipped:
        return [*(f"skipped {path}: {why}" for path, why in skipped), summary]
    return [f"{summary} (--skipped names them)" if skipped else summary]
