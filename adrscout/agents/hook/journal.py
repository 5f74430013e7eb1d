"""The opt-in log of what the hook delivered. It names records and tools, and holds no prompt or command."""

import contextlib
import json
import os
import time
from typing import Any

from adrscout.system.cache import cache_path, make_private_parent

_ROTATE_BYTES = 1_000_000


def journal_path(root: str) -> str:
    return cache_path("hook-log", root) + ".jsonl"


def append_entry(root: str, entry: dict[str, Any]) -> None:
    path = journal_path(root)
    line = json.dumps({"time": time.strftime("%Y-%m-%dT%H:%M:%S%z"), **entry})
    with contextlib.suppress(OSError):  # a log that cannot be written must not cost the agent its context
        make_private_parent(path)
        with open(os.open(path, os.O_CREAT | os.O_APPEND | os.O_WRONLY, 0o600), "a", encoding="ascii") as file:
            file.write(line + "\n")
        if os.path.getsize(path) > _ROTATE_BYTES:
            os.replace(path, f"{path}.old")
