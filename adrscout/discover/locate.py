"""Choosing the logs to search, and naming the folders that look like logs but are left out."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from adrscout.discover.places import UNUSUAL_NAME, is_dated, is_log_name, log_of
from adrscout.discover.pointers import POINTER_FILES, pointed_folders
from adrscout.discover.scan import Project, Source, is_excluded
from adrscout.discover.survey import survey
from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.settings.project import LEADS_OUT, Settings, enclosing_roots, leads_out, own_settings
from adrscout.system.paths import absolute_from, is_in_work_tree, is_inside, relative_to
from adrscout.system.remembered import read_remembered
from adrscout.system.textfile import read_bytes

_NOT_IN_DIRS = "it looks like a log, but `dirs` in the settings leaves it out"
_TOO_FAR = "the search for logs stopped before this folder, since the tree is so large"
_DECISION_HEADING = r"(?im)^[#=* ]*(?:d[eé]cis|alternati[vf]|considered options|rejected|entscheidung|決定|却下|决策)"
_STATUS_LABEL = r"(?im)^[-#=*|: ]*(?:statu[st]|estado|ステータス|状[態态])"


class Located(NamedTuple):
    sources: list[Source]
    unsearched: dict[str, str]
    """The absolute path of each thing that looks like a log and is not searched, with the reason."""


def locate(root: str, start: str, settings: Settings) -> Located:
    """Find a project's logs. From inside a package, the rest of the repository's logs count too."""
    projects = [(root, settings), *((outer, own_settings(outer)) for outer in enclosing_roots(root))]
    logs: dict[str, Project] = {}
    unsearched: dict[str, str] = {}
    inner: list[str] = []  # a package's own settings decide about all that lies in it
    for project_root, its_settings in projects:
        search = _Search(project_root, start, its_settings)
        logs = {path: owner for path, owner in search.logs.items() if not _is_in_any(path, inner)} | logs
        unsearched |= {path: why for path, why in search.unsearched.items() if not _is_in_any(path, inner)}
        inner.append(project_root)
    searched = list(logs) if settings.dirs else _outermost(logs)
    sources = [Source(path, root, None if logs[path].root == root else logs[path]) for path in searched]
    sources.sort(key=lambda source: (not is_inside(source.path, root), source.owner is not None))
    missed = (path for path in sorted(unsearched) if not _is_in_any(path, searched))
    return Located(sources, {path: unsearched[path] for path in missed})


def inside_root(root: str, folder: str) -> str:
    """Resolve a folder that a repository's own files name. They may not point outside the repository."""
    path = os.path.realpath(os.path.join(root, folder.replace("\\", "/").replace("\0", "")))
    if not is_inside(path, root):
        raise AdrscoutError(f"the configured folder `{folder}` lies outside the repository; name it with --dir")
    return path


def _is_in_any(path: str, folders: Iterable[str]) -> bool:
    return any(is_inside(path, folder) for folder in folders)


def _outermost(paths: Iterable[str]) -> list[str]:
    kept: list[str] = []
    for path in sorted(paths, key=lambda each: each.split(os.sep)):
        if not kept or not is_inside(path, kept[-1]):
            kept.append(path)
    return kept


class _Search:
    """The logs of one project, by their real paths."""

    def __init__(self, root: str, start: str, settings: Settings) -> None:
        self._root = root
        self._project = Project(root, tuple(settings.exclude))
        self.logs: dict[str, Project] = {}
        self.unsearched: dict[str, str] = {}

        walked = survey(root, start)
        for log, doubt, _ in walked.sightings:
            if not doubt:
                self._add(absolute_from(log, root), self._project)
        for config in walked.configs:
            self._follow(config)
        if not self.logs and is_log_name(os.path.basename(root)):
            self._add(root, self._project)
        if settings.dirs:
            self.unsearched |= {path: _NOT_IN_DIRS for path in self.logs if _holds_anything(path)}
            self.logs = {inside_root(root, folder): self._project for folder in settings.dirs}
        else:
            self.unsearched |= {absolute_from(folder, root): _TOO_FAR for folder in walked.left}
        self.unsearched |= self._doubtful(walked.sightings)
        self.unsearched = {path: why for path, why in self.unsearched.items() if not self._is_excluded(path)}

    def _add(self, path: str, owner: Project) -> None:
        real = os.path.realpath(path)
        if not is_in_work_tree(real, self._root):
            self.unsearched[path] = LEADS_OUT
        elif os.path.exists(real):
            self.logs[real] = owner

    def _follow(self, config: str) -> None:
        """Add the logs that a pointer file or a package's settings name. What the file says is never shown."""
        path = absolute_from(config, self._root)
        folder, name = os.path.split(path)
        is_package = folder != self._root
        probe = log_of(posixpath.join(posixpath.dirname(config), "decisions.md"))
        if (probe and probe.doubt) or not (is_package or name in POINTER_FILES):
            return
        named: Sequence[str]
        try:
            if name in POINTER_FILES:
                if leads_out(path, self._root):
                    raise UnreadableError(LEADS_OUT)
                named, owner = read_remembered(path, partial(pointed_folders, name)), self._project
            else:
                settings = own_settings(folder)
                named, owner = settings.dirs, Project(folder, tuple(settings.exclude))
            for each in named:
                self._add(inside_root(self._root, os.path.join(folder, each)), owner)
        except UnreadableError as error:
            if os.path.lexists(path):
                self.unsearched[path] = str(error)
        except AdrscoutError:
            self.unsearched[path] = "it is not valid, or names a folder outside the repository"

    def _doubtful(self, sightings: list[tuple[str, str, str]]) -> Iterator[tuple[str, str]]:
        for log, doubt, witness in sightings:
            if not doubt or self._is_copy(witness.removeprefix(log).lstrip("/") or posixpath.basename(witness)):
                continue
            if doubt != UNUSUAL_NAME or self._reads_like_a_record(absolute_from(witness, self._root)):
                yield absolute_from(log, self._root), doubt

    def _is_copy(self, name_in_log: str) -> bool:
        if name_in_log.lower().startswith(("readme.", "index.")):
            return False
        return any(
            os.path.basename(log) == name_in_log or os.path.exists(os.path.join(log, name_in_log)) for log in self.logs
        )

    def _reads_like_a_record(self, path: str) -> bool:
        """Tell numbered decisions from numbered chapters, and dated ones from blog posts, which have a status too."""
        try:
            text = "" if os.path.islink(path) else read_bytes(path).decode(errors="replace")
        except UnreadableError:
            return False
        has_status = not is_dated(os.path.basename(path)) and re.search(_STATUS_LABEL, text)
        return bool(has_status or re.search(_DECISION_HEADING, text))

    def _is_excluded(self, path: str) -> bool:
        relative = relative_to(path, self._root)
        return any(is_excluded(each, self._project.exclude) for each in (relative, f"{relative}/0001.md"))


def _holds_anything(path: str) -> bool:
    if not os.path.isdir(path):
        return True
    try:
        with os.scandir(path) as entries:
            return any(entry.name[0] != "." for entry in entries)
    except OSError:
        return True
