"""The commands, and running the one that the arguments name. Only that command's module is imported."""

import argparse
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from adrscout.cli.terminal import as_typed, warn
from adrscout.errors import AdrscoutError
from adrscout.version import __version__

# Each is a module in commands/.
COMMANDS = {
    "check": "find the decisions that a request or a design document runs into",
    "brief": "print what the project has decided against, one line for each record",
    "search": "find the records that speak of a question or a topic",
    "governs": "name the decisions that bind some files",
    "list": "list the records, or everything that they rejected",
    "show": "print one record with its lineage, its digest, or how it was read",
    "site": "write the log as one page for people, which needs no network",
    "new": "write a record in the log's own form, after showing what it conflicts with",
    "index": "write the table of records in the log's README, or check that it is up to date",
    "lint": "report faults in the log, and grounds that have expired",
    "guard": "refuse a commit that changes or thins out records without saying why",
    "install": "set up the check for a coding agent, or the guard for git",
    "uninstall": "undo what `install` set up",
    "doctor": "say what is searched and how each agent is set up, with the fix for each problem",
    "hook": "answer a coding agent's hook event from standard input",
    "mcp": "serve the commands that only read to an MCP client over stdio",
}


def _formatter(prog: str) -> argparse.HelpFormatter:
    # A fixed width spares argparse the import of shutil on every run.
    return argparse.RawDescriptionHelpFormatter(prog, width=100)


def build_parser(command: str) -> argparse.ArgumentParser:
    module = import_module(f"adrscout.cli.commands.{command}")
    summary = COMMANDS[command]
    parser = argparse.ArgumentParser(
        f"adrscout {command}",
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog=f"example:\n  {module.EXAMPLE}",
        formatter_class=_formatter,
    )
    module.configure(parser)
    parser.set_defaults(run=module.run)
    return parser


def _explain_usage(argv: Sequence[str]) -> NoReturn:
    commands = "\n".join(f"  {name:<10} {summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        "adrscout",
        description=f"Find the architecture decision that already rejected a request.\n\ncommands:\n{commands}",
        epilog='example:\n  adrscout check "Move the job queue to Redis"',
        formatter_class=_formatter,
    )
    parser.add_argument("--version", action="version", version=f"adrscout {__version__}")
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="see `adrscout COMMAND --help`")
    if not argv:
        parser.exit(2, parser.format_help())
    parser.parse_args(argv[:1])
    parser.error("the command must come first")


def dispatch(argv: Sequence[str]) -> int:
    if not argv or argv[0] not in COMMANDS:
        _explain_usage(argv)
    try:
        arguments = build_parser(argv[0]).parse_args([as_typed(argument) for argument in argv[1:]])
        status: int = arguments.run(arguments)
    except AdrscoutError as error:
        warn(str(error))
        return 2
    return status
