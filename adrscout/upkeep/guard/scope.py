"""Which documents are guarded in one tree. That tree's own settings decide, never the working copy's."""

import contextlib
import os
import posixpath
import tempfile
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from adrscout.discover.locate import inside_root, locate_logs
from adrscout.discover.scan import RECORD_ENDINGS, Source, scan
from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.settings.project import SETTINGS_FILE, Settings
from adrscout.system.globs import matches_glob
from adrscout.system.textfile import decode

CONFIG_FILES = (SETTINGS_FILE, "pyproject.toml", ".adr-dir", "adr.config.json", ".log4brains.yml")
_DOCUMENT_ENDINGS = (*RECORD_ENDINGS, ".mdc")


class Scope(NamedTuple):
    paths: set[str]
    settings: Settings
    """Of the outermost project that guards any of the paths."""


def is_document(path: str) -> bool:
    return path.lower().endswith(_DOCUMENT_ENDINGS) and not {"", "..", ".git"}.intersection(path.split("/"))


def config_paths(documents: Collection[str]) -> list[str]:
    """Give every file that could say whether these documents are guarded."""
    folders = {folder for path in documents for folder in PurePosixPath(path).parents}
    return [str(folder / name) for folder in folders for name in CONFIG_FILES]


def is_config(path: str, raw: bytes) -> bool:
    return posixpath.basename(path) != "pyproject.toml" or b"[tool.adrscout" in raw


def find_scope(documents: Collection[str], configs: Mapping[str, bytes], root: str, dirs: Sequence[str]) -> Scope:
    """Lay the tree out as empty files, so that its logs are found by the very rules that `check` uses."""
    projects = {"": Settings()}
    for path in sorted(configs, key=lambda each: each.endswith(SETTINGS_FILE)):
        if posixpath.basename(path) in CONFIG_FILES[:2]:
            projects[posixpath.dirname(path)] = _settings(path, configs[path])
    projects[""] = projects[""]._replace(dirs=dirs or projects[""].dirs)
    with tempfile.TemporaryDirectory() as temporary:
        copy = Path(temporary, "tree", os.path.basename(root)).resolve()  # a repository may itself be named "adr"
        copy.mkdir(parents=True)
        for path, content in (dict.fromkeys(documents, b"") | dict(configs)).items():
            with contextlib.suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                (copy / path).parent.mkdir(parents=True, exist_ok=True)
                (copy / path).write_bytes(content)
        found = {
            folder: _in_logs(copy, folder, root, settings) | _in_guard_paths(documents, folder, settings)
            for folder, settings in sorted(projects.items())
        }
    outermost = next((folder for folder, paths in found.items() if paths), "")
    return Scope(set().union(*found.values()), projects[outermost])


def _settings(path: str, raw: bytes) -> Settings:
    from adrscout.settings.schema import validate

    try:
        return Settings(**validate(decode(raw), path))
    except UnreadableError as error:
        raise AdrscoutError(f"{path}: {error}") from error


def _in_logs(copy: Path, folder: str, root: str, settings: Settings) -> set[str]:
    project, real = str(copy / folder), os.path.realpath(os.path.join(root, folder))
    dirs = [os.path.relpath(inside_root(real, each), real) for each in settings.dirs]  # only the real one has links
    sources = [Source(log, project) for log in locate_logs(project, project, dirs) if os.path.exists(log)]
    return {Path(path).relative_to(copy).as_posix() for path in scan(sources, settings.exclude).stamps}


def _in_guard_paths(documents: Collection[str], folder: str, settings: Settings) -> set[str]:
    prefix = posixpath.join(folder, "")
    return {
        path
        for path in documents
        if path.startswith(prefix) and any(matches_glob(path[len(prefix) :], glob) for glob in settings.guard_paths)
    }
