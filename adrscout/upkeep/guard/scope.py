"""Which documents are guarded in one tree. That tree's own settings decide, never the working copy's."""

import os
import posixpath
from collections.abc import Callable, Collection, Container, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from adrscout.discover.pointers import POINTER_FILES, pointed_folders
from adrscout.discover.tree import log_files, logs_among, ways_to
from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.settings.project import SETTINGS_FILES, Settings
from adrscout.system.globs import matches_glob
from adrscout.system.paths import is_inside, relative_to
from adrscout.system.remembered import remembered
from adrscout.system.textfile import decode
from adrscout.upkeep.guard.files import is_document
from adrscout.upkeep.guard.snapshot import Snapshot

T = TypeVar("T")


class Guarded(NamedTuple):
    blob: str
    folder: str
    """The way from its log to its folder, which may give a status or make it a template."""
    is_named: bool
    """`guard_paths` names it, so it is guarded even if it is no record."""
    project: str
    settings: Settings


class Scope:
    """The logs that some documents of a tree show to be there. `dirs` replaces the root's logs."""

    def __init__(self, snapshot: Snapshot, documents: Collection[str], root: str, dirs: Sequence[str]) -> None:
        self.documents = documents
        self._projects: list[_Project] = []
        holding_documents = {path.rpartition("/")[0] for path in documents}
        folders = {way for folder in holding_documents for way in ways_to(folder)}
        for folder in sorted(folders, reverse=True):  # the outermost project has the last word
            settings = _settings_in(folder, snapshot, root)
            if not folder:
                settings = settings or Settings()
                settings = settings._replace(dirs=dirs or settings.dirs)
            if settings:
                self._projects.append(_Project(folder, settings, snapshot, root, documents))

    def has_rules_of(self, other: "Scope") -> bool:
        """Tell whether any one path is guarded alike in both."""
        return [each.rules for each in self._projects] == [each.rules for each in other._projects]

    def guarded(self, among: Container[str]) -> dict[str, Guarded]:
        """Give those of some documents that lie in a log or under `guard_paths`."""
        documents = [path for path in self.documents if path in among]
        found: dict[str, Guarded] = {}
        for project in self._projects:
            for path, guarded in project.guarded(documents):
                found[path] = guarded._replace(is_named=guarded.is_named or (path in found and found[path].is_named))
        return found


class _Project:
    """The repository, or a package with settings of its own. Its methods give paths from its own folder."""

    def __init__(
        self, folder: str, settings: Settings, snapshot: Snapshot, root: str, documents: Collection[str]
    ) -> None:
        self._folder = folder
        self._prefix = posixpath.join(folder, "")
        self._settings = settings
        self._snapshot = snapshot
        self._root = root
        self._logs = self._find_logs(self._own(documents))
        self.rules = (folder, settings, self._logs)

    def guarded(self, documents: Collection[str]) -> Iterator[tuple[str, Guarded]]:
        own = self._own(documents)
        in_logs = self._in_logs(own, self._logs)
        for path in own:
            is_named = any(matches_glob(path, glob) for glob in self._settings.guard_paths)
            if is_named or path in in_logs:
                log = next((way for way in ways_to(path) if way in self._logs), path)
                folder = posixpath.dirname(path)[len(log) :].lstrip("/")
                blob = self._snapshot.documents[self._prefix + path]
                yield self._prefix + path, Guarded(blob, folder, is_named, self._folder, self._settings)

    def _own(self, paths: Collection[str]) -> list[str]:
        return [path.removeprefix(self._prefix) for path in paths if path.startswith(self._prefix)]

    def _in_logs(self, paths: Collection[str], logs: set[str]) -> set[str]:
        return log_files(paths, self._settings._replace(dirs=[*logs])) if logs else set()

    def _find_logs(self, documents: list[str]) -> set[str]:
        """Give the logs, and all that the links in them lead to."""
        # A link to a folder lies in a log, or is one, if a file inside it would.
        links = {link if is_document(link) else f"{link}/any.md": link for link in self._own(self._snapshot.links)}
        name = os.path.basename(self._folder or self._root)
        logs = self._resolved(self._settings.dirs or [*self._pointed(), *logs_among([*documents, *links], name)])
        while more := self._resolved([links[probe] for probe in self._in_logs(links, logs)]) - logs:
            logs |= more
        return logs

    def _resolved(self, folders: Sequence[str]) -> set[str]:
        resolved = (self._snapshot.resolved(self._from_root(folder)) for folder in folders)
        return {path.removesuffix("/") for path in self._own([posixpath.join(path, "") for path in resolved])}

    def _from_root(self, folder: str) -> str:
        is_absolute = os.path.isabs(folder) and is_inside(os.path.realpath(folder), self._root)
        return relative_to(os.path.realpath(folder), self._root) if is_absolute else self._prefix + folder

    def _pointed(self) -> Iterator[str]:
        for path in self._own(self._snapshot.configs):
            folder, name = posixpath.split(path)
            if name in POINTER_FILES:
                named = _parsed(self._prefix + path, self._snapshot, self._root, partial(pointed_folders, name))
                yield from (posixpath.join(folder, each) for each in named)


def _settings_in(folder: str, snapshot: Snapshot, root: str) -> Settings | None:
    paths = (posixpath.join(folder, name) for name in SETTINGS_FILES)
    path = next((each for each in paths if each in snapshot.configs), None)
    if path is None:
        return None

    def validated(text: str) -> dict[str, Any]:
        from adrscout.settings.schema import validate

        return validate(text, path)

    return Settings(**_parsed(path, snapshot, root, validated))


def _parsed(path: str, snapshot: Snapshot, root: str, parse: Callable[[str], T]) -> T:
    """The parsers are slow to load, so they run only when the file has changed."""
    raw = snapshot.configs[path]
    try:
        return remembered("tree", os.path.join(root, path), raw.hex(), lambda: parse(decode(raw)))
    except UnreadableError as error:
        raise AdrscoutError(f"{path}: {error}") from error
