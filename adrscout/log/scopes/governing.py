"""Which decisions bind a file: those that declare it, and those whose text names it."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import Any, Literal, NamedTuple

from adrscout.log.grounds import assumed_files
from adrscout.log.log import Log
from adrscout.log.scopes.keys import key_of, keys_of_file
from adrscout.log.scopes.specificity import (
    is_common_name,
    is_distinctive_ending,
    is_lock_file,
    is_narrow_folder,
    is_prose,
)
from adrscout.log.views.shown import shown_record, shown_skipped
from adrscout.model import ADOPTED, Mention, Record, Skipped
from adrscout.system.globs import matches_glob
from adrscout.system.paths import Paths, is_inside, relative_to

RootOf = Callable[[str], str]
"""Gives the folder from which the record at a path writes its own paths."""
Source = Literal["paths", "assumption", "text"]

# The strength of a binding. What a record declares outranks all that is inferred from its text.
_DECLARED = 1.0
_ASSUMED = 0.9
_NAMED_FILE = 0.85
_NAMED_ENDING = 0.7
_NAMED_FOLDER = 0.6
_LEAST_STRENGTH = 0.15

# The least weight of a mention in the title, in the opening of the decision, and anywhere in the decision.
_IN_TITLE = 1.0
_STATED = 0.9
_DECIDED = 0.7

_FEW = 4
"""A record that names more paths than this is less about each, and so is a path that more records name."""
_DILUTION = 0.25


class Binding(NamedTuple):
    """Why a record binds a file."""

    file: str
    named: str
    """The path or glob, as the record has it."""
    source: Source
    line: int
    strength: float

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


class Governing(list[Record]):
    """The records that bind some files, the strongest first. `bindings` says why, in the same order."""

    def __init__(self, found: Sequence[tuple[Record, Binding]], searched: int, unreadable: list[Skipped]) -> None:
        super().__init__(record for record, _ in found)
        self.bindings = [binding for _, binding in found]
        self.searched = searched
        self.unreadable = unreadable
        self.unsearched: Sequence[str] = ()

    def to_dict(self) -> dict[str, Any]:
        records = [
            record.to_dict() | {"decision": record.decision} | binding.to_dict()
            for record, binding in zip(self, self.bindings, strict=True)
        ]
        return {
            "records": records,
            "searched": self.searched,
            "unreadable": [each.to_dict() for each in self.unreadable],
            "unsearched": list(self.unsearched),
        }


def governing(
    files: Sequence[str], log: Log, roots: Iterable[str], root_of: RootOf, unreadable: list[Skipped]
) -> Governing:
    """Give the adopted decisions that bind any of these files, whose paths are absolute."""
    paths = Paths(log.root)
    best: dict[int, Binding] = {}
    for root, file in product(roots, dict.fromkeys(files)):
        for number, binding in _bindings(file, root, log, root_of):
            decision = log.family(number)[0]
            if decision not in best or _rank(binding) > _rank(best[decision]):
                best[decision] = binding._replace(file=paths.shown(file))
    found = [(shown_record(log.record(number), paths), binding) for number, binding in best.items()]
    found = [(record, binding) for record, binding in found if record.status in ADOPTED]
    found.sort(key=lambda pair: (_rank(pair[1]), pair[0].date or "", pair[0].path, pair[0].line), reverse=True)
    return Governing(found, log.size, shown_skipped(unreadable, paths))


def _bindings(absolute: str, root: str, log: Log, root_of: RootOf) -> Iterator[tuple[int, Binding]]:
    """Give each way in which the records of one project bind a file."""
    if not is_inside(absolute, root):
        return
    file = relative_to(absolute, root)
    filed = log.with_scope(keys_of_file(file))
    namers = Counter(key for _, key in filed)
    # Of twins that bind alike, the plainest name comes first, since its lines are the ones that are shown.
    for number in sorted({number for number, _ in filed}, key=lambda each: log.family(each).index(each)):
        record = log.as_written(number)
        if root_of(record.path) == root:
            for binding in (*_declared(file, record, root), *_inferred(file, record, namers, root)):
                yield number, binding


def _rank(binding: Binding) -> tuple[float, int]:
    """Of equally strong bindings, the narrower one comes first."""
    return binding.strength, len(key_of(binding.named))


def _declared(file: str, record: Record, root: str) -> Iterator[Binding]:
    """A declared scope also binds files that are yet to be written."""
    spellings = [file, f"{file}/"] if os.path.isdir(os.path.join(root, file)) else [file]
    for glob in record.paths:
        if any(matches_glob(each, glob) for each in spellings):
            yield Binding(file, glob, "paths", record.decision_line, _DECLARED)
    for path, _ in assumed_files(record):
        if matches_glob(file, path):
            yield Binding(file, path, "assumption", record.decision_line, _ASSUMED)


def _inferred(file: str, record: Record, namers: Counter[str], root: str) -> Iterator[Binding]:
    """`namers` counts the records under each key of the file."""
    for mention in record.mentions:
        if count := namers[key_of(mention.path)]:
            focus = _diluted(count) * _diluted(len(record.mentions))
            strength = _fit(file, mention, count, root) * mention.weight * focus
            if strength >= _LEAST_STRENGTH:
                yield Binding(file, mention.path, "text", mention.line, round(strength, 2))


def _diluted(count: int) -> float:
    return float(min(1.0, _FEW / count) ** _DILUTION)


def _fit(file: str, mention: Mention, namers: int, root: str) -> float:
    """Tell how surely a mention means this file; 0 if it does not, or if it names nothing that exists."""
    named = mention.path.rstrip("/")
    if is_lock_file(file) or mention.weight < _weight_needed(file, named):
        return 0.0
    if named == file or file.endswith(f"/{named}"):
        if not os.path.isfile(os.path.join(root, file)):
            return 0.0
        if named == file:
            return _NAMED_FILE
        means_another = os.path.exists(os.path.join(root, named))
        return _NAMED_ENDING if is_distinctive_ending(named) and not means_another else 0.0
    if mention.weight >= _STATED and namers <= _FEW and matches_glob(file, named):
        return _NAMED_FOLDER if is_narrow_folder(key_of(named), root) else 0.0
    return 0.0


def _weight_needed(file: str, named: str) -> float:
    """Records point to documents more often than they rule on them, and a bare name may mean any file of that name."""
    is_bare = "/" not in named
    if is_prose(file):
        return _IN_TITLE if is_bare and is_common_name(named) else _STATED
    if is_bare:
        return _DECIDED if is_distinctive_ending(named) else _STATED
    return 0.0
