"""A change to the hits that its names make."""

from collections import Counter
from collections.abc import Iterator

from adrscout.index.catalog import Catalog
from adrscout.log.log import Log
from adrscout.model import Rejection
from adrscout.proposals.code.mention import Mention
from adrscout.proposals.proposal import Proposal
from adrscout.search.hit import Hit
from adrscout.search.names.evidence import Evidence
from adrscout.search.names.gathering import Gatherer
from adrscout.search.names.gazetteer import Gazetteer
from adrscout.search.names.matches import Match, counts, is_telling, matches_of, rivals_of
from adrscout.search.names.own_records import with_own_records
from adrscout.search.names.place import Place
from adrscout.settings.project import Settings

_MOST_FILES_PER_NAME = 20


def find_named(proposal: Proposal, catalog: Catalog, place: Place, settings: Settings) -> list[Hit]:
    """Give a hit for each name that a change adds or removes, in each record that speaks of it."""
    found = list(_with_evidence(proposal, Gazetteer(catalog), place))
    places = catalog.places(list({match.number for match, _ in found}))
    families = {number: family for number, (_, _, family) in places.items()}
    hits = [(match.number, _hit(match, evidence, families[match.number], catalog.log)) for match, evidence in found]
    edits = [each._replace(path=place.from_root(catalog.log.root, each.path)) for each in proposal.edits]
    return with_own_records(hits, edits, catalog.log, settings)


def _with_evidence(proposal: Proposal, gazetteer: Gazetteer, place: Place) -> Iterator[tuple[Match, Evidence]]:
    by_mention = [matches_of(mention, gazetteer) for mention in _changed(proposal)]
    followed = {each.number for matches in by_mention for each in matches if _adds_winner(each)}
    gatherer = Gatherer(proposal, gazetteer, place)
    for matches in by_mention:
        choices = [each for each in matches if each.is_choice]
        for match in matches:
            rivals = rivals_of(match, choices)
            if counts(match, matches, rivals):
                yield match, gatherer.evidence(match, rivals, adds_winner_too=match.number in followed)


def _changed(proposal: Proposal) -> Iterator[Mention]:
    """A record gives one finding, so a name that comes into hundreds of files is weighed only in the first few."""
    seen: Counter[tuple[str, str, str]] = Counter()
    for mention in proposal.mentions:
        identity = (mention.name, mention.kind, mention.effect)
        seen[identity] += 1
        if mention.effect != "had" and seen[identity] <= _MOST_FILES_PER_NAME:
            yield mention


def _adds_winner(match: Match) -> bool:
    return match.mention.effect == "adds" and match.sighting.role == "chosen" and is_telling(match.spelling)


def _hit(match: Match, evidence: Evidence, family: str, log: Log) -> Hit:
    number, record, matter = match.number, match.record, match.sighting.matter
    is_rejection = isinstance(matter, Rejection)
    return Hit(
        record=record,
        family=family,
        line=matter.line,
        outcome=matter.outcome,
        matter=matter,
        heir=log.heir(number),
        adopter=log.adopter(number, record.rejections.index(matter)) if is_rejection else None,
        matched=(match.sighting.written.surface,),
        evidence=evidence,
    )
