"""What is to be checked."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.judging.judgement import Judgement
from adrscout.proposals.proposal import Proposal
from adrscout.search.hit import Hit


class Inquiry(NamedTuple):
    """Some proposals, with the ways to search for them and to judge them that suit their kind."""

    kind: str
    """What a model is told that it is checking, such as "request"."""
    text: str
    """What a model is shown of it."""
    proposals: list[Proposal]
    search: Callable[[Proposal, Catalog, int], list[Hit]]
    """Gives the hits for the rules: about so many, and any others that may matter."""
    rule: Callable[[Proposal, list[Hit]], Iterable[Judgement]]
    search_widely: Callable[[Catalog, int], Iterable[Hit]]
    """Gives about so many hits for a model to choose among, nearest first."""
    own_path: str = ""
    """A record that is being checked is not set against itself."""
    note: str | None = None
    """Why there is nothing to check."""
