"""What search hands to whoever judges."""

from typing import TYPE_CHECKING, NamedTuple

from adrscout.model import Option, Outcome, Record, Rejection
from adrscout.search.weights import Signals

if TYPE_CHECKING:
    from adrscout.search.names.evidence import Evidence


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
    sides_with_winner: bool = False
    brings_back: bool = False
    """The proposal wants what the decision got rid of."""
    evidence: "Evidence | None" = None
    """For a diff or a command: how a name in it meets the record."""
