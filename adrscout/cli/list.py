"""`adrscout list`."""

import argparse
from collections.abc import Iterator
from typing import get_args

from adrscout.cli.options import add_dir, scout_for
from adrscout.cli.terminal import say, say_json
from adrscout.log.digest import counted, headline
from adrscout.model import Record, Status

EXAMPLE = "adrscout list --rejected"


def configure(parser: argparse.ArgumentParser) -> None:
    add_dir(parser)
    statuses = get_args(Status)
    parser.add_argument(
        "--status",
        action="append",
        type=str.lower,
        choices=statuses,
        metavar="S",
        help=f"one of {', '.join(statuses)}; repeatable",
    )
    parser.add_argument("--rejected", action="store_true", help="one line for every rejected record and option")
    parser.add_argument("--skipped", action="store_true", help="also name each file passed over, with the reason")
    parser.add_argument("--json", action="store_true", help="print the records and the skipped files as JSON")


def _rejections(record: Record) -> Iterator[str]:
    name = headline(record.id, record.title, record.status, record.date)
    for each in record.rejections:
        what = name if each.kind == "whole" else f"{each.name}  <- {name}"
        standing = "" if each.standing == "stands" else f"  [{each.standing}]"
        yield f"{record.path}:{each.line}  {what}{standing}"


def run(arguments: argparse.Namespace) -> int:
    found = scout_for(arguments).list(arguments.status, arguments.rejected)
    if arguments.json:
        say_json(found.to_dict())
        return 0
    if arguments.rejected:
        lines = [line for record in found.records for line in _rejections(record)]
    else:
        lines = [
            f"{each.path}:{each.line}  {headline(each.id, each.title, each.status, each.date)}"
            for each in found.records
        ]
    count = f"{counted(len(lines), 'rejection')} in " if arguments.rejected else ""
    if arguments.skipped:
        lines += [f"skipped {path}: {why}" for path, why in found.skipped]
    hint = " (--skipped names them)" if found.skipped and not arguments.skipped else ""
    lines.append(f"{count}{counted(len(found.records), 'record')}; {counted(len(found.skipped), 'file')} skipped{hint}")
    say("\n".join(line.replace("\n", " ") for line in lines))
    return 0
