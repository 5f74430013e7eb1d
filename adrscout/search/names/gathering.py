"""Gathering the evidence on one match."""

from functools import cache

from adrscout.log.linking.entry import is_later
from adrscout.model import ADOPTED
from adrscout.proposals.code.mention import Mention
from adrscout.proposals.proposal import Proposal
from adrscout.search.names.built_in import is_built_in, is_widget
from adrscout.search.names.evidence import Evidence
from adrscout.search.names.gazetteer import Gazetteer
from adrscout.search.names.holdings import Holdings
from adrscout.search.names.matches import Match
from adrscout.search.names.place import Place
from adrscout.search.names.purpose import Purposes
from adrscout.search.names.sightings import AGAINST, qualifiers
from adrscout.search.names.spellings import words_of
from adrscout.search.names.word_lists import ACCESSORIES, EVERYDAY
from adrscout.search.names.wording import find_name, is_coined


class Gatherer:
    def __init__(self, proposal: Proposal, gazetteer: Gazetteer, place: Place) -> None:
        self._gazetteer = gazetteer
        self._purposes = Purposes(proposal, gazetteer)
        # A name may stand in hundreds of records, and these answers are the same for each of them.
        self._has_besides = cache(Holdings(proposal, place).has_besides)
        self._best_fit = cache(self._best_fit_among)

    def evidence(self, match: Match, rivals: list[Match], adds_winner_too: bool) -> Evidence:
        mention, spelling, _, record, sighting, reputation = match
        is_everyday = spelling.key in EVERYDAY or is_widget(mention, spelling.key)
        is_plain_word = is_everyday or (len(spelling.words) == 1 and is_built_in(mention))
        is_unqualified = not qualifiers(sighting, record).difference(words_of(mention.name))
        stands_alone = is_unqualified and (not is_plain_word or sighting.written.is_in_bare_list())
        is_distinctive = (reputation.is_rare or sighting.role in ("chosen", "dropped")) and self._is_name(match)
        is_singled_out = sighting.role == "rejected" and stands_alone and is_distinctive  # as `argparse` may be
        in_title = find_name(spelling.key, record.title)
        fit = self._purposes.fit(mention, record, sighting.matter.name)
        is_followed = mention.effect == "adds" and match.is_choice  # no need to read any file
        return Evidence(
            mention=mention,
            role=sighting.role,
            is_same_thing=_is_same_thing(match, stands_alone),
            stands_alone=stands_alone,
            is_distinctive=is_distinctive,
            is_only_turned_down=not reputation.elsewhere,
            is_everyday=is_everyday or (is_plain_word and not is_singled_out),
            is_topic=in_title is not None and in_title.is_modifier(),
            is_adopted_elsewhere=bool(rivals),
            fits_purpose=fit > 0 and fit > self._fit_of_rivals(match, rivals),
            fits_another_purpose=sighting.role in AGAINST and fit < self._best_fit(mention, reputation.elsewhere),
            adds_winner_too=adds_winner_too,
            is_in_use=not is_followed and self._has_besides(mention, spelling.key, match.is_whole_name),
        )

    def _is_name(self, match: Match) -> bool:
        """Tell Express from "express" and Moment from "at the moment"."""
        role, written, _ = match.sighting
        if is_coined(written.surface) or (role == "dropped" and match.is_whole_name):
            return True
        may_be_name = match.is_whole_name or written.surface[0].isupper()
        return may_be_name and self._gazetteer.page(match.number).writes_as_name(written, match.spelling.key)

    def _fit_of_rivals(self, match: Match, rivals: list[Match]) -> int:
        """A later record has the edge, since it may have reversed the earlier one without saying so."""
        fits = (self._purposes.fit(match.mention, each.record) + is_later(each.record, match.record) for each in rivals)
        return max(fits, default=0)

    def _best_fit_among(self, mention: Mention, numbers: tuple[int, ...]) -> int:
        records = (self._gazetteer.page(number).record for number in numbers)
        return max((self._purposes.fit(mention, each) for each in records if each.status in ADOPTED), default=0)


def _is_same_thing(match: Match, stands_alone: bool) -> bool:
    mention, spelling, _, record, sighting, reputation = match
    if mention.effect == "removes" and not match.is_whole_name:
        is_accessory = not ACCESSORIES.isdisjoint(words_of(mention.name))  # Jest stays when `@types/jest` goes
        return not (is_accessory or spelling.is_family or spelling.rest)
    if spelling.is_family:
        return stands_alone
    if set(spelling.rest).issubset(words_of(f"{sighting.written.text} {record.title}")):
        return True
    # No other thing goes by a coined name, so a package that starts with one is an add-on to that tool.
    is_coined_name = is_coined(spelling.key) and words_of(sighting.written.surface)[-1:] != ("js",)
    return spelling.is_leading and stands_alone and not reputation.elsewhere and is_coined_name
