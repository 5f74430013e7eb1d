"""Checking that a document survives in the files that replace it."""

import os
from typing import Any, NamedTuple

from adrscout.discover.scan import Source, scan
from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.system.paths import AnyPath, display
from adrscout.system.textfile import read_text
from adrscout.text.vocabulary import Vocabulary
from adrscout.upkeep.guard.loss import Loss
from adrscout.upkeep.guard.thinning.items import Item, read_items
from adrscout.upkeep.guard.thinning.survival import lost_items


class Comparison(NamedTuple):
    total: int
    lost: list[Loss]

    @property
    def kept(self) -> int:
        return self.total - len(self.lost)

    @property
    def ok(self) -> bool:
        return not self.lost

    def to_dict(self) -> dict[str, Any]:
        return {"ok": self.ok, "kept": self.kept, "total": self.total, "lost": [each._asdict() for each in self.lost]}


def compare(old: AnyPath, *new: AnyPath) -> Comparison:
    """Check that every item of the old document survives in the new ones. A folder stands for its documents."""
    if not new:
        raise AdrscoutError("name the old document and at least one new one")
    vocabulary = Vocabulary()
    old_files = _files(old)
    before = [item for path in old_files for item in _items(path, vocabulary)]
    if not before:
        raise AdrscoutError(f"{os.fspath(old)} has no text to compare")
    new_files = dict.fromkeys(path for each in new for path in _files(each))
    # A glob such as *.md takes in the old document too, where everything would survive.
    new_files = {path: None for path in new_files if path not in old_files} or new_files
    after = [item for path in new_files for item in _items(path, vocabulary)]
    return Comparison(len(before), [item.as_loss() for item in lost_items(before, after)])


def _files(path: AnyPath) -> list[str]:
    real = os.path.realpath(path)
    if not os.path.exists(real):  # a pipe has no real path; under its own name, the error says what it is
        real = os.path.abspath(path)
    return sorted(scan([Source(real, real)]).stamps)


def _items(path: str, vocabulary: Vocabulary) -> list[Item]:
    try:
        return read_items(read_text(path), display(path), vocabulary)
    except UnreadableError as error:
        raise AdrscoutError(f"{display(path)}: {error}") from error
