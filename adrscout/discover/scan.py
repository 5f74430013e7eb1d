"""Listing the files of a log, each with a stamp that changes when the file does."""

import os
import stat
from collections.abc import Sequence
from typing import NamedTuple

from adrscout.errors import AdrscoutError
from adrscout.limits import MAX_FILES
from adrscout.markup.dispatch import ENDINGS
from adrscout.settings.project import LEADS_OUT
from adrscout.system.globs import matches_glob
from adrscout.system.paths import display, is_in_work_tree, is_inside, relative_to
from adrscout.system.textfile import encodable

RECORD_ENDINGS = ENDINGS
NEVER_LOGS = frozenset({"node_modules", "__pycache__", "site-packages", "worktrees"})
_BAD_NAME = "its name is not valid in this system's encoding"


class Project(NamedTuple):
    """The root that a log's links may not leave, and the globs from there of the files that are left out."""

    root: str
    exclude: Sequence[str]


class Source(NamedTuple):
    """A log's folder or single file, and the root of the project that searches it. Both are real paths."""

    path: str
    root: str
    owner: Project | None = None
    """The project that the log belongs to, where that is another: the enclosing repository, or a package."""

    @property
    def home(self) -> str:
        """The root that the paths in its records start from."""
        return self.owner.root if self.owner else self.root


class Listing(NamedTuple):
    stamps: dict[str, int]
    """For each file that may hold records: a hash of its size, times and inode."""
    skipped: dict[str, str]
    unreadable: dict[str, str]


def scan(sources: Sequence[Source], exclude: Sequence[str] = ()) -> Listing:
    listing = Listing({}, {}, {})
    seen: set[str] = set()
    for source in sources:
        if not _is_text(source.path):
            raise AdrscoutError(f"{display(source.path)}: {_BAD_NAME}")
        owner = source.owner or Project(source.root, exclude)
        known = len(listing.stamps)
        if os.path.isdir(source.path):
            pending = [source.path]
            while pending:
                pending += _scan_folder(pending.pop(), owner.root, listing, seen)
        elif os.path.exists(source.path):
            listing.stamps[source.path] = stamp_of(os.stat(source.path))
        else:
            raise AdrscoutError(f"no such folder or file: {display(source.path)}")
        for path in list(listing.stamps)[known:] if owner.exclude else ():
            if is_inside(path, owner.root) and is_excluded(relative_to(path, owner.root), owner.exclude):
                del listing.stamps[path]
                listing.skipped[path] = "excluded by the settings"
    return listing


def is_excluded(relative: str, exclude: Sequence[str]) -> bool:
    return any(matches_glob(relative, pattern) for pattern in exclude)


def is_left_alone(name: str) -> bool:
    """Tell whether a file or folder inside a log is passed over without a word."""
    return name.startswith(".") or name in NEVER_LOGS


def _is_text(name: str) -> bool:
    return name == encodable(name)


def stamp_of(info: os.stat_result) -> int:
    return hash((info.st_size, info.st_mtime_ns, info.st_ctime_ns, info.st_ino))


def _scan_folder(folder: str, root: str, listing: Listing, seen: set[str]) -> list[str]:
    """Add one folder's files to the listing, and give its subfolders."""
    if folder in seen:
        return []
    seen.add(folder)
    subfolders: list[str] = []
    stamps = listing.stamps
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                name = entry.name
                if is_left_alone(name):
                    continue
                if not name.isascii() and not _is_text(name):
                    listing.unreadable[entry.path] = _BAD_NAME
                    continue
                if not (name.lower().endswith(RECORD_ENDINGS) and entry.is_file(follow_symlinks=False)):
                    _sort_other(entry.path, root, listing, subfolders)
                    continue
                try:
                    stamps[entry.path] = stamp_of(entry.stat())
                except FileNotFoundError:
                    continue
    except OSError as error:
        listing.unreadable[folder] = error.strerror or str(error)
    if len(stamps) > MAX_FILES:
        raise AdrscoutError(f"more than {MAX_FILES:,} files in the log, which is the limit; name a smaller folder")
    return subfolders


def _sort_other(path: str, root: str, listing: Listing, subfolders: list[str]) -> None:
    """Deal with a folder, a link, or a file of another kind. A link stands for its target."""
    could_be_record = path.lower().endswith(RECORD_ENDINGS)
    real = os.path.realpath(path) if os.path.islink(path) else path
    try:
        info = os.stat(real)
    except OSError:
        (listing.unreadable if could_be_record else listing.skipped)[path] = "a broken link"
        return
    if not (could_be_record or stat.S_ISDIR(info.st_mode)):
        listing.skipped[path] = "not Markdown, reStructuredText or AsciiDoc"
    elif not _is_text(real):
        listing.unreadable[path] = _BAD_NAME
    elif not is_in_work_tree(real, root):
        listing.unreadable[path] = LEADS_OUT
    elif stat.S_ISDIR(info.st_mode):
        if is_inside(path, real) and real != path:
            listing.skipped[path] = "a link to a folder above it"
        elif os.path.lexists(os.path.join(real, ".git")):
            listing.skipped[path] = "another repository or worktree"
        else:
            subfolders.append(real)
    elif real.lower().endswith(RECORD_ENDINGS):
        listing.stamps[real] = stamp_of(info)
    else:
        listing.skipped[path] = "a link to a file of another kind"
