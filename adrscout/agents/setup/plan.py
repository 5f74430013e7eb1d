"""The changes that install and uninstall make."""

from functools import partial

from adrscout.agents.setup import git_hook
from adrscout.agents.setup.changes import Change, plan_edit
from adrscout.agents.setup.hook_settings import add_hooks, remove_hooks
from adrscout.agents.setup.hosts import HOSTS
from adrscout.agents.setup.marked import edit_block, edit_file
from adrscout.agents.setup.texts import rule_text, skill_text
from adrscout.errors import AdrscoutError

TARGETS = [*HOSTS, "git"]


def plan_install(target: str, root: str, on_conflict: str, skill_mode: str = "auto") -> list[Change]:
    if skill_mode != "auto" and target != "claude":
        raise AdrscoutError(f"--skill {skill_mode} needs fields that only Claude Code reads")
    if target == "git":
        return [git_hook.plan_install(root)]
    return _plan_host(target, root, rule_text(on_conflict), skill_text(on_conflict, skill_mode))


def plan_uninstall(target: str, root: str) -> list[Change]:
    return [git_hook.plan_uninstall(root)] if target == "git" else _plan_host(target, root, None, None)


def _plan_host(name: str, root: str, rule: str | None, skill: str | None) -> list[Change]:
    hooks, rule_file, skills_folder, _ = HOSTS[name]
    edits = {hooks.file: partial(add_hooks if rule else remove_hooks, hooks=hooks)} if hooks else {}
    edits[rule_file] = partial(edit_block, host=name, body=rule)
    edits[f"{skills_folder}/adrscout/SKILL.md"] = partial(edit_file, host=name, body=skill)
    return [plan_edit(root, path, edit) for path, edit in edits.items()]
