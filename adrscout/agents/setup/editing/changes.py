"""Changing a user's file: every byte that is not ours stays, and a write is whole or does not happen."""

import contextlib
import os
import stat
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from adrscout.agents.setup.editing import originals
from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.system.paths import display, is_in_work_tree
from adrscout.system.textfile import read_bytes
from adrscout.system.writing import write_together

_NEEDLESS = "nothing to change"


class NotOursError(AdrscoutError):
    """The text is the user's own, or they have edited it, so it stays. The message says which."""


class Edit(NamedTuple):
    """Putting our text into a file, and taking it out. A missing file reads as empty, and the reverse."""

    add: Callable[[str], str]
    remove: Callable[[str], str]

    def then(self, other: "Edit") -> "Edit":
        return Edit(lambda text: other.add(self.add(text)), lambda text: other.remove(self.remove(text)))

    def round_trip(self, text: str) -> str:
        return self.remove(self.add(text))


class Change(NamedTuple):
    action: Literal["create", "update", "remove", "keep"]
    path: str
    text: str = ""
    why_kept: str = _NEEDLESS
    is_executable: bool = False
    original: str | None = None
    """The file as it was, where taking our text out again would not give that back."""
    is_first: bool = False
    """Nothing of ours was in the file."""

    @property
    def is_needless(self) -> bool:
        return self.action == "keep" and self.why_kept == _NEEDLESS


def plan_edit(named: str, edit: Edit, is_removal: bool, root: str | None) -> Change:
    """Work out what an edit does to a file. With a root, the file must be one of that repository's own."""
    path = os.path.realpath(named)
    try:
        if root and not is_in_work_tree(path, root):
            raise UnreadableError("a link leads it out of the repository")
        old = read_exactly(path) if os.path.lexists(path) else None
        new = (edit.remove if is_removal else edit.add)(old or "")
        if new == (old or ""):
            return Change("keep", path)
        _require_writable(path)
        return _removal(named, path, new, edit) if is_removal else _addition(path, old, new, edit)
    except NotOursError as error:
        return Change("keep", path, why_kept=str(error))
    except UnreadableError as error:
        raise AdrscoutError(f"{display(named)}: {error}; no file was changed") from error


def _addition(path: str, old: str | None, new: str, edit: Edit) -> Change:
    if old is None:
        return Change("create", path, new, is_first=True)
    is_first = not originals.holds_ours(old)
    would_be_lost = is_first and (not old or edit.remove(new) != old)
    return Change("update", path, new, original=old if would_be_lost else None, is_first=is_first)


def _removal(named: str, path: str, new: str, edit: Edit) -> Change:
    """What is left may lack an empty list that the file had, or be empty. If so, and no more, put the original back."""
    if not originals.holds_ours(new) and (original := originals.original_of(path)) is not None:
        with contextlib.suppress(AdrscoutError):  # an old version need not be readable
            if edit.round_trip(original) == new:
                return Change("update", path, original)
    if not new and os.path.islink(named):  # removing the target would leave the link dangling
        return Change("update", path, "{}\n" if named.endswith(".json") else "")
    return Change("update" if new else "remove", path, new)


def read_exactly(path: str) -> str:
    """Unlike `read_text`, this keeps line endings, a byte-order mark and Shift_JIS bytes for writing back."""
    text = read_bytes(path).decode(errors="surrogateescape")
    if "\0" in text:
        raise UnreadableError("UTF-16 or binary, which the host cannot read either; save it as UTF-8")
    return text


def newline_of(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _require_writable(path: str) -> None:
    """A rename would replace even a read-only file, which its owner meant to stay as it is."""
    folder = next(each for each in Path(path).parents if each.exists())
    if not folder.is_dir():
        raise UnreadableError(f"{display(str(folder))} is not a folder")
    for each in filter(Path.exists, [Path(path), folder]):
        if not (each.stat().st_mode & stat.S_IWUSR and os.access(each, os.W_OK)):
            raise UnreadableError("read-only" if each != folder else "its folder is read-only")


def apply(changes: Sequence[Change], top: str) -> None:
    """Folders that are left empty go too, up to `top`, unless they were there before."""
    written = [change for change in changes if change.action in ("create", "update")]
    for change in written:
        if change.is_first:
            originals.remember(change.path, change.original)
        elif not originals.holds_ours(change.text):
            originals.forget(change.path)
    write_together({change.path: change.text.encode(errors="surrogateescape") for change in written})
    for change in changes:
        if change.action == "remove":
            os.remove(change.path)
            originals.forget(change.path)
            if not change.is_executable:
                _remove_empty_folders(change.path, top)
        elif change.action == "create" and change.is_executable:
            mode = os.stat(change.path).st_mode
            os.chmod(change.path, mode | (mode & 0o444) >> 2)  # whoever may read it may run it


def _remove_empty_folders(path: str, top: str) -> None:
    with contextlib.suppress(OSError):
        for folder in map(str, Path(path).parents):
            if folder == top or os.listdir(folder) or originals.forget(folder):
                return
            os.rmdir(folder)
