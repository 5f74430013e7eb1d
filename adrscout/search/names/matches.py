"""The places where a log speaks of one name in a change, and which of them overrule or oppose each other."""

from typing import NamedTuple

from adrscout.log.linking.entry import is_later
from adrscout.model import ADOPTED, Record
from adrscout.proposals.code.mention import Mention
from adrscout.search.names.gazetteer import Gazetteer, Reputation
from adrscout.search.names.sightings import Sighting, qualifiers
from adrscout.search.names.spellings import Spelling, spellings_of, words_of
from adrscout.search.names.word_lists import EVERYDAY


class Match(NamedTuple):
    mention: Mention
    spelling: Spelling
    number: int
    record: Record
    sighting: Sighting
    reputation: Reputation

    @property
    def is_whole_name(self) -> bool:
        return self.spelling.words == words_of(self.mention.name)

    @property
    def is_choice(self) -> bool:
        return self.sighting.role in ("chosen", "used")

    @property
    def is_outright_no(self) -> bool:
        """Whether the record turns the name down with no word on what for."""
        role = self.sighting.role
        return role == "dropped" or (role == "rejected" and not qualifiers(self.sighting, self.record))


def matches_of(mention: Mention, gazetteer: Gazetteer) -> list[Match]:
    is_new = mention.effect == "adds" and mention.kind != "platform"
    matches = []
    for spelling in spellings_of(mention):
        reputation = gazetteer.look_up(
            spelling, with_remarks=is_new and is_telling(spelling) and not spelling.is_family
        )
        for number, sighting in reputation.sightings.items():
            matches.append(Match(mention, spelling, number, gazetteer.page(number).record, sighting, reputation))
    return matches


def is_telling(spelling: Spelling) -> bool:
    return not spelling.rest and spelling.key not in EVERYDAY and not EVERYDAY.issuperset(spelling.words)


def rivals_of(match: Match, choices: list[Match]) -> list[Match]:
    """Give the matches in which a decision in force takes up the same thing."""
    roles = ("chosen",) if match.is_outright_no else ("chosen", "used")
    return [
        other
        for other in choices
        if other.sighting.role in roles and _is_about_the_same(other, match) and not _overrules(match, other)
    ]


def counts(match: Match, matches: list[Match], rivals: list[Match]) -> bool:
    # Where the same record chose a longer spelling, that one counts: `vue@3` is no case of "Vue".
    if any(each.number == match.number for each in rivals):
        return False
    # Nearly every change uses the project's platforms, so only an unopposed ruling against one counts.
    if match.mention.kind == "platform":
        return not rivals and match.sighting.role in ("rejected", "dropped")
    overruling = (other for other in matches if _overrules(other, match) and _is_about_the_same(other, match))
    return not match.is_choice or not any(overruling)


def _is_about_the_same(other: Match, match: Match) -> bool:
    is_as_exact = match.spelling is other.spelling or match.spelling.key in other.spelling.key or other.is_whole_name
    return other is not match and is_as_exact and not other.spelling.rest and other.record.status in ADOPTED


def _overrules(no: Match, yes: Match) -> bool:
    """A record may undo an earlier choice without superseding the whole of that decision."""
    if no.sighting.role == "dropped":
        return not is_later(yes.record, no.record)
    return no.sighting.role == "rejected" and no.record.path in yes.record.amended_by
