"""Adding and removing one item in JSON text, leaving the rest of it as it was typed."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from adrscout.agents.setup.editing.changes import newline_of

Key = str | int
_STRING_OR_COMMENT = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|//[^\n\r]*|/\*.*?\*/', re.S)
_GAP = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


class _Item(NamedTuple):
    key: Key
    start: int
    value_start: int
    end: int


def parse(text: str, allows_comments: bool = True) -> Any:
    return json.loads(_bare(text) if allows_comments else text.removeprefix("\ufeff"))


def append(text: str, path: Sequence[Key], value: Any, key: str | None = None) -> str:
    """Add a last item to the array at `path`, or with a key to the object there, indented as the file is."""
    _, items, close = _container(_bare(text), path)
    item, closing_break = _laid_out(value, key, text, depth=len(path), is_first=not items)
    place = len(text[:close].rstrip())  # after any comment on the last item
    if items:
        return f"{text[: items[-1].end]},{text[items[-1].end : place]}{item}{text[place:]}"
    return text[:place] + item + closing_break + text[close:]


def _laid_out(value: Any, key: str | None, text: str, depth: int, is_first: bool) -> tuple[str, str]:
    """Give an item in the file's layout with the space before it, and the space before a bracket that follows it."""
    name = f"{json.dumps(key)}: " if key else ""
    is_one_line = bool(parse(text)) and "\n" not in text.strip()
    if is_one_line:
        space = "" if is_first else " "
        return space + name + json.dumps(value), ""
    indented = re.search(r'^([ \t]+)"', text, re.M)
    unit = indented[1] if indented else "  "
    closing_break = newline_of(text) + unit * depth
    item = f"\n{name}{json.dumps(value, indent=unit)}"
    return item.replace("\n", closing_break + unit), closing_break


def remove(text: str, path: Sequence[Key]) -> str:
    bare = _bare(text)
    opening, items, close = _container(bare, path[:-1])
    item = [each for each in items if each.key == path[-1]][-1]
    start = len(text[: item.start].rstrip())
    if bare[start - 1].isspace() and not text[item.end :].removeprefix(",").startswith(("\r", "\n")):
        start = item.start  # the line break ends a comment, which must not swallow what follows the item
    if len(items) == 1:
        inside = text[opening + 1 : start] + text[item.end : close]
        return text[: opening + 1] + (inside if inside.strip() else "") + text[close:]
    if item is not items[-1]:
        comma = bare.index(",", item.end)
        return text[:start] + text[item.end : comma] + text[comma + 1 :]
    comma = bare.rindex(",", 0, item.start)
    return text[:comma] + text[comma + 1 : start] + text[item.end :]


def _bare(text: str) -> str:
    """Blank out comments and the byte-order mark, so that every offset and line number holds."""
    blanked = _STRING_OR_COMMENT.sub(lambda match: match[1] or re.sub(r"[^\n]", " ", match[0]), text)
    return re.sub(r"\A\ufeff", " ", blanked)


def _container(bare: str, path: Sequence[Key]) -> tuple[int, list[_Item], int]:
    """Give where the object or array at `path` opens, its items, and where it closes."""
    opening = _skip(bare, 0)
    if path:
        _, siblings, _ = _container(bare, path[:-1])
        opening = [each for each in siblings if each.key == path[-1]][-1].value_start  # a repeated key: the last wins
    items: list[_Item] = []
    position = _skip(bare, opening + 1)
    while bare[position] not in "]}":
        key, after_key = _DECODER.raw_decode(bare, position) if bare[opening] == "{" else (len(items), position)
        value_start = _skip(bare, after_key)
        items.append(_Item(key, position, value_start, _DECODER.raw_decode(bare, value_start)[1]))
        position = _skip(bare, items[-1].end)
    return opening, items, position


def _skip(bare: str, position: int) -> int:
    gap = _GAP.match(bare, position)
    return gap.end() if gap else position
