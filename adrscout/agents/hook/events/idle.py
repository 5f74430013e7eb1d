"""Telling at a glance that an event has nothing to check. Most have not, so this loads nothing that takes time.

Where it is unsure, it says that there is something.
"""

import os
import re

from adrscout.agents.hook.events import names

_SEPARATORS = str.maketrans(";&|\n", "    ")
_PLAIN_MARKS = str.maketrans("", "", " -_.:=,+")
_HARMLESS_REDIRECTS = ("2>&1", "2>/dev/null", ">/dev/null")
_QUOTED_ARGUMENT = r"""(?<=[ =])(["'])([^"']*)\1(?!\S)"""
# After these, a word may be a file that is elsewhere, or not there yet.
_PATH_MAKERS = frozenset({"cd", "pushd", "touch", "mkdir", "rm", "tee"})


def is_idle(payload: dict[str, object]) -> bool:
    moment = names.MOMENTS.get(str(payload.get("hook_event_name")))
    if moment not in names.TOOL_MOMENTS:
        return moment is None
    tool, given = payload.get("tool_name"), payload.get("tool_input")
    if not isinstance(given, dict) or tool in names.SUBAGENT_TOOLS or tool in names.PLAN_TOOLS:
        return not given
    if tool not in names.SHELL_TOOLS:
        return not any(key in given for key in (*names.PATH_KEYS, *names.PATCH_KEYS))
    folder = next((str(given[key]) for key in names.FOLDER_KEYS if given.get(key)), "")
    return _is_plain_command(str(given.get("command")), os.path.join(str(payload.get("cwd") or ""), folder))


def _is_plain_command(line: str, folder: str) -> bool:
    """It is made of plain words, of which none is a file and none brings in a package."""
    for redirect in _HARMLESS_REDIRECTS:
        line = line.replace(redirect, " ")
    line = line.translate(_SEPARATORS)
    quoted: list[str] = []
    if '"' in line or "'" in line:
        quoted = [text for _, text in re.findall(_QUOTED_ARGUMENT, line)]
        line = re.sub(_QUOTED_ARGUMENT, lambda match: match[2], line)
    words = line.split()
    if not line.translate(_PLAIN_MARKS).isalnum() or _PATH_MAKERS.intersection(words):
        return False
    operands = quoted + [word.rpartition("=")[2] for word in words[1:]]
    if any(os.path.lexists(os.path.join(folder, each)) for each in operands if each != "."):
        return False
    from adrscout.proposals.code.managers import may_name_something

    return not may_name_something(words)
