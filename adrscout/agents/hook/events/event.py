"""A host's payload as an `Event`. The hosts differ mostly in their names for things."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from adrscout.agents.hook.events import names
from adrscout.agents.hook.events.touch import Rewrite, Touch, patch_touches
from adrscout.proposals.shell_walk import LONGEST_PATH
from adrscout.system.textfile import printable

# A message from another agent has an attribute for its sender, which a typed `<error-message>` has not.
_NOTIFICATION = r"<(?:[\w-]+[-_]notification|local-command-\w+)[ >]|<[\w-]+[-_]message [\w-]+="
# A tag that is never closed matches to the end, so that many of them take no longer than one.
_ADDED_BY_HOOKS = r"(?s)<(system[-_]reminder|hook_context|adrscout)>.*?(?:(?P<closing></\1>)|\Z)"
_WRAPPING = r"</?pasted_content[^<>\n]*>|\A\s*/[\w:-]+(?!\S)"  # around a paste, or a slash command's name
_BACKSLASH_IN_PATH = r"(?<=[\w.:*])\\(?=[\w.*])"


class Event(NamedTuple):
    name: str
    moment: str
    """One of the values of `names.MOMENTS`, or empty."""
    session: str
    agent: str
    """A subagent has a conversation of its own within the session."""
    cwd: str
    tool: str
    source: str
    """Why a conversation starts, such as `resume` or `compact`."""
    request: str = ""
    """A prompt, or a task for a subagent."""
    plan: str = ""
    command: str = ""
    folder: str = ""
    """Where the command runs, from `cwd`."""
    patch: str = ""
    rewrites: Sequence[Rewrite] = ()
    touches: Sequence[Touch] = ()

    @property
    def is_task(self) -> bool:
        return self.tool in names.SUBAGENT_TOOLS


def read_event(payload: Mapping[str, Any]) -> Event:
    """Whatever is missing or of another type counts as empty."""
    name = _text(payload, "hook_event_name")
    workspace = next((each for each in _items(payload, "workspace_roots") if isinstance(each, str)), os.curdir)
    event = Event(
        name=name,
        moment=names.MOMENTS.get(name, ""),
        session=_text(payload, "conversation_id", "session_id"),
        agent=_text(payload, "agent_id"),
        cwd=_text(payload, "cwd") or workspace,
        tool=_text(payload, "tool_name"),
        source=_text(payload, "source"),
    )
    if event.moment == "prompt":
        return event._replace(request=_typed_by_user(_text(payload, "prompt")))
    if event.moment in names.TOOL_MOMENTS:
        event = _with_tool_input(event, payload.get("tool_input"))
    return event._replace(touches=[each for each in event.touches if _could_be_path(each.path)])


def _with_tool_input(event: Event, given: Any) -> Event:
    if event.is_task:
        return event._replace(request=_without_additions(_text(given, *names.TASK_KEYS)).strip())
    if event.tool in names.PLAN_TOOLS:
        steps = [_text(step, "step") for step in _items(given, "plan")]
        return event._replace(plan=(_text(given, "plan") or "\n\n".join(steps)).strip())
    if event.tool in names.SHELL_TOOLS:
        from adrscout.agents.hook.events.shell import shell_touches

        command, folder = _text(given, "command"), _text(given, *names.FOLDER_KEYS)
        if event.tool.lower() == "powershell" or os.name == "nt":
            command = re.sub(_BACKSLASH_IN_PATH, "/", command)
        return event._replace(command=command, folder=folder, touches=[*shell_touches(command, folder)])
    patch = given if isinstance(given, str) else _text(given, *names.PATCH_KEYS)
    if patch.lstrip().startswith("*** Begin Patch"):
        return event._replace(patch=patch, touches=[*patch_touches(patch)])
    paths = [path for key in names.PATH_KEYS for path in _items(given, key) if isinstance(path, str)]
    rewrites = list(_rewrites(paths[0], given)) if paths and _could_be_path(paths[0]) else []
    written = "\n\n".join(each.added() for each in rewrites)
    return event._replace(rewrites=rewrites, touches=[Touch(path, written) for path in paths])


def _rewrites(path: str, given: Any) -> Iterator[Rewrite]:
    if content := _text(given, *names.CONTENT_KEYS):
        yield Rewrite(path, None, content)
    for edit in [given, *_items(given, "edits")]:
        old, new = _text(edit, *names.OLD_TEXT_KEYS), _text(edit, *names.NEW_TEXT_KEYS)
        if old or new:
            yield Rewrite(path, old, new)


def _could_be_path(text: str) -> bool:
    return 0 < len(text) < LONGEST_PATH and printable(text) == text


def _typed_by_user(prompt: str) -> str:
    typed = re.sub(_WRAPPING, "", _without_additions(prompt)).strip()
    return "" if re.match(_NOTIFICATION, typed) else typed


def _without_additions(text: str) -> str:
    """Leave out what hooks have added. A tag that is never closed was typed, and the words after it count."""
    return re.sub(_ADDED_BY_HOOKS, lambda match: "" if match["closing"] else match[0], text)


def _text(table: Any, *keys: str) -> str:
    """Give the text under the first of the keys that has any."""
    values = [table.get(key) for key in keys] if isinstance(table, dict) else []
    return next((value for value in values if value and isinstance(value, str)), "")


def _items(table: Any, key: str) -> list[Any]:
    value = table.get(key) if isinstance(table, dict) else None
    return value if isinstance(value, list) else [value]
