"""What a judge needs to know of a name that a change and a record share."""

from typing import NamedTuple

from adrscout.proposals.code.mention import Mention
from adrscout.search.names.sightings import Role


class Evidence(NamedTuple):
    mention: Mention
    role: Role
    is_same_thing: bool
    """The two names mean one thing, and do not merely share a word."""
    stands_alone: bool
    """The record rules on the name itself, as in "Use Redis", and not on one use of it, as in "Redis for locks"."""
    is_distinctive: bool
    """The record writes it as a name, and few other records speak of it."""
    is_only_turned_down: bool
    """No record speaks of it but to turn it down."""
    is_everyday: bool
    """Any project has many uses for it."""
    is_topic: bool
    """The record is about how it is used, as in "Where Jest settings go"."""
    is_adopted_elsewhere: bool
    fits_purpose: bool
    """The change is about what this record is about, more than about any record that adopts the name."""
    fits_another_purpose: bool
    """The change is more about another record, which speaks of the name and does not turn it down."""
    adds_winner_too: bool
    """The change also adds what this record chose."""
    is_in_use: bool
    """The repository has it apart from this change."""
