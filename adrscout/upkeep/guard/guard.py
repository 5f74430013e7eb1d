"""Whether a commit's message accounts for what the commit does."""

import os
from collections.abc import Iterable
from typing import Any, NamedTuple

from adrscout.errors import AdrscoutError
from adrscout.system.git import Repository
from adrscout.system.paths import AnyPath, is_inside, one_or_many, relative_to
from adrscout.upkeep.guard.change import Change, commit_change, guarded_step
from adrscout.upkeep.guard.loss import Loss


class Ruling(NamedTuple):
    """The guard's answer for one commit. Paths are relative to the repository."""

    commit: str | None
    """None for the commit that is being made."""
    changed: list[str]
    lost: list[Loss]
    missing: list[list[str]]
    """For each line that the message lacks, the ways to write it."""

    @property
    def ok(self) -> bool:
        return not self.missing

    def to_dict(self) -> dict[str, Any]:
        return {"ok": self.ok, **self._asdict(), "lost": [each._asdict() for each in self.lost]}


def guard(message: str, *, start: AnyPath = ".", dirs: Iterable[AnyPath] = (), amend: bool = False) -> Ruling:
    """Judge the staged changes, were they committed with this message.

    :param start: any folder in the repository.
    :param dirs: the logs, in place of those that are configured or found.
    :param amend: the commit replaces the last one.
    """
    repository = Repository(os.fspath(start))
    parents = repository.next_parents(amend)
    logs = _logs(repository, start, dirs)
    return _rule(None, message, commit_change(repository, parents, repository.staged_tree(), logs))


def guard_as_hook(message_file: str, dirs: Iterable[AnyPath] = ()) -> Ruling:
    """Judge the commit that git is making. Its message is read only if it has something to account for."""
    if not os.path.exists(message_file):
        raise AdrscoutError(f"no such message file: {message_file}")
    repository = Repository(os.curdir)
    logs, tree = _logs(repository, os.curdir, dirs), repository.staged_tree()
    parents = repository.next_parents(amend=False)
    amended_parents = repository.next_parents(amend=True)
    # Asking the system about git's command line is slow, and most commits pass either way.
    if any(guarded_step(repository, parent, tree, logs) for parent in [*parents, *amended_parents]):
        from adrscout.upkeep.guard.amending import is_amending

        change = commit_change(repository, amended_parents if is_amending() else parents, tree, logs)
        if change.changed:
            from adrscout.upkeep.guard.message import read_message

            return _rule(None, read_message(message_file, repository.setting("i18n.commitEncoding")), change)
    return Ruling(None, [], [], [])


def guard_range(revisions: str, *, start: AnyPath = ".", dirs: Iterable[AnyPath] = ()) -> list[Ruling]:
    """Judge each commit of a range such as `origin/main..HEAD` by its own message, oldest first."""
    if ".." not in revisions:
        raise AdrscoutError(f"`{revisions}` is not a range; write it as A..B")
    repository = Repository(os.fspath(start))
    logs = _logs(repository, start, dirs)
    return [
        _rule(commit.id, commit.message, commit_change(repository, commit.parents, commit.id, logs))
        for commit in repository.commits(revisions)
    ]


def _logs(repository: Repository, start: AnyPath, dirs: Iterable[AnyPath]) -> tuple[str, ...]:
    logs = []
    for each in one_or_many(dirs):
        path = os.path.realpath(os.path.join(start, each))
        log = relative_to(path, repository.root) or "."
        # A misspelled folder would guard nothing; one that the commit deletes is still known to git.
        if not is_inside(path, repository.root) or not (os.path.exists(path) or repository.ever_had(log)):
            raise AdrscoutError(f"no such folder or file in this repository: {os.fspath(each)}")
        logs.append(log)
    return tuple(logs)


def _rule(commit: str | None, message: str, change: Change) -> Ruling:
    """Git's own line in a revert gives the reason. What a revert loses still needs an approval."""
    from adrscout.upkeep.guard.message import APPROVAL_PLACEHOLDER, REASON_PLACEHOLDER, has_trailer, is_revert

    demands = []
    if change.changed and not is_revert(message):
        demands.append((change.settings.reason_trailers, REASON_PLACEHOLDER))
    if change.lost:
        demands.append((change.settings.approval_trailers, APPROVAL_PLACEHOLDER))
    missing = []
    for names, placeholder in demands:
        if names and not has_trailer(message, names):
            missing.append([f"{name.rstrip(':： ')}: {placeholder}" for name in names])
    return Ruling(commit, change.changed, change.lost, missing)
