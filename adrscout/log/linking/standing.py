"""Whether each rejection still stands.

To call a rejection lifted hides a conflict, so the less a later record says of the old one, the more of the rejected
thing it must name.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from adrscout.log.linking.entry import Entry
from adrscout.log.linking.ties import Fate
from adrscout.model import Status

_OUT_OF_FORCE: tuple[Status, ...] = ("superseded", "deprecated")
# The share of a rejected thing's words that must be found:
_SUCCESSOR_ADOPTS = 0.6
_SUCCESSOR_ENDS = 0.85
_LINK_REOPENS = 0.6
_AMENDER_ADOPTS = 0.7
_CITER_ADOPTS = 0.85
_RARE_WORD = 0.7
_ENOUGH_COMMON_WORDS = 3
"""A word or two that many decisions use, such as "builtin function", name nothing."""
_ASSUMED_RECORDS = 100
"""Added to the log's size, so that a word is not common merely because a small log repeats it."""
_TOLERANCE = 1e-9

Name = list[frozenset[str]]
"""For each word, the terms that can stand for it."""


class Later(NamedTuple):
    """A later record whose own decision is adopted today."""

    number: int
    entry: Entry
    reopened: str = ""
    """The terms of what either record says that this one takes back."""


class Changers(NamedTuple):
    successors: list[Later]
    amenders: list[Later]
    citers: list[Later]


class Arbiter:
    """Settles the rejections of one log. A word counts for more, the fewer of the log's decisions adopt it."""

    def __init__(self, entries: Collection[Entry]) -> None:
        self._entries = entries

    def fates_of(self, entry: Entry, status: Status, changers: Changers) -> list[Fate]:
        return [self._fate(refused, entry, status, changers) for refused in entry.refused]

    def _fate(self, refused: str, own: Entry, status: Status, changers: Changers) -> Fate:
        if _shares_a_term(refused, changers) and (adopter := next(self._adopters(refused, own, changers), None)):
            return Fate("lifted", [adopter.number])
        if status not in _OUT_OF_FORCE or any(self._keeps_out(each, refused, own) for each in changers.successors):
            return Fate("stands", [])
        return Fate("retired", list(dict.fromkeys(each.number for each in changers.successors)))

    def _keeps_out(self, successor: Later, refused: str, own: Entry) -> bool:
        """Tell whether a successor upholds a ban in passing. One that it lists itself stands in the successor."""
        if not successor.entry.ended:
            return False
        apart = _without(_name(refused.partition("\n")[0]), own.adopted)
        return self._names(successor, successor.entry.ended, apart, _SUCCESSOR_ENDS)

    def _adopters(self, refused: str, own: Entry, changers: Changers) -> Iterator[Later]:
        name, *aliases = map(_name, refused.split("\n"))
        # A loser shares its topic with the winner. Only the words that set it apart show that it was adopted.
        apart = _without(name, own.adopted)
        for later in changers.amenders:
            is_reopened = self._names(later, later.reopened, name, _LINK_REOPENS)
            if is_reopened or self._names(later, later.entry.adopted, apart, _AMENDER_ADOPTS):
                yield later
        for later in changers.successors:
            forms = [apart, *(_without(alias, own.adopted) for alias in aliases)]
            if any(self._names(later, later.entry.adopted, form, _SUCCESSOR_ADOPTS) for form in forms):
                yield later
        for later in changers.citers:
            if all(self._names(later, later.entry.subject, form, _CITER_ADOPTS) for form in (name, apart)):
                yield later

    def _names(self, later: Later, terms: str, words: Name, enough: float) -> bool:
        """Tell whether some terms of a later record name a thing, and the record does not refuse it too."""
        named = [word for word in words if not word.isdisjoint(_terms(terms))]
        is_telling = len(named) >= _ENOUGH_COMMON_WORDS or any(self._weight([word]) >= _RARE_WORD for word in named)
        found = self._weight(named)
        if not is_telling or found < enough * self._weight(words):
            return False
        refused = (_without(words, each) for each in later.entry.refused)
        return all(self._weight(words) - self._weight(rest) < found - _TOLERANCE for rest in refused)

    def _weight(self, words: Iterable[frozenset[str]]) -> float:
        """Add up the words' rarity, which runs from 0 for a word in every decision to 1 for one in none."""
        size = len(self._entries) + _ASSUMED_RECORDS
        holders = (max(self._holders[term] for term in word) for word in words)
        return sum(math.log(size / max(1, count), size) for count in holders)

    @cached_property
    def _holders(self) -> Counter[str]:
        return Counter(term for entry in self._entries for term in entry.adopted.split())


def _shares_a_term(refused: str, changers: Changers) -> bool:
    """A quick test that spares most rejections the weighing."""
    laters = list(chain(*changers))
    terms = refused.replace("|", " ").split() if laters else []
    return any(later.reopened or not _terms(later.entry.adopted).isdisjoint(terms) for later in laters)


def _without(name: Name, terms: str) -> Name:
    return [word for word in name if word.isdisjoint(_terms(terms))]


def _name(refused: str) -> Name:
    return [frozenset(word.split("|")) for word in refused.split()]


@lru_cache(maxsize=4096)
def _terms(joined: str) -> frozenset[str]:
    return frozenset(joined.replace("|", " ").split())
