"""The hook's entries in a host's JSON settings."""

import json
from collections.abc import Iterator
from typing import Any

from adrscout.agents.setup import json_text
from adrscout.agents.setup.hosts import Hooks
from adrscout.errors import UnreadableError

# Silent and successful for a teammate who lacks adrscout: Gemini CLI would take status 127 as a refusal.
COMMAND = "command -v adrscout >/dev/null && adrscout hook || true"


def add_hooks(text: str, hooks: Hooks) -> str:
    text = text if text.strip("\ufeff \t\r\n") else "{}\n"
    group = {"hooks": [{"type": "command", "command": COMMAND, "timeout": hooks.timeout}]}
    for event in hooks.events:
        settings = _settings(text, hooks)
        if "hooks" not in settings:
            text = json_text.append(text, [], {event: [group]}, "hooks")
        elif event not in settings["hooks"]:
            text = json_text.append(text, ["hooks"], [group], event)
        elif not any("adrscout hook" in command for _, command in _commands(settings, event)):
            text = json_text.append(text, ["hooks", event], group)
    _settings(text, hooks)
    return text


def remove_hooks(text: str, hooks: Hooks) -> str:
    """Remove our handlers, and whatever holds nothing else. A file left with nothing in it becomes empty."""
    original = text
    while text.strip("\ufeff \t\r\n") and (path := _removable(_settings(text, hooks), hooks)):
        text = json_text.remove(text, path)
    return "" if text != original and text.strip() == "{}" else text


def _removable(settings: dict[str, Any], hooks: Hooks) -> list[json_text.Key]:
    for event in hooks.events:
        for (group, handler), command in _commands(settings, event):
            if command == COMMAND:
                groups = settings["hooks"][event]
                if len(groups[group]["hooks"]) > 1:
                    return ["hooks", event, group, "hooks", handler]
                if len(groups) > 1:
                    return ["hooks", event, group]
                return ["hooks", event] if len(settings["hooks"]) > 1 else ["hooks"]
    return []


def _commands(settings: dict[str, Any], event: str) -> Iterator[tuple[tuple[int, int], str]]:
    for group_place, group in enumerate(settings.get("hooks", {}).get(event, [])):
        handlers = group.get("hooks") if isinstance(group, dict) else None
        for place, handler in enumerate(handlers if isinstance(handlers, list) else []):
            if isinstance(handler, dict):
                yield (group_place, place), str(handler.get("command"))


def _settings(text: str, hooks: Hooks) -> dict[str, Any]:
    try:
        settings = json_text.parse(text, hooks.allows_comments)
    except json.JSONDecodeError as error:
        raise UnreadableError(f"not valid JSON at line {error.lineno}, column {error.colno} ({error.msg})") from error
    except (RecursionError, ValueError) as error:
        raise UnreadableError(f"not usable JSON ({error})") from error
    if not isinstance(settings, dict):
        raise UnreadableError("not a JSON object")
    if not isinstance(events := settings.get("hooks", {}), dict):
        raise UnreadableError("`hooks` is not an object")
    for event in hooks.events:
        if not isinstance(events.get(event, []), list):
            raise UnreadableError(f"`hooks.{event}` is not a list")
    return settings
