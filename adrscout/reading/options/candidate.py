"""An option while it is being read, before it is frozen into an `Option`."""

from dataclasses import dataclass, field
from typing import NamedTuple

from adrscout.markup.outline import Block, Section
from adrscout.model import Outcome

LOSER_ROLES = ("rejected", "alternatives")
"""The parts that usually list losers alone."""
GUESSED = "guessed"
"""The role of things that only look like options. They count if the decision names one of them outright."""


@dataclass(eq=False, slots=True)
class Candidate:
    name: str
    line: int
    body: list[Block] = field(default_factory=list)
    """What is said of it."""
    label: str = ""
    """The "2" of "Option 2"."""
    outcome: Outcome | None = None
    beaten_by: tuple[str, ...] = ()
    """The names of the winners of its own group."""

    def lines(self) -> set[int]:
        return {self.line, *(block.line for block in self.body)}


class Group(NamedTuple):
    """Options that were weighed against each other."""

    role: str
    candidates: list[Candidate]
    parent: Section | None
