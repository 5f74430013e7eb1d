"""Whether a path that a record names is specific enough to bind anything."""

import os
import posixpath
import re

_MOST_FILES = 40
"""A folder that holds more is an area of the code, which many decisions touch."""
_CATCH_ALL_FOLDERS = {
    *("app", "apps", "bin", "cmd", "crates", "doc", "docs", "examples", "internal", "java", "lib", "libs", "main"),
    *("modules", "packages", "pkg", "resources", "scripts", "source", "spec", "src", "test", "tests", "tools"),
}
_COMMON_STEMS = {
    *("app", "build", "config", "constants", "index", "init", "lib", "main", "mod", "package", "readme", "setup"),
    *("tsconfig", "types", "util", "utils"),
}
_COMPOUND_NAME = re.compile(r"[a-z0-9][-_][a-z]|[a-z][A-Z]")
_LOCK_FILE = re.compile(r"[-.]lock(?:\.json|\.yaml|file)?$|(?:^|/)go\.sum$")
_PROSE_ENDINGS = (".md", ".mdx", ".rst", ".adoc")


def is_prose(path: str) -> bool:
    return path.lower().endswith(_PROSE_ENDINGS)


def is_lock_file(path: str) -> bool:
    """A tool writes these, so no decision is carried out in them."""
    return _LOCK_FILE.search(path) is not None


def is_common_name(name: str) -> bool:
    """Tell whether a repository is likely to have several files of this name."""
    return name.partition(".")[0].strip("_").lower() in _COMMON_STEMS


def is_distinctive_ending(ending: str) -> bool:
    """Tell whether the end of a path, such as `queue/claim.ts` or `task-queue.ts`, is likely to mean one file."""
    *folders, name = ending.split("/")
    if any(folder not in _CATCH_ALL_FOLDERS for folder in folders):
        return True
    if is_common_name(name):
        return False
    return bool(folders or _COMPOUND_NAME.search(name.partition(".")[0]))


def is_narrow_folder(folder: str, root: str) -> bool:
    """Tell whether a folder exists, has a name that says what is in it, and holds few files."""
    absolute = os.path.join(root, folder)
    if not folder or posixpath.basename(folder) in _CATCH_ALL_FOLDERS or not os.path.isdir(absolute):
        return False
    count = 0
    for _, folders, files in os.walk(absolute):
        folders[:] = [name for name in folders if name not in ("node_modules", "__pycache__")]
        count += len(files)
        if count > _MOST_FILES:
            return False
    return True
