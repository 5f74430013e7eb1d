"""What the step from one tree to another does to the guarded documents."""

import contextlib
import os
import posixpath
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.limits import MAX_FILE_BYTES
from adrscout.settings.project import Settings
from adrscout.system.git import Repository
from adrscout.system.textfile import decode, read_bytes
from adrscout.text.vocabulary import Vocabulary
from adrscout.upkeep.guard.scope import CONFIG_FILES, config_paths, find_scope, is_config, is_document
from adrscout.upkeep.guard.thinning.compare import Loss
from adrscout.upkeep.guard.thinning.items import Item, read_items
from adrscout.upkeep.guard.thinning.survival import lost_items


class Change(NamedTuple):
    changed: list[str]
    """The guarded files that were there before and are not the same now."""
    lost: list[Loss]
    settings: Settings
    """As they were before, so that a commit cannot relax the rules for itself."""


def commit_change(repository: Repository, parents: Sequence[str], tree: str, dirs: Sequence[str]) -> Change:
    """A merge answers only for itself: what either side did was judged when that side did it."""
    changed: list[str] = []
    lost: list[Loss] = []
    own_changes = [_change(repository, parent, tree, dirs) for parent in parents]
    for parent, own in zip(parents, own_changes, strict=True):
        others = [other for other in parents if other != parent and own.changed]
        merged = [_change(repository, repository.merge_base(parent, other), other, dirs) for other in others]
        edited = {path for each in merged for path in each.changed}
        gone = {(loss.kind, loss.text) for each in merged for loss in each.lost}
        deleted = {loss.path for each in merged for loss in each.lost if loss.kind == "file"}
        new_losses = [loss for loss in own.lost if (loss.kind, loss.text) not in gone and loss.path not in deleted]
        lost += new_losses
        changed += [path for path in own.changed if path not in edited] + [loss.path for loss in new_losses]
    settings = next((each.settings for each in own_changes if each.changed), Settings())
    return Change(sorted(set(changed)), list(dict.fromkeys(lost)), settings)


def _change(repository: Repository, old: str, new: str, dirs: Sequence[str]) -> Change:
    paths = repository.changed_paths(old, new)
    configs = [path for path in paths if posixpath.basename(path) in CONFIG_FILES]
    if any(is_config(*each) for tree in (old, new) for each in repository.read(tree, configs).items()):
        paths += repository.paths(old)  # new settings can take any document out of the guard's sight
    documents = list(dict.fromkeys(filter(is_document, paths)))
    if not documents:
        return Change([], [], Settings())
    configs = config_paths(documents)
    old_files, new_files = (repository.read(tree, documents + configs) for tree in (old, new))
    untracked = {}
    for path in set(configs).difference(old_files, new_files).intersection(CONFIG_FILES):
        with contextlib.suppress(UnreadableError):
            untracked[path] = read_bytes(os.path.join(repository.root, path))
    try:
        before, settings = _guarded(old_files | untracked, repository.root, dirs)
    except AdrscoutError:  # broken settings must not block the commit that mends them
        before, settings = _guarded(_documents(old_files) | _configs(new_files), repository.root, dirs)
    after, _ = _guarded(new_files | untracked, repository.root, dirs)
    for path in [path for path, raw in before.items() if after.get(path) == raw]:
        del before[path], after[path]
    return Change(sorted(before), _losses(before, after, set(new_files), settings) if before else [], settings)


def _documents(files: dict[str, bytes]) -> dict[str, bytes]:
    return {path: raw for path, raw in files.items() if is_document(path)}


def _configs(files: dict[str, bytes]) -> dict[str, bytes]:
    return {path: raw for path, raw in files.items() if not is_document(path) and is_config(path, raw)}


def _guarded(files: dict[str, bytes], root: str, dirs: Sequence[str]) -> tuple[dict[str, bytes], Settings]:
    paths, settings = find_scope(_documents(files), _configs(files), root, dirs)
    return {path: raw for path, raw in files.items() if path in paths}, settings


def _losses(before: dict[str, bytes], after: dict[str, bytes], existing: set[str], settings: Settings) -> list[Loss]:
    before, after = _without_renames(before, after)
    vocabulary = Vocabulary(settings.status_words, settings.labels)
    losses: list[Loss] = []
    old, new = (_items(files, vocabulary, losses) for files in (before, after))
    lost = lost_items(old, new, repeats_count=True)
    totals, counts = Counter(item.path for item in old), Counter(item.path for item in lost)
    gone = {path for path, count in counts.items() if path not in after and 2 * count >= totals[path]}
    for path in gone:
        fate = "no longer guarded under the new settings" if path in existing else "deleted, or moved out of the log"
        losses.append(Loss(path, 1, "file", f"{fate} ({counts[path]} of {totals[path]} items)"))
    # A new file has nothing to lose, even if it cannot be read.
    losses = [loss for loss in losses if loss.path in before]
    return sorted(losses + [Loss.of(item) for item in lost if item.path not in gone], key=lambda loss: loss[:2])


def _without_renames(before: dict[str, bytes], after: dict[str, bytes]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Spare the parser the files that only changed their name."""
    before, after = dict(before), dict(after)
    names = defaultdict(list)
    for path, raw in after.items():
        names[raw].append(path)
    for path, raw in list(before.items()):
        if names[raw]:
            del before[path], after[names[raw].pop()]
    return before, after


def _items(files: dict[str, bytes], vocabulary: Vocabulary, unreadable: list[Loss]) -> list[Item]:
    items = []
    for path, raw in files.items():
        try:
            if len(raw) > MAX_FILE_BYTES:
                raise UnreadableError(f"larger than the limit of {MAX_FILE_BYTES:,} bytes")
            items += read_items(decode(raw), path, vocabulary)
        except UnreadableError as error:
            unreadable.append(Loss(path, 1, "file", f"cannot be compared: {error}"))
    return items
