"""`adrscout uninstall`."""

import argparse

from adrscout.agents.hosts.known import HOSTS
from adrscout.agents.setup import git_hook
from adrscout.agents.setup.plan import Setup, plan_uninstall
from adrscout.cli.commands.install import add_target, carry_out, is_for_git
from adrscout.cli.terminal import say
from adrscout.scout import Scout

EXAMPLE = "adrscout uninstall claude"


def configure(parser: argparse.ArgumentParser) -> None:
    add_target(parser, default="every host")


def run(arguments: argparse.Namespace) -> int:
    root = None if arguments.user else Scout().root
    if is_for_git(arguments):
        changes = [git_hook.plan_uninstall(Scout().root)]
    elif arguments.target:
        changes = plan_uninstall([HOSTS[arguments.target]], Setup(root))
    else:
        changes = [each for each in plan_uninstall([*HOSTS.values()], Setup(root)) if not each.is_needless]
        if not changes:
            say("no host is set up")
    carry_out(changes, root, arguments.dry_run)
    return 0
