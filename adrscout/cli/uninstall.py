"""`adrscout uninstall`."""

import argparse

from adrscout.agents.setup.plan import plan_uninstall
from adrscout.cli.install import add_target, carry_out
from adrscout.scout import Scout

EXAMPLE = "adrscout uninstall claude"


def configure(parser: argparse.ArgumentParser) -> None:
    add_target(parser)


def run(arguments: argparse.Namespace) -> int:
    root = Scout().root
    carry_out(plan_uninstall(arguments.target, root), root, arguments.dry_run)
    return 0
