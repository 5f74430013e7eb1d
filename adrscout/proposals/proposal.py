"""What someone wants and wants rid of, and where they said so."""

from typing import TYPE_CHECKING, NamedTuple

from adrscout.text.stance import Stance
from adrscout.text.words import Word

if TYPE_CHECKING:
    from adrscout.proposals.code.edit import Edit
    from adrscout.proposals.code.mention import Mention


class Wish(NamedTuple):
    word: Word
    stance: Stance
    sentence: int


class Proposal(NamedTuple):
    text: str
    wishes: list[Wish]
    section: str | None = None
    """The heading that it stands under, in a document."""
    chore: float = 0.0
    """The share of its sentences that are routine work or questions about the code."""
    asks_for_change: bool = False
    asks_for_addition: bool = False
    mentions: "tuple[Mention, ...]" = ()
    """The names that a diff or a command adds, removes and keeps."""
    edits: "tuple[Edit, ...]" = ()
    """What it does to each file."""
