"""A change to the hits that its names make."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.model import ADOPTED, Rejection
from adrscout.proposals.code.mention import Mention
from adrscout.proposals.proposal import Proposal
from adrscout.search.hit import Hit
from adrscout.search.names.evidence import Evidence
from adrscout.search.names.gazetteer import Gazetteer
from adrscout.search.names.holdings import Holdings
from adrscout.search.names.own_records import with_own_records
from adrscout.search.names.place import Place
from adrscout.search.names.purpose import Purposes
from adrscout.search.names.sightings import Sighting
from adrscout.search.names.spellings import Spelling, spellings_of, words_of
from adrscout.search.names.word_lists import EVERYDAY
from adrscout.settings.project import Settings


class _Match(NamedTuple):
    number: int
    spelling: Spelling
    sighting: Sighting
    is_rare: bool


def find_named(proposal: Proposal, catalog: Catalog, place: Place, settings: Settings) -> list[Hit]:
    """Give a hit for each name that a change adds or removes, in each record that speaks of it."""
    finder = _Finder(proposal, catalog, place)
    changed = [each for each in proposal.mentions if each.effect != "had" and not _is_own_module(each)]
    hits = [pair for mention in changed for pair in finder.hits(mention)]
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

    def hits(self, mention: Mention) -> Iterator[tuple[int, Hit]]:
        matches = list(self._matches(mention))
        adopted = [each for each in matches if self._adopts(each)]
        for match in matches:
            # Where a longer spelling is chosen, it is the one that counts: `vue 3` is no case of "Vue 2" or "Vue".
            rivals = [each for each in adopted if match.spelling.key in each.spelling.key and each is not match]
            if not any(each.number == match.number for each in rivals):
                yield match.number, self._hit(match, self._evidence(mention, match, rivals))

    def _matches(self, mention: Mention) -> Iterator[_Match]:
        for spelling in spellings_of(mention):
            is_telling = not spelling.rest and not spelling.is_family and spelling.key not in EVERYDAY
            sightings, is_rare = self._gazetteer.look_up(spelling, with_remarks=is_telling and mention.effect == "adds")
            yield from (_Match(number, spelling, sighting, is_rare) for number, sighting in sightings.items())

    def _adopts(self, match: _Match) -> bool:
        is_in_force = self._log.record(match.number).status in ADOPTED
        return match.sighting.role == "chosen" and is_in_force and not match.spelling.rest

    def _evidence(self, mention: Mention, match: _Match, rivals: list[_Match]) -> Evidence:
        number, spelling, sighting, is_rare = match
        page = self._gazetteer.page(number)
        neighbours = sighting.written.neighbours().difference(words_of(mention.name))
        stands_alone = not neighbours
        unexplained = set(spelling.rest).difference(words_of(f"{sighting.written.text} {page.record.title}"))
        is_name = sighting.written.looks_like_name() or page.writes_as_name(spelling.key)
        fit = self._purposes.fit(mention, page.record, sighting.matter.name)
        rival_fits = [self._purposes.fit(mention, self._log.record(each.number)) for each in rivals]
        return Evidence(
            mention=mention,
            role=sighting.role,
            is_same_thing=not unexplained and (not spelling.is_family or (stands_alone and mention.effect == "adds")),
            stands_alone=stands_alone,
            is_distinctive=is_name and (is_rare or sighting.role == "chosen"),
            is_everyday=spelling.key in EVERYDAY,
            is_adopted_elsewhere=bool(rivals),
            fits_purpose=fit > max(rival_fits, default=0),
            is_in_use=self._holdings.has_besides(mention, spelling.key),
        )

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
