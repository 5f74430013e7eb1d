"""Reading what a host sends. Claude Code, Codex CLI and Gemini CLI differ mostly in their names for things."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from adrscout.agents.hook.touch import LONGEST_PATH, Touch, patch_touches
from adrscout.system.textfile import printable

_PROMPT_EVENTS = ("UserPromptSubmit", "BeforeAgent")
_TOOL_EVENTS = ("PreToolUse", "PostToolUse", "AfterTool")  # Gemini's BeforeTool cannot add context
_SUBAGENT_TOOLS = ("Agent", "Task", "spawn_agent", "invoke_agent")
_SHELL_TOOLS = ("Bash", "PowerShell", "Shell", "run_shell_command")
_PATH_KEYS = ("file_path", "notebook_path", "path", "paths", "dir_path", "include")

_NOTIFICATION = r"<(?:[\w-]+[-_](?:notification|message)|local-command-\w+)[ >]"
_NOT_TYPED = r"(?s)<(system-reminder|hook_context)>.*?(?:</\1>|\Z)|</?pasted_content[^<>\n]*>|\A\s*/[\w:-]+(?!\S)"


class Event(NamedTuple):
    name: str
    session: str
    agent: str
    """A subagent has a conversation of its own within the session."""
    cwd: str
    tool: str
    request: str = ""
    """A prompt, or a task for a subagent."""
    plan: str = ""
    touches: Sequence[Touch] = ()


def read_event(payload: Mapping[str, Any]) -> Event:
    """Whatever is missing or of another type counts as empty."""
    name, session, agent, cwd, tool = (
        _text(payload, key) for key in ("hook_event_name", "session_id", "agent_id", "cwd", "tool_name")
    )
    event = Event(name, session, agent, cwd or os.curdir, tool)
    given = payload.get("tool_input")
    if name in _PROMPT_EVENTS:
        return event._replace(request=_typed_by_user(_text(payload, "prompt")))
    if name not in _TOOL_EVENTS or not isinstance(given, dict):
        return event
    if tool in _SUBAGENT_TOOLS:
        return event._replace(request=(_text(given, "prompt") or _text(given, "message")).strip())
    if tool in ("ExitPlanMode", "update_plan"):
        steps = [_text(step, "step") for step in _items(given, "plan")]
        return event._replace(plan=(_text(given, "plan") or "\n\n".join(steps)).strip())
    return event._replace(touches=[each for each in _touches(tool, given) if _could_be_path(each.path)])


def _could_be_path(text: str) -> bool:
    return 0 < len(text) < LONGEST_PATH and printable(text) == text


def _typed_by_user(prompt: str) -> str:
    typed = re.sub(_NOT_TYPED, "", prompt).strip()
    return "" if re.match(_NOTIFICATION, typed) else typed


def _touches(tool: str, given: Mapping[str, Any]) -> Iterator[Touch]:
    command = _text(given, "command")
    if tool == "apply_patch":
        yield from patch_touches(command)
    elif tool in _SHELL_TOOLS:
        from adrscout.agents.hook.shell import shell_touches

        line = command.replace("\\", "/") if tool == "PowerShell" else command
        yield from shell_touches(line, _text(given, "dir_path") or _text(given, "workdir"))
    else:
        written = _text(given, "content") or "\n\n".join(map(_added, [given, *_items(given, "edits")]))
        for key in _PATH_KEYS:
            yield from (Touch(path, written) for path in _items(given, key) if isinstance(path, str))


def _added(edit: Any) -> str:
    """An edit repeats unchanged lines to find its place. Of those, only headings are kept, for the role they give."""
    old = set(_text(edit, "old_string").splitlines())
    return "\n".join(line for line in _text(edit, "new_string").splitlines() if line not in old or line[:1] == "#")


def _text(table: Any, key: str) -> str:
    value = table.get(key) if isinstance(table, dict) else None
    return value if isinstance(value, str) else ""


def _items(table: Mapping[str, Any], key: str) -> list[Any]:
    value = table.get(key)
    return value if isinstance(value, list) else [value]
