"""A record as search sees it: the claims that a request can run into."""

from typing import Literal, NamedTuple

from adrscout.model import Outcome

SPELLING = "~"
"""Marks an English word as written, kept where its stem is too short to find a typo by."""

NAMED = "^"
"""Marks a term of a claim's name, so that one short line can bring up a long record."""

LANGUAGE = "%"
"""Marks the code of a record's language, where that is neither English nor Japanese."""

ClaimKind = Literal["subject", "option", "ruling", "refusal"]
"""A ruling is a refusal that is the record's whole point, as in "we will not use X"."""


class Claim(NamedTuple):
    """Something that a record rules on. Terms are joined by spaces, which is quick to load."""

    kind: ClaimKind
    position: int
    """Among the record's rejections; for an option that was left open, among its options."""
    line: int
    outcome: Outcome
    """As the record's own file has it."""
    name: str
    """The terms and bridges of its name."""
    unwanted: str
    """Those of them that the name itself wants rid of, as in "drop the cache"."""
    words: list[str]
    """Each word of its name, or of a subject's title, as its term and then its bridges."""
    body: str


class Document(NamedTuple):
    claims: list[Claim]
    """The first is the record's subject."""
    chosen: str
    """The terms of what stands, in short."""
    context: str
