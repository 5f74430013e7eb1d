"""What any judge makes of one hit."""

from typing import NamedTuple

from adrscout.model import Change, Relation
from adrscout.search.hit import Hit
from adrscout.search.weights import Signals


class Judgement(NamedTuple):
    hit: Hit
    relation: Relation
    score: float
    why: str
    signals: Signals = {}  # noqa: RUF012
    """What each signal added."""
    section: str | None = None
    change: Change | None = None
