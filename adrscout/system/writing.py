"""Writing files whole or not at all."""

import contextlib
import os
import stat
from collections.abc import Mapping

from adrscout.errors import AdrscoutError
from adrscout.system.paths import display


def write_atomically(path: str, content: bytes, mode: int = 0o666) -> None:
    """Swap in a finished copy, so that a full disk cannot leave half a file. An existing file keeps its own mode."""
    with contextlib.ExitStack() as cleanup:
        os.replace(_draft(path, content, mode, cleanup), path)


def write_together(contents: Mapping[str, bytes]) -> None:
    """Write all the files, with any folders that they need, or leave everything as it was."""
    path = ""
    try:
        with contextlib.ExitStack() as cleanup:
            new_folders = cleanup.enter_context(contextlib.ExitStack())
            drafts = cleanup.enter_context(contextlib.ExitStack())
            swaps = cleanup.enter_context(contextlib.ExitStack())
            # All that needs room on the disk comes first, so that swapping and undoing are only renames.
            ready = []
            for path, content in contents.items():
                _make_folder(os.path.dirname(path), new_folders)
                ready.append((path, _draft(path, content, 0o666, drafts), _backup(path, drafts)))
            for path, draft, backup in ready:
                os.replace(draft, path)
                swaps.callback(_put_back, path, backup)
            swaps.pop_all()
            new_folders.pop_all()
    except OSError as error:
        raise AdrscoutError(f"could not write {display(path)}: {error.strerror}; no file was changed") from error


def _draft(path: str, content: bytes, mode: int, cleanup: contextlib.ExitStack) -> str:
    """Write a hidden file beside the path. `cleanup` removes it, unless it has been renamed by then."""
    folder, name = os.path.split(path)
    draft = os.path.join(folder, f".{name[:40]}.{os.urandom(4).hex()}.tmp")
    kept_mode = stat.S_IMODE(os.stat(path).st_mode) if os.path.exists(path) else None
    cleanup.callback(_discard, draft)
    with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, kept_mode or mode)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if kept_mode:
        os.chmod(draft, kept_mode)
    return draft


def _backup(path: str, cleanup: contextlib.ExitStack) -> str | None:
    if not os.path.exists(path):
        return None
    with open(path, "rb") as file:
        return _draft(path, file.read(), 0o666, cleanup)


def _put_back(path: str, backup: str | None) -> None:
    if backup:
        os.replace(backup, path)
    else:
        os.remove(path)


def _discard(path: str) -> None:
    with contextlib.suppress(FileNotFoundError):
        os.remove(path)


def _make_folder(folder: str, undo: contextlib.ExitStack) -> None:
    if not os.path.isdir(folder):
        _make_folder(os.path.dirname(folder), undo)
        os.mkdir(folder)
        undo.callback(os.rmdir, folder)
