"""What a commit does to the guarded documents."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from adrscout.settings.project import Settings
from adrscout.system.git import Repository
from adrscout.upkeep.guard.files import may_lose_something
from adrscout.upkeep.guard.loss import Loss

if TYPE_CHECKING:
    from adrscout.upkeep.guard.step import Step


class Change(NamedTuple):
    changed: list[str]
    """The guarded files that were there before and are not the same now."""
    lost: list[Loss]
    settings: Settings
    """As they were before, so that a commit cannot relax the rules for itself."""


def commit_change(repository: Repository, parents: Sequence[str], tree: str, dirs: tuple[str, ...]) -> Change:
    """A merge answers only for itself: what either side did was judged when that side did it."""
    changed: set[str] = set()
    lost: list[Loss] = []
    settings = None
    for parent in parents:
        own = _change(repository, parent, tree, dirs)
        if not own.changed:
            continue
        for other in parents:
            if other != parent:
                own = _without(own, _change(repository, repository.merge_base(parent, other), other, dirs))
        changed.update(own.changed)
        lost += own.lost
        settings = settings or own.settings
    return Change(sorted(changed), list(dict.fromkeys(lost)), settings or Settings())


def _without(own: Change, merged: Change) -> Change:
    """Take out what the merged branch did."""
    gone = {(loss.kind, loss.text) for loss in merged.lost}
    deleted = {loss.path for loss in merged.lost if loss.kind == "file"}
    lost = [loss for loss in own.lost if (loss.kind, loss.text) not in gone and loss.path not in deleted]
    changed = set(own.changed).difference(merged.changed).union(loss.path for loss in lost)
    return Change(sorted(changed), lost, own.settings)


@lru_cache(maxsize=4)  # the hook asks once before it knows whether the commit amends, and once after
def guarded_step(repository: Repository, old: str, new: str, dirs: tuple[str, ...]) -> "Step | None":
    """This runs on every commit, so each stage is loaded only if the one before it found something."""
    differences = repository.differences(old, new)
    if not any(map(may_lose_something, differences)):
        return None

    from adrscout.upkeep.guard.step import find_step

    return find_step(repository, old, new, differences, dirs)


def _change(repository: Repository, old: str, new: str, dirs: tuple[str, ...]) -> Change:
    step = guarded_step(repository, old, new, dirs)
    if step is None:
        return Change([], [], Settings())

    from adrscout.upkeep.guard.weighing import weigh

    changed, lost = weigh(repository, step)
    outermost = min((step.before[path] for path in changed), key=lambda each: each.project, default=None)
    return Change(changed, lost, outermost.settings if outermost else Settings())
