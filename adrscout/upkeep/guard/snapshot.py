"""One git tree, as far as it bears on where the logs are."""

import contextlib
import os
import posixpath
from typing import NamedTuple

from adrscout.discover.tree import ways_to
from adrscout.errors import UnreadableError
from adrscout.system.git import Repository
from adrscout.system.textfile import read_bytes
from adrscout.upkeep.guard.files import CONFIG_FILES, is_config, is_document

_MOST_HOPS = 40


class Snapshot(NamedTuple):
    documents: dict[str, str]
    """The blob of each."""
    links: dict[str, str]
    """Where each leads, from the root."""
    configs: dict[str, bytes]

    def resolved(self, path: str) -> str:
        """Follow the links on a path's way, as the file system would. The root is the empty string."""
        path = posixpath.normpath(path.replace("\\", "/"))
        for _ in range(_MOST_HOPS):
            link = next((way for way in ways_to(path) if way in self.links), None)
            if link is None:
                break
            path = posixpath.normpath(self.links[link] + path[len(link) :])
        return "" if path == "." else path


def read_snapshot(repository: Repository, tree: str) -> Snapshot:
    files = repository.files(tree)
    documents = {path: file.blob for path, file in files.items() if is_document(path) and not file.is_link}
    targets = repository.contents({path: file.blob for path, file in files.items() if file.is_link})
    links = {path: posixpath.join(posixpath.dirname(path), os.fsdecode(raw)) for path, raw in targets.items()}
    snapshot = Snapshot(documents, links, {})
    sources = {path: snapshot.resolved(path) for path in files if is_config(path)}
    configs = repository.contents({path: files[source].blob for path, source in sources.items() if source in files})
    return snapshot._replace(configs={path: raw for path, raw in configs.items() if _speaks_of_logs(path, raw)})


def untracked_configs(repository: Repository, tracked: set[str]) -> dict[str, bytes]:
    """Settings at the root count even if the user keeps them out of git."""
    configs = {}
    for name in set(CONFIG_FILES) - tracked:
        path = os.path.join(repository.root, name)
        with contextlib.suppress(UnreadableError):
            if not os.path.islink(path) and _speaks_of_logs(name, raw := read_bytes(path)):
                configs[name] = raw
    return configs


def _speaks_of_logs(path: str, raw: bytes) -> bool:
    return posixpath.basename(path) != "pyproject.toml" or b"[tool.adrscout" in raw
