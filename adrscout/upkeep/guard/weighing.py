"""Reading the files of a step, to tell which of them are records and what they lose."""

import posixpath
from collections import Counter
from typing import NamedTuple

from adrscout.errors import UnreadableError
from adrscout.limits import MAX_FILE_BYTES
from adrscout.model import Record
from adrscout.reading.reader import read_records
from adrscout.reading.selection import A_NOTE
from adrscout.system.git import Repository
from adrscout.system.textfile import decode
from adrscout.text.vocabulary import Vocabulary
from adrscout.upkeep.guard.loss import Loss
from adrscout.upkeep.guard.scope import Guarded
from adrscout.upkeep.guard.step import Step
from adrscout.upkeep.guard.thinning.items import Item, read_items
from adrscout.upkeep.guard.thinning.rejections import lost_rejections
from adrscout.upkeep.guard.thinning.survival import follow_items


class _Side(NamedTuple):
    """The files on one side of a step, read."""

    items: list[Item]
    records: list[Record]
    unreadable: dict[str, str]
    no_records: dict[str, str]
    """Indexes, templates and notes, each with what it is. A search passes them over, and so does the guard."""


def weigh(repository: Repository, step: Step) -> tuple[list[str], list[Loss]]:
    """Give the records that changed, and what they lost."""
    before, after = _without_moves(step.before, step.after)
    kept_blobs = {file.blob for file in after.values()}
    deleted = {path for path, file in before.items() if path not in after and file.blob not in kept_blobs}
    old, new = _read(repository, before, deleted), _read(repository, after, set())
    changed = sorted(set(step.before) - set(old.no_records))

    places = follow_items(old.items, new.items)
    lost = [item for position, item in enumerate(old.items) if position not in places]
    survivors = [(old.items[position], new.items[place]) for position, place in places.items()]
    details = [item.as_loss() for item in lost] + lost_rejections(old.records, new.records, survivors, lost)

    # A new file has nothing to lose, even if it cannot be read.
    unreadable = {path: why for path, why in (old.unreadable | new.unreadable).items() if path in changed}
    files = {path: f"cannot be compared: {why}" for path, why in unreadable.items()}
    totals = Counter(item.path for item in old.items)
    for path, count in Counter(item.path for item in lost).items():
        is_gone = path not in after or path in new.no_records
        if is_gone and 2 * count >= totals[path]:
            files[path] = f"{_fate(path, step, new)} ({count} of {totals[path]} items)"
    losses = [Loss(path, 1, "file", text) for path, text in files.items()]
    losses += [loss for loss in details if loss.path not in files]
    return changed, sorted(losses, key=lambda loss: (loss.path, loss.line))


def _without_moves(
    before: dict[str, Guarded], after: dict[str, Guarded]
) -> tuple[dict[str, Guarded], dict[str, Guarded]]:
    """Spare the parser the files that moved with their whole log."""

    def identity(path: str, file: Guarded) -> tuple[object, ...]:
        return file.blob, file.folder, file.is_named, posixpath.basename(path)

    before, after = dict(before), dict(after)
    arrived = {identity(path, file): path for path, file in after.items()}
    for path, file in list(before.items()):
        if new_path := arrived.pop(identity(path, file), None):
            del before[path], after[new_path]
    return before, after


def _read(repository: Repository, files: dict[str, Guarded], deleted: set[str]) -> _Side:
    side = _Side([], [], {}, {})
    vocabularies = {
        project: Vocabulary(settings.status_words, settings.labels)
        for project, settings in {file.project: file.settings for file in files.values()}.items()
    }
    for path, raw in repository.contents({path: file.blob for path, file in files.items()}).items():
        try:
            if len(raw) > MAX_FILE_BYTES:
                raise UnreadableError(f"larger than the limit of {MAX_FILE_BYTES:,} bytes")
            _add(side, path, decode(raw), files[path], vocabularies[files[path].project], path in deleted)
        except UnreadableError as error:
            side.unreadable[path] = str(error)
    return side


def _add(side: _Side, path: str, text: str, file: Guarded, vocabulary: Vocabulary, is_deleted: bool) -> None:
    """A note may hold a decision in a form that is not read, so it may change freely, but not vanish."""
    readings = read_records(text, path, file.folder, vocabulary)
    if not isinstance(readings, str):
        side.records.extend(reading.record for reading in readings)
    elif not (file.is_named or (is_deleted and readings == A_NOTE)):
        side.no_records[path] = readings
        return
    side.items.extend(read_items(text, path, vocabulary))


def _fate(path: str, step: Step, new: _Side) -> str:
    if path in step.left_out:
        return "no longer guarded, since it no longer lies in a log"
    if path in new.no_records:
        return f"no longer read as a record: {new.no_records[path]}"
    for other, why in new.no_records.items():
        if step.after[other].blob == step.before[path].blob:
            return f"renamed to {other}, which is not read as a record: {why}"
    return "deleted, or moved out of the log"
