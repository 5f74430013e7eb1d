"""Reading a model's choice out of its reply."""

import contextlib
import json
import re

from pydantic import BaseModel, StrictInt

from adrscout.errors import JudgeError
from adrscout.text.prose import shorten

_OPENING = re.compile(r'\{\s{0,200}"')
# These two keep the search linear in a reply that is full of braces.
_MOST_OBJECTS = 2000
_LONGEST_OBJECT = 20_000


class Choice(BaseModel):
    conflicts: list[StrictInt]
    related: list[StrictInt] = []


def read_choice(reply: str, offered: int) -> Choice:
    """Take the last JSON object of the right form, wherever it stands. The candidates are numbered from 1."""
    choice = _last_choice(reply)
    if choice is None:
        said = f"it ends: {shorten(reply[-200:])}" if reply.strip() else "it is empty"
        raise JudgeError(f'the judge\'s reply has no {{"conflicts": [...], "related": [...]}} of numbers; {said}')
    for number in (*choice.conflicts, *choice.related):
        if not 1 <= number <= offered:
            raise JudgeError(f"the judge picked {number}, but the candidates were numbered 1 to {offered}")
    return choice


def _last_choice(reply: str) -> Choice | None:
    decoder = json.JSONDecoder()
    starts = [opening.start() for opening in _OPENING.finditer(reply)]
    for start in reversed(starts[-_MOST_OBJECTS:]):
        with contextlib.suppress(ValueError, RecursionError):  # pydantic's error is a ValueError too
            value, _ = decoder.raw_decode(reply[start : start + _LONGEST_OBJECT])
            return Choice.model_validate(value)
    return None
