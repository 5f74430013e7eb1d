"""Finding a project's root, and loading its settings without validating them on every run."""

import contextlib
import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.system.paths import display
from adrscout.system.remembered import read_remembered
from adrscout.system.textfile import read_bytes

SETTINGS_FILE = ".adrscout.toml"


class Settings(NamedTuple):
    """Validated settings. Paths are relative to the root."""

    dirs: Sequence[str] = ()
    exclude: Sequence[str] = ()
    glossary: Mapping[str, Sequence[str]] = {}
    status_words: Mapping[str, Sequence[str]] = {}
    labels: Mapping[str, Sequence[str]] = {}
    on_conflict: Literal["ask", "record", "stop"] = "ask"
    brief_budget: int = 9000
    rule_dirs: Sequence[str] = ()
    hook_log: bool = False
    guard_paths: Sequence[str] = ()
    reason_trailers: Sequence[str] = ("Reason", "変更理由")
    approval_trailers: Sequence[str] = ("Approved-by", "PM承認")


def find_root(start: str) -> str:
    """Give the nearest ancestor with settings or `.git`, or else the path's own folder."""
    own = folder = start if os.path.isdir(start) else os.path.dirname(start)
    while not (os.path.lexists(os.path.join(folder, ".git")) or _settings_path(folder)):
        parent = os.path.dirname(folder)
        if parent == folder:
            return own
        folder = parent
    return folder


def load_settings(root: str) -> Settings:
    path = _settings_path(root)
    if path is None:
        return Settings()
    try:
        return Settings(**read_remembered(path, lambda text: _validate(text, path)))
    except UnreadableError as error:
        raise AdrscoutError(f"{display(path)}: {error}") from error


def _settings_path(folder: str) -> str | None:
    own = os.path.join(folder, SETTINGS_FILE)
    if os.path.lexists(own):
        return own
    shared = os.path.join(folder, "pyproject.toml")
    with contextlib.suppress(UnreadableError):
        if b"[tool.adrscout" in read_bytes(shared):
            return shared
    return None


def _validate(text: str, path: str) -> dict[str, Any]:
    from adrscout.settings.schema import validate

    return validate(text, display(path))
