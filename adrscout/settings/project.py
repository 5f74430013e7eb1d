"""Finding a project's root, and loading its settings without validating them on every run."""

import contextlib
import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.system.paths import display, is_in_work_tree
from adrscout.system.remembered import read_remembered
from adrscout.system.textfile import read_bytes

SETTINGS_FILE = ".adrscout.toml"
SETTINGS_FILES = (SETTINGS_FILE, "pyproject.toml")
LEADS_OUT = "a link that leads out of the repository"
_INHERITED = ("on_conflict", "brief_budget", "hook_log")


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


def enclosing_roots(root: str) -> list[str]:
    """Give the roots of the projects that a package lies in, the nearest first and the repository's last."""
    roots: list[str] = []
    folder = root
    while not os.path.lexists(os.path.join(folder, ".git")):
        parent = os.path.dirname(folder)
        if parent == folder:
            return []
        folder = parent
        if os.path.lexists(os.path.join(folder, ".git")) or _settings_path(folder):
            roots.append(folder)
    return roots


def leads_out(path: str, root: str) -> bool:
    """Tell whether a file of the project at `root` is a link to something that is not among its repository's files."""
    if not os.path.islink(path):
        return False
    repository = [root, *enclosing_roots(root)][-1]
    return not is_in_work_tree(os.path.realpath(path), repository)


def load_settings(root: str) -> Settings:
    """Give a project's settings. A package also knows the words and hook rules of the projects that it lies in."""
    stated = _stated(root)
    settings = Settings(**stated)
    for outer_stated in map(_stated, enclosing_roots(root)):
        outer = Settings(**outer_stated)
        inherited = {key: outer_stated[key] for key in _INHERITED if key in outer_stated and key not in stated}
        stated = stated | inherited
        settings = settings._replace(
            **inherited,
            glossary=_joined(settings.glossary, outer.glossary),
            status_words=_joined(settings.status_words, outer.status_words),
            labels=_joined(settings.labels, outer.labels),
        )
    return settings


def _joined(own: Mapping[str, Sequence[str]], outer: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    return {key: [*own.get(key, ()), *outer.get(key, ())] for key in {**own, **outer}}


def own_settings(root: str) -> Settings:
    """Give what the settings file in one folder says."""
    return Settings(**_stated(root))


def _stated(root: str) -> dict[str, Any]:
    path = _settings_path(root)
    if path is None:
        return {}
    if leads_out(path, root):
        raise AdrscoutError(f"{display(path)}: {LEADS_OUT}; put a copy in its place")
    try:
        return read_remembered(path, lambda text: _validate(text, path))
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
