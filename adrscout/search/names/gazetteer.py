"""Looking a name up in the whole log."""

from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.index.document import NAMED
from adrscout.search.names.page import Page
from adrscout.search.names.sightings import AGAINST, Sighting, remark_on, ruling_on
from adrscout.search.names.spellings import Spelling
from adrscout.text.words import english_term

_MOST_RECORDS = 60
"""Of a name in more records than this, only titles and the names of options are looked at."""
_SHORTEST_HALF = 3
_LONGEST_COMPOUND = 20
_FEW_RECORDS = 3
_FEW_SHARE = 0.03


class Reputation(NamedTuple):
    """What the log says of a name."""

    sightings: dict[int, Sighting]
    """By record."""
    elsewhere: tuple[int, ...]
    """Some or all of the records that speak of it without turning it down."""
    is_rare: bool
    """Few records speak of it, apart from those that rule on it."""


class Gazetteer:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._pages: dict[int, Page] = {}
        self._known: dict[tuple[str, bool], Reputation] = {}
        self._few = max(_FEW_RECORDS, catalog.log.size * _FEW_SHARE)

    def page(self, number: int) -> Page:
        if number not in self._pages:
            self._pages[number] = Page(self._catalog.log, number)
        return self._pages[number]

    def look_up(self, spelling: Spelling, with_remarks: bool) -> Reputation:
        if (spelling.key, with_remarks) not in self._known:
            self._known[spelling.key, with_remarks] = self._reputation(spelling, with_remarks)
        return self._known[spelling.key, with_remarks]

    def is_telling(self, word: str) -> bool:
        """Tell whether few records have a word in their title, or in the name of an option."""
        return len(self._holding([word], NAMED)) <= self._few

    def _reputation(self, spelling: Spelling, with_remarks: bool) -> Reputation:
        key = spelling.key
        holders = self._holders(spelling)
        if not holders:
            return Reputation({}, (), True)
        candidates = holders if len(holders) <= _MOST_RECORDS else self._holders(spelling, NAMED)
        self._catalog.log.all_as_written(candidates)  # fetched together, which is quicker
        sightings = {number: ruling for number in candidates if (ruling := ruling_on(key, self.page(number).record))}
        others = [number for number in holders if number not in sightings]
        if len(spelling.words) > 1:
            others = self._with_phrase(others, spelling)
        is_rare = len(others) <= self._few
        if is_rare and with_remarks:
            sightings |= {number: remark for number in others if (remark := remark_on(key, self.page(number)))}
        turning_down = [number for number, each in sightings.items() if each.role in AGAINST]
        elsewhere = sorted({*others, *sightings}.difference(turning_down))
        return Reputation(sightings, tuple(elsewhere[:_MOST_RECORDS]), is_rare)

    def _holders(self, spelling: Spelling, mark: str = "") -> list[int]:
        """Give the records that may hold a name, written as one word or as several."""
        forms = ([spelling.key], [spelling.key + "js"], [spelling.key + "4j"], list(spelling.words))
        numbers = {number for words in forms for number in self._holding(words, mark)}
        may_be_compound = len(spelling.words) == 1 and not spelling.rest and len(spelling.key) <= _LONGEST_COMPOUND
        if may_be_compound:  # `unitycatalog` is Unity Catalog
            key = spelling.key
            halves = ([key[:cut], key[cut:]] for cut in range(_SHORTEST_HALF, len(key) - _SHORTEST_HALF + 1))
            numbers.update(*(self._holding(words, NAMED) for words in halves if all(map(english_term, words))))
        return sorted(numbers)

    def _holding(self, words: list[str], mark: str = "") -> set[int]:
        postings = self._catalog.postings
        terms = [mark + term for term in map(english_term, words) if term]
        if not terms or not all(postings[term].ids for term in terms):
            return set()
        return set.intersection(*(set(postings[term].ids) for term in terms))

    def _with_phrase(self, numbers: list[int], spelling: Spelling) -> list[int]:
        """The index drops words of grammar, so a name that has one, like `release-please`, counts only as one word."""
        phrase = f" {' '.join(map(english_term, spelling.words))} "
        as_one_word = self._holding([spelling.key])
        documents = self._catalog.documents(numbers[:_MOST_RECORDS])
        return sorted(
            {*as_one_word.intersection(numbers), *(each for each in documents if phrase in documents[each][1])}
        )
