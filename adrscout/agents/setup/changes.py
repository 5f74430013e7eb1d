"""Changing a user's file: every byte that is not ours stays, and a write is whole or does not happen."""

import contextlib
import os
import stat
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.system.paths import display, is_in_work_tree
from adrscout.system.textfile import read_bytes
from adrscout.system.writing import write_atomically


class NotOursError(AdrscoutError):
    """The text is the user's own, or they have edited it, so it stays. The message says which."""


class Change(NamedTuple):
    action: Literal["create", "update", "remove", "keep"]
    path: str
    text: str = ""
    why_kept: str = "nothing to change"
    is_executable: bool = False


def plan_edit(root: str, name: str, edit: Callable[[str], str]) -> Change:
    """Work out what an edit does to a file of the repository. A missing file reads as empty, and the reverse."""
    named = os.path.join(root, name)
    path = os.path.realpath(named)
    try:
        if not is_in_work_tree(path, root):
            raise UnreadableError("a link leads it out of the repository")
        exists = os.path.lexists(path)
        old = read_exactly(path) if exists else ""
        new = edit(old)
        if new == old:
            return Change("keep", path)
        _require_writable(path)
    except NotOursError as error:
        return Change("keep", path, why_kept=str(error))
    except UnreadableError as error:
        raise AdrscoutError(f"{display(named)}: {error}; no file was changed") from error
    if not new and os.path.islink(named):  # removing the target would leave the link dangling
        return Change("update", path, "{}\n" if name.endswith(".json") else "")
    return Change("remove" if not new else "update" if exists else "create", path, new)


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


def apply(change: Change, root: str) -> None:
    path = Path(change.path)
    if change.action == "remove":
        path.unlink()
        if not change.is_executable:
            _remove_empty_folders(path, root)
    elif change.action != "keep":
        path.parent.mkdir(parents=True, exist_ok=True)
        mode = 0o777 if change.is_executable else 0o666
        write_atomically(change.path, change.text.encode(errors="surrogateescape"), mode)


def _remove_empty_folders(path: Path, root: str) -> None:
    with contextlib.suppress(OSError):
        for folder in path.parents[: len(path.relative_to(root).parts) - 1]:
            folder.rmdir()
