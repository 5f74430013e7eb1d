"""What search hands to whoever judges."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from adrscout.model import Option, Outcome, Record, Rejection
from adrscout.search.weights import Signals

if TYPE_CHECKING:
    from adrscout.search.names.evidence import Evidence

Bearing = Literal[
    "wants loser", "removes winner", "replaces winner", "brings back",
    "proposes nothing", "sides with winner", "restates", "neutral",
]  # fmt: skip
"""What a proposal in words does to a decision."""
OPPOSED: tuple[Bearing, ...] = ("wants loser", "removes winner", "replaces winner", "brings back")


class Hit(NamedTuple):
    """A rejection or record near a proposal, with the evidence. It is whole: judging it needs no index."""

    record: Record
    family: str
    """What the record has in common with its translations."""
    line: int
    outcome: Outcome
    """What became of the thing that the proposal matches."""
    matter: Rejection | Option
    """That thing: a rejection, an option that was left open, or the record's own subject."""
    heir: Record | None = None
    """The record that stands today in place of a superseded one."""
    adopter: Record | None = None
    """The record that lifted the rejection."""
    matched: tuple[str, ...] = ()
    share: float = 0.0
    """How much of all the nearness found belongs to this record."""
    nearness: Signals = {}  # noqa: RUF012
    stance: Signals = {}  # noqa: RUF012
    bearing: Bearing = "neutral"
    is_outright: bool = False
    """The proposal names the thing, or the record's subject, and asks for nothing else."""
    evidence: "Evidence | None" = None
    """For a diff or a command: how a name in it meets the record."""
