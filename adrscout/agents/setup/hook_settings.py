"""The hook's entries in a host's JSON settings."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from adrscout.agents.hosts.host import Hooks
from adrscout.agents.setup.editing import json_text
from adrscout.agents.setup.editing.json_text import Key
from adrscout.errors import UnreadableError

_OUR_COMMAND = re.compile(
    r"adrscout hook(?: --host \w+)?(?: --user)?(?: 2>\S+)? ; exit 0"
    r"|command -v adrscout >/dev/null && adrscout hook \|\| true"  # what release 0.1 wrote
)
_BLANK = "\ufeff \t\r\n"


class Handler(NamedTuple):
    """A command that calls the hook: ours, or one that the user wrote."""

    event: str
    place: list[Key]
    command: str

    @property
    def is_ours(self) -> bool:
        return bool(_OUR_COMMAND.fullmatch(self.command))


def hook_command(hooks: Hooks, host: str | None, is_for_user: bool) -> str:
    """POSIX shells and PowerShell read it alike. It succeeds without adrscout, as a failure can block the user."""
    words = ["adrscout hook"]
    if host:
        words.append(f"--host {host}")
    if is_for_user:
        words.append("--user")
    if hooks.redirect:
        words.append(hooks.redirect)
    return " ".join([*words, "; exit 0"])


def add_hooks(text: str, hooks: Hooks, command: str) -> str:
    """An event that the user's own command already serves is left alone."""
    text = text if text.strip(_BLANK) else "{}\n"
    if hooks.is_flat and "version" not in _settings(text, hooks):
        text = json_text.append(text, [], 1, "version")
    handler = {"type": "command", "command": command, "timeout": hooks.timeout}
    for event in hooks.events:
        serving = [each for each in handlers(text, hooks) if each.event == event]
        if not any(each.command == command or not each.is_ours for each in serving):
            text = _append(text, ["hooks", event], handler if hooks.is_flat else {"hooks": [handler]})
    text = _without_handlers(text, hooks, wanted=command)
    for kind, rule in _permissions(hooks):
        if rule not in _listed(_settings(text, hooks), "permissions", kind):
            text = _append(text, ["permissions", kind], rule)
    return text


def remove_hooks(text: str, hooks: Hooks) -> str:
    """Remove our entries, and whatever holds nothing else. A file left with nothing in it becomes empty."""
    left = _without_handlers(text, hooks, wanted=None)
    rules = _permissions(hooks)
    granted = [(kind, rule) for kind, rule in rules if rule in _listed(_settings(left, hooks), "permissions", kind)]
    if left != text or granted == rules:  # otherwise the user wrote them
        for kind, rule in granted:
            place = _listed(_settings(left, hooks), "permissions", kind).index(rule)
            left = _remove(left, ["permissions", kind, place])
    is_bare = "".join(left.split()) in ("{}", '{"version":1}')
    return "" if left != text and is_bare else left


def handlers(text: str, hooks: Hooks) -> Iterator[Handler]:
    for event, entries in _settings(text, hooks).get("hooks", {}).items():
        for place, handler in _placed_handlers(entries, ["hooks", event]):
            command = str(handler.get("command") or handler.get("bash"))
            if "adrscout hook" in command:
                yield Handler(event, place, command)


def _placed_handlers(entries: Any, place: list[Key]) -> Iterator[tuple[list[Key], dict[str, Any]]]:
    """An entry is a handler, or a group of them."""
    for index, entry in enumerate(entries if isinstance(entries, list) else []):
        if isinstance(entry, dict) and "hooks" in entry:
            yield from _placed_handlers(entry["hooks"], [*place, index, "hooks"])
        elif isinstance(entry, dict):
            yield [*place, index], entry


def _without_handlers(text: str, hooks: Hooks, wanted: str | None) -> str:
    """Remove our handlers, but for those that run the wanted command on one of the host's events."""
    for handler in reversed([*handlers(text, hooks)]):  # from the end, so that the other places hold
        if handler.is_ours and not (handler.command == wanted and handler.event in hooks.events):
            text = _remove(text, handler.place)
    return text


def _append(text: str, path: Sequence[str], item: Any) -> str:
    """Add an item to the list at `settings[table][name]`, making what is missing."""
    table, name = path
    settings = json_text.parse(text)
    if table not in settings:
        return json_text.append(text, [], {name: [item]}, table)
    if name not in settings[table]:
        return json_text.append(text, [table], [item], name)
    return json_text.append(text, path, item)


def _remove(text: str, place: list[Key]) -> str:
    """Remove an item together with the containers that hold nothing else. A group goes with its last handler."""
    containers = [json_text.parse(text)]
    for key in place[:-1]:
        containers.append(containers[-1][key])
    depth = len(place)
    while depth > 1 and (len(containers[depth - 1]) == 1 or place[depth - 1] == "hooks"):
        depth -= 1
    return json_text.remove(text, place[:depth])


def _permissions(hooks: Hooks) -> list[tuple[str, str]]:
    return [(kind, rule) for kind, rules in hooks.permissions.items() for rule in rules]


def _listed(settings: dict[str, Any], table: str, name: str) -> list[Any]:
    found = settings.get(table, {})
    if not isinstance(found, dict):
        raise UnreadableError(f"`{table}` is not an object")
    if not isinstance(items := found.get(name, []), list):
        raise UnreadableError(f"`{table}.{name}` is not a list")
    return items


def _settings(text: str, hooks: Hooks) -> dict[str, Any]:
    try:
        settings = json_text.parse(text, hooks.allows_comments) if text.strip(_BLANK) else {}
    except json.JSONDecodeError as error:
        raise UnreadableError(f"not valid JSON at line {error.lineno}, column {error.colno} ({error.msg})") from error
    except (RecursionError, ValueError) as error:
        raise UnreadableError(f"not usable JSON ({error})") from error
    if not isinstance(settings, dict):
        raise UnreadableError("not a JSON object")
    for event in hooks.events:
        _listed(settings, "hooks", event)
    return settings
