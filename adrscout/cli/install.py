"""`adrscout install`."""

import argparse
import shutil

from adrscout.agents.setup.changes import Change, apply
from adrscout.agents.setup.hosts import HOSTS
from adrscout.agents.setup.plan import TARGETS, plan_install
from adrscout.agents.setup.texts import SKILL_MODES
from adrscout.cli.options import scout_for
from adrscout.cli.terminal import say, warn
from adrscout.errors import NoRecordsError
from adrscout.log.digest import counted
from adrscout.system.paths import display

EXAMPLE = "adrscout install claude --dry-run"
_DONE = {"create": "created", "update": "updated", "remove": "removed", "keep": "kept"}


def add_target(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", choices=TARGETS, help="a host; `agents` for any other host; `git` for the guard")
    parser.add_argument("--dry-run", action="store_true", help="say what would change, and change nothing")


def configure(parser: argparse.ArgumentParser) -> None:
    add_target(parser)
    parser.add_argument(
        "--skill",
        choices=SKILL_MODES,
        default="auto",
        help="for claude: the skill runs when the model sees fit (default), only as /adrscout, or in a subagent",
    )
    parser.set_defaults(dir=[])  # the hook finds the logs by itself, so the same ones are indexed here


def carry_out(changes: list[Change], root: str, dry_run: bool) -> None:
    for change in changes:
        if not dry_run:
            apply(change, root)
        verb = f"would {change.action}" if dry_run else _DONE[change.action]
        say(f"{verb} {display(change.path)}" + (f": {change.why_kept}" if change.action == "keep" else ""))


def run(arguments: argparse.Namespace) -> int:
    scout = scout_for(arguments)
    changes = plan_install(arguments.target, scout.root, scout.settings.on_conflict, arguments.skill)
    carry_out(changes, scout.root, arguments.dry_run)
    if not shutil.which("adrscout"):
        warn("`adrscout` is not on PATH, and nothing is checked until it is")
    if arguments.target in HOSTS and not arguments.dry_run:
        try:
            size = scout.with_catalog(lambda catalog: catalog.log.size)
            say(f"indexed {counted(size, 'record')}")
        except NoRecordsError as error:
            warn(f"nothing to check against yet: {error}")
        say(HOSTS[arguments.target].next_step)
    return 0
