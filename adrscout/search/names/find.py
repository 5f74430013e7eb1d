"""A change to the hits that its names make."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.log.entry import is_later
from adrscout.model import ADOPTED, Rejection
from adrscout.proposals.code.mention import Mention
from adrscout.proposals.proposal import Proposal
from adrscout.search.hit import Hit
from adrscout.search.names.evidence import Evidence
from adrscout.search.names.gazetteer import Gazetteer, Standing
from adrscout.search.names.holdings import Holdings
from adrscout.search.names.own_records import with_own_records
from adrscout.search.names.place import Place
from adrscout.search.names.purpose import Purposes
from adrscout.search.names.sightings import AGAINST, Sighting, qualifiers
from adrscout.search.names.spellings import Spelling, spellings_of, words_of
from adrscout.search.names.word_lists import EVERYDAY
from adrscout.search.names.wording import find_name, is_coined
from adrscout.settings.project import Settings


class _Match(NamedTuple):
    number: int
    spelling: Spelling
    sighting: Sighting
    standing: Standing


def find_named(proposal: Proposal, catalog: Catalog, place: Place, settings: Settings) -> list[Hit]:
    """Give a hit for each name that a change adds or removes, in each record that speaks of it."""
    finder = _Finder(proposal, catalog, place)
    changed = [each for each in proposal.mentions if each.effect != "had" and not _is_own_module(each)]
    hits = list(finder.hits(changed))
    edits = [each._replace(path=place.from_root(catalog.log.root, each.path)) for each in proposal.edits]
    return with_own_records(hits, edits, catalog.log, settings)


def _is_own_module(mention: Mention) -> bool:
    """A file under `org/acme/` that imports `org.acme.Queue` brings in nothing new."""
    if mention.kind != "import" or not mention.path:
        return False
    parts = mention.name.split(".")
    is_jvm = mention.path.endswith((".java", ".kt", ".scala", ".groovy"))
    top = "/".join(parts[: 3 if parts[1:2] in (["github"], ["apache"], ["google"]) else 2] if is_jvm else parts[:1])
    return (is_jvm or mention.path.endswith(".py")) and f"/{top}/" in f"/{mention.path}"


def _is_telling(spelling: Spelling) -> bool:
    return not spelling.rest and spelling.key not in EVERYDAY and not EVERYDAY.issuperset(spelling.words)


class _Finder:
    def __init__(self, proposal: Proposal, catalog: Catalog, place: Place) -> None:
        self._proposal = proposal
        self._catalog = catalog
        self._log = catalog.log
        self._place = place
        self._gazetteer = Gazetteer(catalog)
        self._purposes = Purposes(proposal, self._gazetteer)

    @cached_property
    def _holdings(self) -> Holdings:
        return Holdings(self._proposal, self._place)

    def hits(self, mentions: list[Mention]) -> Iterator[tuple[int, Hit]]:
        """Give each hit with its record's number."""
        matched = [(mention, list(self._matches(mention))) for mention in mentions]
        added = [match for mention, matches in matched if mention.effect == "adds" for match in matches]
        followed = {each.number for each in added if each.sighting.role == "chosen" and _is_telling(each.spelling)}
        for mention, matches in matched:
            for match in matches:
                rivals = [each for each in matches if self._is_rival(each, match, mention)]
                # Nearly every change uses the project's platforms, so only an unopposed ruling against one counts.
                if mention.kind == "platform" and (rivals or match.sighting.role not in ("rejected", "dropped")):
                    continue
                # Where the same record chose a longer spelling, that one counts: `vue@3` is no case of "Vue".
                if all(each.number != match.number for each in rivals):
                    evidence = self._evidence(mention, match, rivals, match.number in followed)
                    yield match.number, self._hit(match, evidence)

    def _matches(self, mention: Mention) -> Iterator[_Match]:
        is_new = mention.effect == "adds" and mention.kind != "platform"
        for spelling in spellings_of(mention):
            standing = self._gazetteer.look_up(spelling, is_new and _is_telling(spelling) and not spelling.is_family)
            yield from (_Match(number, spelling, each, standing) for number, each in standing.sightings.items())

    def _is_rival(self, other: _Match, match: _Match, mention: Mention) -> bool:
        """Tell whether one match shows a decision in force taking up what another match is about."""
        is_as_exact = match.spelling.key in other.spelling.key or other.spelling.words == words_of(mention.name)
        if other is match or other.spelling.rest or not is_as_exact:
            return False
        own, record = self._log.record(match.number), self._log.record(other.number)
        role = match.sighting.role
        is_outright = role == "dropped" or (role == "rejected" and not qualifiers(match.sighting, own))
        takes_up = other.sighting.role == "chosen" or (other.sighting.role == "used" and not is_outright)
        is_overruled = own.path in record.amended_by or (role == "dropped" and not is_later(record, own))
        return takes_up and record.status in ADOPTED and not is_overruled

    def _evidence(self, mention: Mention, match: _Match, rivals: list[_Match], adds_winner: bool) -> Evidence:
        number, spelling, sighting, standing = match
        record = self._log.record(number)
        stands_alone = not qualifiers(sighting, record).difference(words_of(mention.name))
        fit = self._purposes.fit(mention, record, sighting.matter.name)
        in_title = find_name(spelling.key, record.title)
        is_followed = mention.effect == "adds" and sighting.role in ("chosen", "used")  # no need to look further
        return Evidence(
            mention=mention,
            role=sighting.role,
            is_same_thing=self._is_same_thing(mention, match, stands_alone),
            stands_alone=stands_alone,
            is_distinctive=self._is_name(mention, match)
            and (standing.is_rare or sighting.role in ("chosen", "dropped")),
            is_only_turned_down=not standing.elsewhere,
            is_everyday=spelling.key in EVERYDAY,
            is_topic=in_title is not None and in_title.is_modifier(),
            is_adopted_elsewhere=bool(rivals),
            fits_purpose=fit > self._best_fit(mention, [each.number for each in rivals]),
            fits_another_purpose=sighting.role in AGAINST and fit < self._best_fit(mention, standing.elsewhere),
            adds_winner_too=adds_winner,
            is_in_use=not is_followed and self._holdings.has_besides(mention, spelling.key),
        )

    def _is_same_thing(self, mention: Mention, match: _Match, stands_alone: bool) -> bool:
        number, spelling, sighting, standing = match
        if spelling.is_family:
            return stands_alone and mention.effect == "adds"
        if set(spelling.rest).issubset(words_of(f"{sighting.written.text} {self._log.record(number).title}")):
            return True
        # No other thing goes by a coined name, so a package that starts with one is an add-on to that tool.
        is_coined_name = is_coined(spelling.key) and words_of(sighting.written.surface)[-1:] != ("js",)
        return spelling.is_leading and stands_alone and not standing.elsewhere and is_coined_name

    def _is_name(self, mention: Mention, match: _Match) -> bool:
        """Tell Express from "express" and Moment from "at the moment"."""
        number, spelling, (role, written, _), _ = match
        is_whole_name = spelling.words == words_of(mention.name)
        if is_coined(written.surface) or (role == "dropped" and is_whole_name):
            return True
        may_be_name = is_whole_name or written.surface[0].isupper()
        return may_be_name and self._gazetteer.page(number).writes_as_name(written, spelling.key)

    def _best_fit(self, mention: Mention, numbers: list[int]) -> int:
        records = (record for record in map(self._log.record, numbers) if record.status in ADOPTED)
        return max((self._purposes.fit(mention, record) for record in records), default=0)

    def _hit(self, match: _Match, evidence: Evidence) -> Hit:
        log, number, matter = self._log, match.number, match.sighting.matter
        record = log.record(number)
        return Hit(
            record=record,
            family=self._catalog.places([number])[number][2],
            line=matter.line,
            outcome=matter.outcome,
            matter=matter,
            heir=log.heir(number),
            adopter=log.adopter(number, record.rejections.index(matter)) if isinstance(matter, Rejection) else None,
            matched=(match.sighting.written.surface,),
            evidence=evidence,
        )
