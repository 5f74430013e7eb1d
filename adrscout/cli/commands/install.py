"""`adrscout install`."""

import argparse
import os
import shutil
from collections.abc import Sequence

from adrscout.agents.hook.notes.briefing import briefing
from adrscout.agents.hosts.host import Host, is_above_projects
from adrscout.agents.hosts.known import HOSTS, hosts_of_repository, hosts_of_user
from adrscout.agents.setup import git_hook
from adrscout.agents.setup.editing.changes import Change, apply
from adrscout.agents.setup.plan import Setup, plan_install
from adrscout.agents.setup.texts import SKILL_MODES
from adrscout.cli.options import scout_for
from adrscout.cli.terminal import say, warn
from adrscout.errors import AdrscoutError, NoRecordsError
from adrscout.log.views.digest import counted
from adrscout.scout import Scout
from adrscout.system.paths import display

EXAMPLE = "adrscout install claude --dry-run"
_DONE = {"create": "created", "update": "updated", "remove": "removed", "keep": "kept"}


def add_target(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "target",
        nargs="?",
        choices=[*HOSTS, "git"],
        help=f"a host; `agents` for any other host; `git` for the guard (default: {default})",
    )
    parser.add_argument("--user", action="store_true", help="for all your repositories, in your own settings")
    parser.add_argument("--dry-run", action="store_true", help="say what would change, and change nothing")


def configure(parser: argparse.ArgumentParser) -> None:
    add_target(parser, default="the hosts in use")
    parser.add_argument(
        "--skill",
        choices=SKILL_MODES,
        help="for claude: the skill runs when the model sees fit, only as /adrscout, or in a subagent"
        " (default: as it is installed, or else auto)",
    )
    parser.set_defaults(dir=[])  # the hook finds the logs by itself, so the same ones are indexed here


def is_for_git(arguments: argparse.Namespace) -> bool:
    if arguments.target == "git" and arguments.user:
        raise AdrscoutError("the guard belongs to one repository, so `git` does not go with --user")
    return bool(arguments.target == "git")


def carry_out(changes: Sequence[Change], root: str | None, dry_run: bool) -> None:
    if not dry_run:
        apply(changes, top=root or os.path.realpath(os.path.expanduser("~")))
    for change in changes:
        verb = f"would {change.action}" if dry_run else _DONE[change.action]
        say(f"{verb} {display(change.path)}" + (f": {change.why_kept}" if change.action == "keep" else ""))


def run(arguments: argparse.Namespace) -> int:
    scout = scout_for(arguments)
    if is_for_git(arguments):
        carry_out([git_hook.plan_install(scout.root)], scout.root, arguments.dry_run)
    else:
        _install_hosts(arguments, scout)
    if not shutil.which("adrscout"):
        warn("`adrscout` is not on PATH, and nothing is checked until it is")
    return 0


def _install_hosts(arguments: argparse.Namespace, scout: Scout) -> None:
    if arguments.user:
        setup, in_use = Setup(root=None, skill_mode=arguments.skill), hosts_of_user()
    else:
        _require_project(scout)
        setup, in_use = Setup(scout.root, scout.settings.on_conflict, arguments.skill), hosts_of_repository(scout.root)
    hosts = [HOSTS[arguments.target]] if arguments.target else in_use
    if not hosts:
        raise AdrscoutError(f"found no sign of a coding agent; name one of {', '.join(HOSTS)}")
    carry_out(plan_install(hosts, setup), setup.root, arguments.dry_run)
    if arguments.dry_run:
        return
    has_records = _index(scout, arguments.user)
    for host in hosts:
        say(f"{host.title}: {host.next_step}")
        if has_records and (cost := _cost_of_brief(host, scout)):
            say(f"  {cost}")
        if host.needs_start_at_root and not arguments.user:
            say(f"  It skips this hook when started in a subfolder. To cover that: adrscout install {host.name} --user")


def _require_project(scout: Scout) -> None:
    """In the home, a project's files are the user's own settings, and the hook would complain wherever no log is."""
    if is_above_projects(scout.root) and not os.path.lexists(os.path.join(scout.root, ".git")):
        raise AdrscoutError(f"{scout.root} is no repository; run this in one, or add --user to cover them all")


def _index(scout: Scout, is_for_user: bool) -> bool:
    """Build the index, and tell whether there are records. A user's set-up may be run where no log is."""
    if is_for_user and is_above_projects(scout.root):
        return False
    try:
        size = scout.with_catalog(lambda catalog: catalog.log.size)
    except NoRecordsError as error:
        if not is_for_user:
            warn(f"nothing to check against yet: {error}")
        return False
    say(f"indexed {counted(size, 'record')}")
    return True


def _cost_of_brief(host: Host, scout: Scout) -> str:
    if not host.dialect:
        return ""
    if not scout.settings.brief_budget:
        return "The brief is off, as brief_budget is 0."
    text, brief = briefing(scout, host.dialect.cap)
    left_out = f", with {brief.omitted} left out" if brief.omitted else ""
    records = counted(len(brief.entries), "record") + left_out
    return f"The brief adds {len(text):,} characters to each conversation: {records}. brief_budget sets its size."
