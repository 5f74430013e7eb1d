"""The commit-msg hook that runs `adrscout guard`."""

import contextlib
import os
import re

from adrscout.agents.setup.editing.changes import Change, read_exactly
from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.system.git import Repository
from adrscout.system.paths import display

_CALL = 'adrscout guard "$1"'
_SCRIPT = f"""#!/bin/sh
# Written by `adrscout install git`; `adrscout uninstall git` removes it.
if command -v adrscout >/dev/null; then
  exec {_CALL}
fi
echo "adrscout is not on PATH, so the decision records were not guarded" >&2
"""


def plan_install(root: str) -> Change:
    path = _hook_path(root)
    if not os.path.lexists(path):
        return Change("create", path, _SCRIPT, is_executable=True)
    if not re.search(r"^[^#\n]*adrscout guard", _script_at(path), re.M):
        raise AdrscoutError(f"{display(path)} exists and was left as it is; add this line to it: {_CALL} || exit")
    if not os.access(path, os.X_OK):
        raise AdrscoutError(f"{display(path)} calls the guard, but git skips it until you make it executable")
    return Change("keep", path)


def plan_uninstall(root: str) -> Change:
    path = _hook_path(root)
    if not os.path.lexists(path):
        return Change("keep", path)
    if os.path.islink(path) or _script_at(path).replace("\r\n", "\n") != _SCRIPT:
        return Change("keep", path, why_kept="it holds text that adrscout did not write")
    return Change("remove", path, is_executable=True)


def _hook_path(root: str) -> str:
    folder = Repository(root).hooks_folder()
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise AdrscoutError(f"git looks for hooks in {display(folder)}, which is not a folder; see core.hooksPath")
    return os.path.join(folder, "commit-msg")


def _script_at(path: str) -> str:
    with contextlib.suppress(UnreadableError):
        return read_exactly(path)
    return ""
