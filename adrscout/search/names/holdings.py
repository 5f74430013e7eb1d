"""What a repository depends on apart from a change. Only the files above a changed one are read."""

import os
from collections.abc import Iterator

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


class Holdings:
    def __init__(self, proposal: Proposal, place: Place) -> None:
        self._place = place
        self._root = place.repository
        self._created = {edit.path for edit in proposal.edits if edit.fate == "created" or edit.old_path}
        self._changed = {(each.path, each.name) for each in proposal.mentions if each.effect != "had"}
        self._in_change = _keys(each for each in proposal.mentions if each.effect == "had")
        self._added = _keys(each for each in proposal.mentions if each.effect == "adds")
        self._removed = _keys(each for each in proposal.mentions if each.effect == "removes")
        self._in_folder: dict[str, set[str]] = {}

    def has_besides(self, mention: Mention, key: str) -> bool:
        """Tell whether a thing was there before a change adds it, or stays after a change removes it."""
        if key in (self._removed if mention.effect == "adds" else self._added):
            return True
        if mention.effect == "removes":
            # A command has not run yet, so the files still list what it removes.
            return mention.path is not None and self._is_listed(mention, key)
        return key in self._in_change or self._is_listed(mention, key)

    def _is_listed(self, mention: Mention, key: str) -> bool:
        folder = self._place.folder_of(mention)
        while is_inside(folder, self._root):
            if folder not in self._in_folder:
                self._in_folder[folder] = _keys(self._listed_in(folder))
            if key in self._in_folder[folder]:
                return True
            if folder == self._root:
                break
            folder = os.path.dirname(folder)
        return False

    def _listed_in(self, folder: str) -> Iterator[Mention]:
        for file in _files(folder):
            path = relative_to(file, self._root)
            if path in self._created:
                continue
            if manager := _LOCK_FILES.get(os.path.basename(file)):
                yield Mention(manager, "platform", "had", path, 1, "")
            # The work tree may hold the change already.
            text = _manifest_text(file, path)
            listed = mentions_in_file(edit_between(path, None, text))
            yield from (each for each in listed if (path, each.name) not in self._changed)


def _files(folder: str) -> Iterator[str]:
    """Give a folder's files, and those of its folders of settings, such as `.github/` and `gradle/`."""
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


def _keys(mentions: Iterator[Mention]) -> set[str]:
    unique = {each.name: each for each in mentions}
    return {each.key for mention in unique.values() for each in spellings_of(mention) if not each.rest}
