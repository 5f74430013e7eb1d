"""What was there before `install`, where the files cannot show it: an empty file, folder, list or object.

`install` notes such things in the user's state folder. For a set-up that came with a clone, git's history tells.
"""

import contextlib
import os
from pathlib import Path

from adrscout.errors import AdrscoutError
from adrscout.system.cache import checksum, make_private_parent
from adrscout.system.paths import relative_to
from adrscout.system.writing import write_atomically

_OUR_MARKS = ("<!-- /adrscout: installed for", "adrscout hook")


def holds_ours(text: str) -> bool:
    return any(mark in text for mark in _OUR_MARKS)


def remember(path: str, original: str | None) -> None:
    """Call this before writing the file. An empty folder that is about to hold it is noted too."""
    forget(path)
    if original is not None:
        _note(path, original)
    folder = str(next(each for each in Path(path).parents if each.exists()))
    if not os.listdir(folder):
        _note(folder, "")


def forget(path: str) -> bool:
    """Drop the note on a file or folder, and tell whether there was one."""
    try:
        os.remove(_note_path(path))
    except OSError:
        return False
    return True


def original_of(path: str) -> str | None:
    with contextlib.suppress(OSError):
        return _as_text(Path(_note_path(path)).read_bytes())
    return _last_in_git_without_ours(path)


def _last_in_git_without_ours(path: str) -> str | None:
    from adrscout.system.git import Repository

    with contextlib.suppress(AdrscoutError):
        repository = Repository(os.path.dirname(path))
        versions = map(_as_text, repository.versions(relative_to(path, repository.root)))
        return next((text for text in versions if not holds_ours(text)), None)
    return None


def _note(path: str, original: str) -> None:
    with contextlib.suppress(OSError):  # git can still tell
        make_private_parent(_note_path(path))
        write_atomically(_note_path(path), original.encode(errors="surrogateescape"), 0o600)


def _note_path(path: str) -> str:
    from platformdirs import user_state_dir

    return os.path.join(user_state_dir("adrscout", appauthor=False), f"original-{checksum(path)}")


def _as_text(raw: bytes) -> str:
    return raw.decode(errors="surrogateescape")
