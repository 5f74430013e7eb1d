"""The changes that install and uninstall make."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from adrscout.agents.hosts.host import Host
from adrscout.agents.setup.editing.changes import Change, Edit, plan_edit
from adrscout.agents.setup.editing.marked import edit_block, edit_file
from adrscout.agents.setup.hook_settings import add_hooks, hook_command, remove_hooks
from adrscout.agents.setup.texts import plugin_text, rule_text, skill_mode_of, skill_text
from adrscout.errors import AdrscoutError


class Setup(NamedTuple):
    """What is asked for: a repository's set-up or, with no root, the user's for all repositories."""

    root: str | None
    on_conflict: str | None = None
    """Unknown outside a repository."""
    skill_mode: str | None = None
    """With none, a skill that is there keeps its mode."""

    def path(self, host: Host, name: str) -> str:
        return os.path.normpath(os.path.join(self.root or host.user_folder(), os.path.expanduser(name)))


def plan_install(hosts: Sequence[Host], setup: Setup) -> list[Change]:
    if setup.skill_mode not in (None, "auto") and [host.name for host in hosts] != ["claude"]:
        raise AdrscoutError(f"--skill {setup.skill_mode} needs fields that only Claude Code reads")
    return _plan(hosts, setup, is_removal=False)


def plan_uninstall(hosts: Sequence[Host], setup: Setup) -> list[Change]:
    return _plan(hosts, setup, is_removal=True)


def _plan(hosts: Sequence[Host], setup: Setup, is_removal: bool) -> list[Change]:
    """Hosts share files, some through links, so the edits of each real file are joined first."""
    joined: dict[str, tuple[str, Edit]] = {}
    for host in hosts:
        for path, edit in _edits(host, setup, is_removal, planned=set(joined)):
            real = os.path.realpath(path)
            if real in joined:
                first_path, earlier = joined[real]
                joined[real] = first_path, earlier.then(edit)
            else:
                joined[real] = path, edit
    return [plan_edit(path, edit, is_removal, setup.root) for path, edit in joined.values()]


def _edits(host: Host, setup: Setup, is_removal: bool, planned: set[str]) -> Iterator[tuple[str, Edit]]:
    is_for_user = setup.root is None
    places = host.user if is_for_user else host.project
    if places.hook_file:
        yield setup.path(host, places.hook_file), _hook_edit(host, is_for_user)
    rule_files = [setup.path(host, name) for name in places.rule_files]
    present = [path for path in rule_files if os.path.lexists(path) or path in planned] or rule_files[:1]
    for path in present if is_removal else present[:1]:
        block = partial(edit_block, host=host.name)
        yield path, Edit(partial(block, body=rule_text(setup.on_conflict)), partial(block, body=None))
    yield setup.path(host, f"{places.skills_folder}/adrscout/SKILL.md"), _skill_edit(host, setup)


def _skill_edit(host: Host, setup: Setup) -> Edit:
    def add(text: str) -> str:
        mode = setup.skill_mode or skill_mode_of(text)
        return edit_file(text, host.name, skill_text(setup.on_conflict, mode))

    return Edit(add, partial(edit_file, host=host.name, body=None))


def _hook_edit(host: Host, is_for_user: bool) -> Edit:
    if not host.hooks:
        plugin = partial(edit_file, host=host.name)
        return Edit(partial(plugin, body=plugin_text(host, is_for_user)), partial(plugin, body=None))
    command = hook_command(host.hooks, host.name, is_for_user)
    return Edit(partial(add_hooks, hooks=host.hooks, command=command), partial(remove_hooks, hooks=host.hooks))
