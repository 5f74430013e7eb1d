"""What a repository depends on apart from a change. Only the files above a changed one are read."""

import os
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from adrscout.errors import UnreadableError
from adrscout.proposals.code.edit import code_text, edit_between
from adrscout.proposals.code.files import mentions_in_file
from adrscout.proposals.code.formats.infrastructure import INFRASTRUCTURE
from adrscout.proposals.code.formats.manifests import MANIFESTS
from adrscout.proposals.code.mention import Mention
from adrscout.proposals.proposal import Proposal
from adrscout.search.names.place import Place
from adrscout.search.names.spellings import spellings_of
from adrscout.system.paths import is_inside, relative_to
from adrscout.system.textfile import read_bytes

_MOST_FILES = 200
"""In one folder. More than that are data."""
_LOCK_FILES = {
    "bun.lock": "bun",
    "bun.lockb": "bun",
    "deno.lock": "deno",
    "package-lock.json": "npm",
    "pdm.lock": "pdm",
    "pnpm-lock.yaml": "pnpm",
    "poetry.lock": "poetry",
    "requirements.txt": "pip",
    "uv.lock": "uv",
    "yarn.lock": "yarn",
}


class _Names(NamedTuple):
    keys: set[str]
    """Their sure spellings."""
    declared: set[str]
    """The names of dependencies, as written."""


class Holdings:
    def __init__(self, proposal: Proposal, place: Place) -> None:
        self._place = place
        self._mentions = proposal.mentions
        self._created = {edit.path for edit in proposal.edits if edit.fate == "created" or edit.old_path}
        self._in_folder: dict[str, _Names] = {}

    def has_besides(self, mention: Mention, key: str, is_whole_name: bool) -> bool:
        """Tell whether a thing was there before a change adds it, or stays after a change removes it."""
        if mention.effect == "adds":
            return key in self._before.keys or any(key in each.keys for each in self._above(mention))
        if key in self._added.keys:
            return True
        if is_whole_name and mention.kind != "file":  # its plugins and settings are no use without it
            return any(mention.name in each.declared for each in self._above(mention))
        return any(key in each.keys for each in self._above(mention))

    @cached_property
    def _before(self) -> _Names:
        return _names(each for each in self._mentions if each.effect != "adds")

    @cached_property
    def _added(self) -> _Names:
        return _names(each for each in self._mentions if each.effect == "adds")

    def _above(self, mention: Mention) -> Iterator[_Names]:
        """Give what is listed in the change's folder, and in each one above it."""
        folder, root = self._place.folder_of(mention), self._place.repository
        while is_inside(folder, root):
            if folder not in self._in_folder:
                self._in_folder[folder] = _names(filter(self._is_untouched, self._listed_in(folder)))
            yield self._in_folder[folder]
            if folder == root:
                break
            folder = os.path.dirname(folder)

    def _listed_in(self, folder: str) -> Iterator[Mention]:
        for file in _files(folder):
            path = relative_to(file, self._place.repository)
            if manager := _LOCK_FILES.get(os.path.basename(file)):
                yield Mention(manager, "platform", "had", path, 1, "")
            yield from mentions_in_file(edit_between(path, None, _manifest_text(file, path)))

    def _is_untouched(self, listed: Mention) -> bool:
        """The work tree may hold a diff already, and still holds what a command is about to remove."""
        return (
            listed.path not in self._created
            and (listed.path, listed.name) not in self._changed_in_files
            and (listed.kind, listed.name) not in self._removed_by_command
        )

    @cached_property
    def _changed_in_files(self) -> set[tuple[str | None, str]]:
        return {(each.path, each.name) for each in self._mentions if each.effect != "had"}

    @cached_property
    def _removed_by_command(self) -> set[tuple[str, str]]:
        return {(each.kind, each.name) for each in self._mentions if each.effect == "removes" and each.path is None}


def _files(folder: str) -> Iterator[str]:
    """Give a folder's files, and those of its folders of settings, such as `.github/` and `gradle/`."""
    if not os.path.isdir(folder):  # a diff may name one that this system cannot even spell
        return
    for parent, folders, names in os.walk(folder):
        if parent == folder:
            folders[:] = [name for name in folders if name == "gradle" or (name.startswith(".") and name != ".git")]
        else:
            folders[:] = [name for name in folders if name == "workflows"]
        yield from (os.path.join(parent, name) for name in sorted(names)[:_MOST_FILES])


def _manifest_text(file: str, path: str) -> str:
    try:
        return code_text(read_bytes(file)) if any(each.covers(path) for each in (*MANIFESTS, *INFRASTRUCTURE)) else ""
    except UnreadableError:
        return ""


def _names(mentions: Iterable[Mention]) -> _Names:
    unique = {(each.name, each.kind): each for each in mentions}.values()
    keys = {each.key for mention in unique for each in spellings_of(mention) if not each.rest}
    return _Names(keys, {each.name for each in unique if each.kind in ("package", "image", "action", "resource")})
