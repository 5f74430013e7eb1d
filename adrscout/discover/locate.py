"""Finding a repository's decision logs."""

import contextlib
import os
import re
from collections.abc import Iterator, Sequence
from functools import partial

from adrscout.discover.scan import NEVER_LOGS, RECORD_ENDINGS
from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.system.paths import is_inside
from adrscout.system.remembered import read_remembered

_LOG_NAME = re.compile(
    r"[._\d-]*(?:m?adrs?|(?:(?:arch|architecture|architectural|design|technical|tech)[-_ ]?)?"
    r"decision(?:s|s?[-_ ]?(?:records?|logs?))|意思決定(?:記録)?|決定記録)"
)
# Where adr-tools, adr.config.json and log4brains say their records are.
_POINTER_FILES = {
    ".adr-dir": r"\A\s*(.*\S)",
    "adr.config.json": r'"adrDir"\s*:\s*"([^"]+)"',
    ".log4brains.yml": r"""(?m)^[ \t-]*adrFolder:[ \t]*["']?([^"'#\n]*[^"'#\s])""",
}
_DOCS_FOLDERS = frozenset({"doc", "docs", "documentation", "architecture"})
_PASSED_OVER = NEVER_LOGS | {
    *("build", "dist", "target", "out", "vendor", "third_party", "venv", "tmp"),
    *("test", "tests", "__tests__", "testdata", "fixtures", "examples"),
}
_PACKAGE_DEPTH = 3
"""How deep a package with a log of its own may lie, as in `apps/team/service/docs/adr`."""


def locate_logs(root: str, start: str, dirs: Sequence[str]) -> list[str]:
    """Give the folders that the settings name; or else those that ADR tools name or that are named like logs."""
    if dirs:
        return [inside_root(root, folder) for folder in dirs]
    found = [path for path in (inside_root(root, folder) for folder in _pointers(root)) if os.path.exists(path)]
    if _LOG_NAME.fullmatch(os.path.basename(root).lower()):
        found.append(root)
    found += _search(root, _PACKAGE_DEPTH + 1)
    while start != root and is_inside(start, root):  # a deeper package counts when the user is working in it
        if start[len(root) :].count(os.sep) > _PACKAGE_DEPTH and not _PASSED_OVER.intersection(
            start[len(root) :].split(os.sep)
        ):
            found += _search(start, 1)
        start = os.path.dirname(start)
    real = sorted({path for path in map(os.path.realpath, found) if is_inside(path, root)})
    return [path for path in real if not any(other != path and is_inside(path, other) for other in real)]


def inside_root(root: str, folder: str) -> str:
    """Resolve a folder that a repository's own files name. They may not point outside the repository."""
    path = os.path.realpath(os.path.join(root, folder.replace("\\", "/").replace("\0", "")))
    if not is_inside(path, root):
        raise AdrscoutError(f"the configured folder `{folder}` lies outside the repository; name it with --dir")
    return path


def _pointers(root: str) -> Iterator[str]:
    for name, pattern in _POINTER_FILES.items():
        with contextlib.suppress(UnreadableError):
            yield from read_remembered(os.path.join(root, name), partial(re.findall, pattern))


def _search(folder: str, reach: int) -> Iterator[str]:
    """Look `reach` levels down. Inside a folder of documents, look three levels further."""
    try:
        entries = list(os.scandir(folder))
    except OSError:
        return
    for entry in entries:
        name = entry.name.lower()
        if name.endswith(RECORD_ENDINGS):
            if _LOG_NAME.fullmatch(name.partition(".")[0]):
                yield entry.path
        elif _LOG_NAME.fullmatch(name):
            if os.path.isdir(entry.path):
                yield entry.path
        elif name[0] != "." and name not in _PASSED_OVER and entry.is_dir(follow_symlinks=False):
            left = max(reach - 1, 3) if name in _DOCS_FOLDERS else reach - 1
            if left and not os.path.lexists(os.path.join(entry.path, ".git")):
                yield from _search(entry.path, left)
