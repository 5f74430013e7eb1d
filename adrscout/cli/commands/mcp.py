"""`adrscout mcp`."""

import argparse
from importlib.util import find_spec

from adrscout.cli.options import add_dir
from adrscout.errors import AdrscoutError
from adrscout.scout import Scout

EXAMPLE = "adrscout mcp --dir docs/adr"


def configure(parser: argparse.ArgumentParser) -> None:
    add_dir(parser)


def run(arguments: argparse.Namespace) -> int:
    if find_spec("mcp") is None:
        raise AdrscoutError("the MCP server needs the `mcp` extra; in its source folder, run `pip install '.[mcp]'`")
    from adrscout.agents.mcp.server import create_server

    create_server(Scout(arguments.dir)).run()
    return 0
