"""Paths: what lies inside what, and how a path is shown."""

import os
from collections.abc import Iterable

AnyPath = str | os.PathLike[str]


def one_or_many(paths: AnyPath | Iterable[AnyPath]) -> list[AnyPath]:
    """A lone string is one path, not a path for each of its characters."""
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)


def is_inside(path: str, folder: str) -> bool:
    """Tell whether one absolute path is, or is below, another. Links are not followed."""
    return path == folder or path.startswith(os.path.join(folder, ""))


def is_in_work_tree(path: str, root: str) -> bool:
    """Tell whether a real path is among a repository's own files: inside it, and not in `.git`."""
    return is_inside(path, root) and ".git" not in path[len(root) :].split(os.sep)


def display(path: str) -> str:
    """Give an absolute path relative to the working directory, when it is below it."""
    here = os.path.join(os.getcwd(), "")
    return path.removeprefix(here).replace(os.sep, "/")


def relative_to(path: str, root: str) -> str:
    """Give the way from a root to an absolute path, with forward slashes. To another drive there is none."""
    if is_inside(path, root):
        way = path[len(os.path.join(root, "")) :]
    else:
        is_same_drive = os.path.splitdrive(path)[0] == os.path.splitdrive(root)[0]
        way = os.path.relpath(path, root) if is_same_drive else path
    return way.replace(os.sep, "/")


def absolute_from(path: str, root: str) -> str:
    return os.path.normpath(os.path.join(root, path))


class Paths:
    """Turns paths that are relative to a root into those that a user sees."""

    def __init__(self, root: str) -> None:
        self._root = root
        self._here = os.path.join(os.getcwd(), "")

    def shown(self, path: str) -> str:
        return absolute_from(path, self._root).removeprefix(self._here).replace(os.sep, "/")

    def all_shown(self, paths: Iterable[str]) -> list[str]:
        return [self.shown(path) for path in paths]
