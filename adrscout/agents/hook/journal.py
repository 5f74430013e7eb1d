"""What the hook delivered: the last few times for `doctor`, and every event in the opt-in log.

Both name records and tools, and hold no prompt or command.
"""

import contextlib
import json
import os
import time
from collections.abc import Sequence
from typing import Any

from adrscout.agents.hook.events.event import Event
from adrscout.agents.hook.notes.context import Note
from adrscout.agents.hook.turn import Turn
from adrscout.scout import Scout
from adrscout.system.cache import cache_path, make_private_parent

_LOG_BYTES = 1_000_000
_DELIVERIES_BYTES = 10_000


def journal_path(root: str) -> str:
    return cache_path("hook-log", root) + ".jsonl"


def _deliveries_path(root: str) -> str:
    return cache_path("deliveries", root) + ".jsonl"


def note_turn(scout: Scout, host: str, event: Event, turn: Turn) -> None:
    brief = ["brief"] if turn.has_briefed else []
    entry = {
        "time": time.strftime("%Y-%m-%dT%H:%M:%S%z"),
        "host": host,
        "session": event.session,
        "event": event.name,
        "tool": event.tool,
        "delivered": brief + _named(turn.delivery.delivered),
        "repeated": _named(turn.delivery.repeated),
        "no_room": _named(turn.delivery.no_room),
        "weak": _named(turn.delivery.weak),
        "trouble": [str(each) for each in turn.troubles],
    }
    if entry["delivered"]:
        _append(_deliveries_path(scout.root), entry, _DELIVERIES_BYTES)
    if scout.settings.hook_log:
        _append(journal_path(scout.root), entry, _LOG_BYTES)


def last_deliveries(root: str, count: int) -> list[dict[str, Any]]:
    entries: list[dict[str, Any]] = []
    for path in (f"{_deliveries_path(root)}.old", _deliveries_path(root)):
        with contextlib.suppress(OSError, ValueError), open(path, encoding="ascii") as file:
            entries += map(json.loads, file)
    return entries[-count:]


def _named(notes: Sequence[Note]) -> list[str]:
    return [f"{note.kind} {note.place}" for note in notes]


def _append(path: str, entry: dict[str, Any], most_bytes: int) -> None:
    with contextlib.suppress(OSError):  # a log that cannot be written must not cost the agent its context
        make_private_parent(path)
        with open(os.open(path, os.O_CREAT | os.O_APPEND | os.O_WRONLY, 0o600), "a", encoding="ascii") as file:
            file.write(json.dumps(entry) + "\n")
        if os.path.getsize(path) > most_bytes:
            os.replace(path, f"{path}.old")
