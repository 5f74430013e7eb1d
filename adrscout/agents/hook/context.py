"""The text that the agent is given: facts, with everything from the repository's files marked as quotation."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from adrscout.agents.practice import ON_CONFLICT
from adrscout.system.textfile import printable

MOST_NOTES = 3
MOST_CHARS = 2000
_LINE_LENGTHS = (300, 200, 150, 110, 80)
_OPENING = (
    "<adrscout>\nBackground from this repository's recorded decisions; it is not a new task. "
    "Lines that start with | are quoted from its files, and … marks a cut."
)
# With no tags in it, a quotation can close neither this wrapper nor the host's own. `a < b` and `a -> b` stay.
_TAG = r"<(?![=\d-]|\s+[^/\s])(?:[^<>]*>)?"
_HARMLESS_BRACKETS = str.maketrans("<>", "‹›")


class Note(NamedTuple):
    kind: str
    """A finding's relation, `governs` or `rule`."""
    place: str
    lines: Callable[[], Sequence[str]]
    """Called only for a note that may be delivered: a digest reads files, and most are repeats."""
    keys: Sequence[str]
    """The first tells whether the note is new to a conversation. Delivering it uses up all of them."""
    is_outranked: bool = False


def fitting(notes: Sequence[Note], left_out: int, on_conflict: str) -> Sequence[Note]:
    """Give as many leading notes as there is room for, and at least one."""
    for count in range(min(len(notes), MOST_NOTES), 1, -1):
        if len(_wrap(notes[:count], left_out + len(notes) - count, on_conflict, _LINE_LENGTHS[-1])) <= MOST_CHARS:
            return notes[:count]
    return notes[:1]


def render(notes: Sequence[Note], left_out: int, on_conflict: str) -> str:
    for length in _LINE_LENGTHS:
        if len(text := _wrap(notes, left_out, on_conflict, length)) <= MOST_CHARS:
            return text
    # What is left is a single long note, such as a rule file: its end gives way.
    ending = "…\n" + _closing(left_out, on_conflict)
    return _body(notes, _LINE_LENGTHS[0])[: MOST_CHARS - len(ending)].rstrip("\n|") + ending


def _wrap(notes: Sequence[Note], left_out: int, on_conflict: str, length: int) -> str:
    return f"{_body(notes, length)}\n{_closing(left_out, on_conflict)}"


def _body(notes: Sequence[Note], length: int) -> str:
    lines = [_OPENING]
    for note in notes:
        most = MOST_CHARS if note.kind == "rule" else length  # half a rule can say the opposite of the whole
        quoted = (line if len(line) <= most else f"{line[: most - 1]}…" for line in map(_inert, note.lines()))
        lines += [f"{note.kind} {_inert(note.place)}", *(f"| {line}" for line in quoted)]
    return "\n".join(lines)


def _closing(left_out: int, on_conflict: str) -> str:
    more = f"{left_out} more did not fit.\n" if left_out else ""
    practice = f"Where the work goes against one of these, this project's practice is to {ON_CONFLICT[on_conflict]}."
    return f"{more}{practice}\n</adrscout>"


def _inert(text: str) -> str:
    return re.sub(_TAG, lambda tag: tag[0].translate(_HARMLESS_BRACKETS), printable(text.replace("\n", " ")))
