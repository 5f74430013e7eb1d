"""The text that the agent is given: facts, with everything from the repository's files marked as quotation."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from adrscout.agents.practice import ON_CONFLICT, REOPENING
from adrscout.system.textfile import printable

MOST_CARDS = 3
MOST_CHARS = 2000
OPENING_TAG, CLOSING_TAG = "<adrscout>", "</adrscout>"
BACKGROUND = "Background from this repository's recorded decisions; it is not a new task."

_LEGEND = "Text after | is quoted from its files, and … marks a cut."
_STOPPED = (
    "This call was stopped once, as it goes against a recorded decision. The same call will run if it is repeated."
)
_CANDIDATES = (
    "Candidates to weigh, picked by their words; most will not apply. `adrscout show PATH --digest` opens one."
)
# With no tags in it, a quotation can close neither this wrapper nor the host's own. `a < b` and `a -> b` stay.
_TAG = r"<(?![=\d-]|\s+[^/\s])(?:[^<>]*>)?"
_HARMLESS_BRACKETS = str.maketrans("<>", "‹›")


class _Lengths(NamedTuple):
    card_line: int
    candidate_part: int


_LENGTHS = [_Lengths(*pair) for pair in ((300, 70), (300, 55), (200, 45), (200, 35), (150, 28), (110, 22), (80, 18))]


class Note(NamedTuple):
    kind: str
    """`conflict`, `candidate`, `governs` or `rule`; or `weak`, which is only for the hook's log."""
    place: str
    keys: Sequence[str]
    """The first tells whether the note is new to a conversation. Delivering it uses up all of them."""
    card: Callable[[], Sequence[str]] | None = None
    """Gives its lines. It is called only for a note that may be delivered: a digest reads files."""
    line: Callable[[int], str] | None = None
    """For a candidate, in place of a card: gives one line, whose parts are cut to a length."""


class Wording(NamedTuple):
    on_conflict: str
    is_denial: bool = False

    def fitting(self, notes: Sequence[Note]) -> list[Note]:
        """Give as many notes as there is room for, the cards first, and at least one."""
        cards = [note for note in notes if note.card][:MOST_CARDS]
        ordered = cards + [note for note in notes if not note.card]
        for count in range(len(ordered), 1, -1):
            if len(self._wrap(ordered[:count], len(notes) - count, _LENGTHS[-1])) <= MOST_CHARS:
                return ordered[:count]
        return ordered[:1]

    def render(self, notes: Sequence[Note], left_out: int) -> str:
        """Quotations are as long as the room allows."""
        for lengths in _LENGTHS:
            if len(text := self._wrap(notes, left_out, lengths)) <= MOST_CHARS:
                return text
        # What is left is a single long note, such as a rule file: its end gives way.
        ending = "…\n" + self._closing(notes, left_out)
        return self._body(notes, _LENGTHS[0])[: MOST_CHARS - len(ending)].rstrip("\n|") + ending

    def practice(self) -> str:
        return (
            f"Where the work goes against one of these, this project's practice is to {ON_CONFLICT[self.on_conflict]}."
        )

    def _wrap(self, notes: Sequence[Note], left_out: int, lengths: _Lengths) -> str:
        return f"{self._body(notes, lengths)}\n{self._closing(notes, left_out)}"

    def _body(self, notes: Sequence[Note], lengths: _Lengths) -> str:
        lines = [OPENING_TAG, f"{_STOPPED if self.is_denial else BACKGROUND} {_LEGEND}"]
        for note in notes:
            if note.card:
                most = MOST_CHARS if note.kind == "rule" else lengths.card_line  # half a rule can say the opposite
                lines.append(f"{note.kind} {inert(note.place)}")
                lines += [f"| {_cut(inert(line), most)}" for line in note.card()]
        candidates = [
            f"- {inert(note.place)} | {inert(note.line(lengths.candidate_part))}" for note in notes if note.line
        ]
        return "\n".join([*lines, _CANDIDATES, *candidates] if candidates else lines)

    def _closing(self, notes: Sequence[Note], left_out: int) -> str:
        more = f"{left_out} more did not fit.\n" if left_out else ""
        reopening = f" {REOPENING}" if any(note.kind == "conflict" for note in notes) else ""
        return f"{more}{self.practice()}{reopening}\n{CLOSING_TAG}"


def inert(text: str) -> str:
    """Make one line of a quotation, with no tag or control character in it."""
    return re.sub(_TAG, lambda tag: tag[0].translate(_HARMLESS_BRACKETS), printable(text.replace("\n", " ")))


def _cut(line: str, most: int) -> str:
    return line if len(line) <= most else f"{line[: most - 1]}…"
