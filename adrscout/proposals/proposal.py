"""What someone wants and wants rid of, and where they said so."""

from typing import TYPE_CHECKING, NamedTuple

from adrscout.text.mood import Mood
from adrscout.text.stance import Stance
from adrscout.text.words import Word

if TYPE_CHECKING:
    from adrscout.proposals.code.edit import Edit
    from adrscout.proposals.code.mention import Mention

LONG_TEXT_PASSAGES = 12
"""A text of more passages than this is searched only for what it proposes."""


class Wish(NamedTuple):
    word: Word
    stance: Stance
    sentence: int
    is_capitalised: bool = False
    """It is written as a name is, and not merely as the start of a sentence."""


class Proposal(NamedTuple):
    text: str
    wishes: list[Wish]
    section: str | None = None
    """The heading that it stands under, in a document."""
    moods: tuple[Mood, ...] = ()
    """Of each sentence."""
    passages: int = 1
    """The number of proposals that the whole text was cut into."""
    mentions: "tuple[Mention, ...]" = ()
    """The names that a diff or a command adds, removes and keeps."""
    edits: "tuple[Edit, ...]" = ()
    """What it does to each file."""
