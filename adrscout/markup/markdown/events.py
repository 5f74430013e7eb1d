"""The parser's events, in one shape."""

from collections.abc import Iterator
from typing import Any

import pyromark

Event = tuple[str, Any, int, int]
"""A name, its details, and where it starts and ends in the UTF-8 bytes.

An element opens under its own name, such as "Item", and closes as "/Item".
"""

_PARSER = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH)


def events_of(text: str) -> Iterator[Event]:
    name: str
    details: Any
    for event, span in _PARSER.events_with_range(text, merge_text=True):
        if isinstance(event, str):
            name, details = event, None
        else:
            ((name, details),) = event.items()
        if name in ("Start", "End"):
            prefix = "/" if name == "End" else ""
            ((name, details),) = [(details, None)] if isinstance(details, str) else details.items()
            name = prefix + name
        yield name, details, span["start"], span["end"]
