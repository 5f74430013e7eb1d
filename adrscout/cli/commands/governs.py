"""`adrscout governs`."""

import argparse
import os

from adrscout.cli.options import add_dir, scout_for
from adrscout.cli.terminal import say, say_json, warn, warn_of_gaps
from adrscout.log.scopes.governing import Binding
from adrscout.log.views.digest import counted, first_line, labelled, some_of
from adrscout.model import Record
from adrscout.system.paths import is_inside

EXAMPLE = "adrscout governs src/scheduler/queue.ts"
_HOW = {"paths": "declares", "assumption": "assumes", "text": "names"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file of the repository")
    add_dir(parser)
    parser.add_argument("--json", action="store_true", help="print the records as JSON")


def _lines(record: Record, binding: Binding) -> list[str]:
    named = "it" if binding.named == binding.file else binding.named
    rows = [
        ("binds", f"{binding.file} (the record {_HOW[binding.source]} {named})"),
        ("chosen", record.decision),
        ("rejected", some_of([each.name for each in record.rejections if each.standing == "stands"], "; ")),
        ("amendment", some_of(list(record.amended_by), ", ")),
    ]
    return [first_line(record._replace(line=binding.line)), *(labelled(label, text) for label, text in rows if text)]


def _warn_unless_file(path: str, root: str) -> None:
    """A slip of the keyboard, or a folder, must not pass for a file that nothing binds."""
    if not is_inside(os.path.realpath(path), root):
        warn(f"{path} is outside the log's repository, so no record binds it")
    elif os.path.isdir(path):
        warn(f"{path} is a folder, so only a record about all of it can bind it; name its files to find the others")
    elif not os.path.exists(path):
        warn(f"{path} does not exist, so only a record about its folder can bind it")


def run(arguments: argparse.Namespace) -> int:
    scout = scout_for(arguments)
    found = scout.governing(arguments.paths)
    bound = {os.path.realpath(each.file) for each in found.bindings}
    for path in arguments.paths:
        if os.path.realpath(path) not in bound:
            _warn_unless_file(path, scout.root)
    warn_of_gaps(found.unreadable, found.unsearched)
    if arguments.json:
        say_json(found.to_dict())
        return 0
    lines = [line for record, binding in zip(found, found.bindings, strict=True) for line in _lines(record, binding)]
    say("\n".join([*lines, f"{len(found)} found; {counted(found.searched, 'record')} searched"]))
    return 0
