"""Whether a commit's message accounts for what the commit does."""

import os
from collections.abc import Iterable
from typing import Any, NamedTuple

from adrscout.errors import AdrscoutError
from adrscout.system.git import Repository
from adrscout.system.paths import AnyPath, is_inside
from adrscout.upkeep.guard.change import Change, commit_change
from adrscout.upkeep.guard.message import APPROVAL_PLACEHOLDER, REASON_PLACEHOLDER, has_trailer
from adrscout.upkeep.guard.thinning.compare import Loss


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


def _logs(repository: Repository, start: AnyPath, dirs: Iterable[AnyPath]) -> list[str]:
    logs = []
    for each in [dirs] if isinstance(dirs, str) else dirs:
        path = os.path.realpath(os.path.join(start, each))
        log = os.path.relpath(path, repository.root)
        # A misspelled folder would guard nothing; one that the commit deletes is still known to git.
        if not is_inside(path, repository.root) or not (os.path.exists(path) or repository.ever_had(log)):
            raise AdrscoutError(f"no such folder or file in this repository: {os.fspath(each)}")
        logs.append(log)
    return logs


def _rule(commit: str | None, message: str, change: Change) -> Ruling:
    demands = [
        (change.changed, change.settings.reason_trailers, REASON_PLACEHOLDER),
        (change.lost, change.settings.approval_trailers, APPROVAL_PLACEHOLDER),
    ]
    missing = [
        [f"{name.rstrip(':： ')}: {placeholder}" for name in names]
        for cause, names, placeholder in demands
        if cause and names and not has_trailer(message, names)
    ]
    return Ruling(commit, change.changed, change.lost, missing)
