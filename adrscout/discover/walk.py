"""Walking a project's folders in search of logs, the likeliest places first."""

import heapq
import os
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from adrscout.discover.places import DOCS_FOLDERS, UNUSUAL_NAME, Sighting, is_log_name, log_of, may_hold_logs
from adrscout.discover.pointers import POINTER_FILES
from adrscout.discover.scan import RECORD_ENDINGS, stamp_of
from adrscout.settings.project import SETTINGS_FILES
from adrscout.system.paths import relative_to

OTHER_REPOSITORY = "it looks like a log, in another repository"
_CONFIG_FILES = frozenset({*SETTINGS_FILES, *POINTER_FILES})


class Walked(NamedTuple):
    """Paths are relative to the root."""

    sightings: list[tuple[str, str, str]]
    """Each log, the doubt about it if there is one, and a file that shows it."""
    configs: list[str]
    """The settings and pointer files, which may name more logs."""
    left: list[str]
    """The nearest folders that there was no time to enter."""
    stamps: dict[str, int | None]
    """Each folder that was entered. One that showed nothing has a stamp, which changes when its entries do."""


def walk(
    root: str,
    start: str,
    most_folders: int,
    first: Iterable[str] = ("",),
    known: Container[str] = (),
    takes_stamps: bool = False,
) -> Walked:
    """Walk breadth first. Folders of documents, and those on the way to `start`, count as no further away.

    :param first: the folders to begin with.
    :param known: the subfolders that need not be entered.
    """
    walker = _Walker(root)
    way_to_start = relative_to(start, root) + "/"
    stamps: dict[str, int | None] = {}
    pending = sorted((0, folder) for folder in first)
    while pending and most_folders:
        distance, folder = heapq.heappop(pending)
        if not may_hold_logs(folder):
            continue
        most_folders -= 1
        stamp = folder_stamp(os.path.join(root, folder)) if takes_stamps else None  # first, so that no change slips by
        subfolders = walker.visit(folder)
        stamps[folder] = stamp if walker.saw_nothing else None
        for subfolder in (each for each in subfolders if each not in known):
            name = subfolder.rpartition("/")[2].lower()
            is_likely = name in DOCS_FOLDERS or is_log_name(name) or way_to_start.startswith(subfolder + "/")
            heapq.heappush(pending, (distance + (not is_likely), subfolder))
    sightings = [(*sighting, witness) for sighting, witness in walker.witnesses.items()]
    return Walked(sightings, walker.configs, [folder for _, folder in heapq.nsmallest(3, pending)], stamps)


def folder_stamp(path: str) -> int | None:
    try:
        return stamp_of(os.lstat(path))
    except OSError:
        return None


class _Walker:
    def __init__(self, root: str) -> None:
        self._root = root
        self._root_name = os.path.basename(root)
        self._sure: tuple[str, ...] = ()
        """The folders that are known to be logs, each with a slash at its end."""
        self.witnesses: dict[Sighting, str] = {}
        self.configs: list[str] = []
        self.saw_nothing = False
        """Whether the last folder was listed and held no sign of a log, no settings and no repository."""

    def visit(self, folder: str) -> list[str]:
        """Note what one folder shows, and give its subfolders unless there is no need to go deeper."""
        prefix = f"{folder}/" if folder else ""
        is_in_log = prefix.startswith(self._sure)
        self.saw_nothing = not is_in_log
        if is_in_log:
            return []
        subfolders, documents, configs = [], [], []
        is_empty, is_repository = True, False
        is_named_log = is_log_name(folder.rpartition("/")[2])
        for entry in self._entries(folder):
            name = entry.name
            is_empty = is_empty and name[0] == "."
            if name == ".git":
                is_repository = bool(folder)
            elif entry.is_dir(follow_symlinks=False):
                subfolders.append(prefix + name)
            elif name.lower().endswith(RECORD_ENDINGS):
                documents.append(prefix + name)
                if is_named_log and self._note(log_of(prefix + name, self._root_name), prefix + name):
                    return []  # a large log need not be listed to its end
            elif name in _CONFIG_FILES:
                configs.append(prefix + name)
            elif entry.is_symlink() and is_log_name(name) and os.path.isdir(entry.path):
                self._note_unopened(prefix + name)
        self.saw_nothing = self.saw_nothing and not (is_repository or configs)
        if is_named_log and is_empty:  # a log that is yet to get its first record
            self._note_unopened(folder)
        if is_repository and not is_named_log:
            self._note_repository(folder)
            return []
        self.configs += configs
        for path in sorted(documents, reverse=True):
            self._note(log_of(path, self._root_name), path)
        return subfolders

    def _entries(self, folder: str) -> Iterator[os.DirEntry[str]]:
        try:
            with os.scandir(os.path.join(self._root, folder)) as entries:
                yield from entries
        except OSError:
            return

    def _note(self, sighting: Sighting | None, witness: str) -> bool:
        """Keep a sighting, and tell whether it is a sure one."""
        if sighting is None:
            return False
        self.saw_nothing = False
        if sighting not in self.witnesses:
            self.witnesses[sighting] = witness
            self._sure += () if sighting.doubt else (f"{sighting.log}/".lstrip("/"),)
        return not sighting.doubt

    def _note_unopened(self, folder: str) -> None:
        sighting = log_of(f"{folder}/0001.md", self._root_name)
        if sighting and not sighting.doubt:
            self._note(sighting, "")

    def _note_repository(self, folder: str) -> None:
        """A submodule or a clone has decisions of its own. Only its usual places get a look."""
        if _is_worktree(os.path.join(self._root, folder)):
            return
        for log, doubt, witness in walk(os.path.join(self._root, folder), self._root, most_folders=4).sightings:
            if witness and doubt != UNUSUAL_NAME:
                self._note(Sighting(f"{folder}/{log}".rstrip("/"), OTHER_REPOSITORY), f"{folder}/{witness}")


def _git_folder(root: str) -> str:
    """Give the folder where git keeps its state. In a worktree or submodule, the file `.git` names it."""
    path = os.path.join(root, ".git")
    if not os.path.isfile(path):
        return path
    try:
        with open(path, "rb") as file:
            return os.path.join(root, os.fsdecode(file.readline(4096).removeprefix(b"gitdir:").strip()))
    except OSError:
        return path


def _is_worktree(folder: str) -> bool:
    return os.path.basename(os.path.dirname(_git_folder(folder))) == "worktrees"
