"""The guarded files that differ between two trees."""

from collections.abc import Sequence
from typing import NamedTuple

from adrscout.errors import AdrscoutError
from adrscout.system.git import Difference, Repository
from adrscout.upkeep.guard.files import may_move_the_logs
from adrscout.upkeep.guard.scope import Guarded, Scope
from adrscout.upkeep.guard.snapshot import Snapshot, read_snapshot, untracked_configs


class Step(NamedTuple):
    before: dict[str, Guarded]
    after: dict[str, Guarded]
    left_out: set[str]
    """Those that are still there, but no longer guarded."""


def find_step(
    repository: Repository, old: str, new: str, differences: list[Difference], dirs: Sequence[str]
) -> Step | None:
    """Give None if every file that was guarded is as it was, and still guarded."""
    old_tree = read_snapshot(repository, old)
    moves_logs = any(map(may_move_the_logs, differences))
    new_tree = read_snapshot(repository, new) if moves_logs else None
    touched = {each.path for each in differences}
    untracked = untracked_configs(repository, {*old_tree.configs, *touched})
    tops = {path.partition("/")[0] for path in touched}

    def scope_of(tree: Snapshot) -> Scope:
        # A log is told by its own files, so folders that the commit leaves alone need no look.
        near = [path for path in tree.documents if moves_logs or path.partition("/")[0] in tops]
        return Scope(tree._replace(configs=tree.configs | untracked), near, repository.root, dirs)

    try:
        old_scope = scope_of(old_tree)
    except AdrscoutError:
        if new_tree is None:
            raise
        # Broken settings must not block their own mending.
        old_scope = scope_of(old_tree._replace(configs=new_tree.configs))
    if not moves_logs and not old_scope.guarded(touched):
        return None
    new_tree = new_tree or read_snapshot(repository, new)
    new_scope = scope_of(new_tree)
    may_differ = touched if new_scope.has_rules_of(old_scope) else {*old_scope.documents, *new_scope.documents}
    before, after = old_scope.guarded(may_differ), new_scope.guarded(may_differ)
    left_out = {path for path in before if path in new_tree.documents and path not in after}
    for path in [path for path in before if path in after and _is_same(before[path], after[path])]:
        del before[path], after[path]
    return Step(before, after, left_out) if before else None


def _is_same(old: Guarded, new: Guarded) -> bool:
    return (old.blob, old.folder, old.is_named) == (new.blob, new.folder, new.is_named)
