"""Looking for each old item among the new ones. The work grows with the number of items, not with its square."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from itertools import chain, pairwise, takewhile

from adrscout.upkeep.guard.thinning.items import Item
from adrscout.upkeep.guard.thinning.rewording import says_it_all
from adrscout.upkeep.guard.thinning.words import Wording

_RAREST_CLUES = 8
_PLACES_PER_CLUE = 40
_MOST_CANDIDATES = 4
_SHORT_ITEM = 3
_WIDEST_SPLIT = 8


def lost_items(old: Sequence[Item], new: Sequence[Item]) -> list[Item]:
    """Give the old items that survive nowhere. What was said twice need only survive once."""
    kept = {tuple(old[position].own.words) for position in follow_items(old, new)}
    return [item for item in old if tuple(item.own.words) not in kept]


def follow_items(old: Sequence[Item], new: Sequence[Item]) -> dict[int, int]:
    """Give the position of each old item that survives, with that of the new one which holds it."""
    search = _Search(old, new)
    # Its own file comes first, so that a heading which every record has is missed in the right one.
    search.pair(lambda item: (item.path, *item.own.words))
    search.pair(lambda item: tuple(item.own.words))
    search.pair_similar()
    search.pair(lambda item: (item.path, item.alias) if item.alias else None)
    search.pair(lambda item: item.alias or None)
    return search.found


class _Search:
    """Items go by their positions in the old and the new sequence."""

    def __init__(self, old: Sequence[Item], new: Sequence[Item]) -> None:
        self._old, self._new = old, new
        self.found: dict[int, int] = {}
        self._free = set(range(len(new)))
        self._changed: set[int] = set()
        self._places: defaultdict[Hashable, list[int]] = defaultdict(list)
        self._similar: dict[int, list[int]] = {}

    def missing(self) -> list[int]:
        return [position for position in range(len(self._old)) if position not in self.found]

    def pair(self, key: Callable[[Item], Hashable]) -> None:
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for place in sorted(self._free):
            waiting[key(self._new[place])].append(place)
        waiting.pop(None, None)
        for position in self.missing():
            if places := waiting.get(key(self._old[position])):
                self._take(position, places.popleft())

    def pair_similar(self) -> None:
        """Only a changed sentence can hold what is missing. Several may have been merged into it, unless reworded."""
        self._changed = set(self._free)
        for place in sorted(self._changed):
            for clue in _clues(self._new[place].whole):
                self._places[clue].append(place)
        for fits in (self._holds, self._rewords, self._holds_in_parts):
            for position in self.missing():
                wording = self._old[position].own
                found = next((place for place in self._candidates(position) if fits(wording, place)), None)
                if found is not None:
                    self._take(position, found)

    def _take(self, position: int, place: int) -> None:
        self.found[position] = place
        self._free.discard(place)

    def _candidates(self, position: int) -> list[int]:
        """Give the places next to where its neighbours went, then those that share its rarest words."""
        item = self._old[position]
        beside = self._beside(position)
        if position not in self._similar:
            rarest = sorted(filter(None, map(self._places.get, _clues(item.own))), key=len)[:_RAREST_CLUES]
            votes = Counter(chain.from_iterable(places[:_PLACES_PER_CLUE] for places in rarest))
            self._similar[position] = [place for place, _ in votes.most_common(_MOST_CANDIDATES)]
        return [
            place
            for place in dict.fromkeys([*beside, *self._similar[position]])
            if place in self._changed and not _is_coincidence(item, self._new[place], place in beside)
        ]

    def _beside(self, position: int) -> list[int]:
        """An item may still follow or precede its neighbour, or have been merged into it."""
        places = []
        if (previous := self.found.get(position - 1)) is not None:
            places += [previous + 1, previous]
        if (following := self.found.get(position + 1)) is not None:
            places += [following - 1, following]
        return [*places, 0] if position == 0 else places

    def _changed_part(self, place: int) -> Wording:
        """An aside that is as it was cannot supply the words that its sentence lost."""
        asides = takewhile(lambda each: self._new[each].kind == "aside", range(place + 1, len(self._new)))
        return self._new[place].own if self._changed.isdisjoint(asides) else self._new[place].whole

    def _holds(self, wording: Wording, place: int) -> bool:
        return says_it_all(wording, self._changed_part(place))

    def _rewords(self, wording: Wording, place: int) -> bool:
        return place in self._free and says_it_all(wording, self._changed_part(place), may_reword=True)

    def _holds_in_parts(self, wording: Wording, place: int) -> bool:
        """Follow a sentence that was split into several, or into a list."""
        reach = min(len(wording.clauses) - 1, _WIDEST_SPLIT)
        parts = [self._new[each].whole for each in range(place - reach, place + reach + 1) if each in self._free]
        clauses = (wording._replace(clauses=[clause]) for clause in wording.clauses)
        return len(parts) > 1 and all(any(says_it_all(clause, part) for part in parts) for clause in clauses)


def _clues(wording: Wording) -> list[Hashable]:
    words = wording.words
    # In a very short item every word may be misspelled, but hardly at both ends.
    ends = [end for word in words for end in (f"{word[:2]}-", f"-{word[-2:]}")] if len(words) <= _SHORT_ITEM else []
    return list(dict.fromkeys([*words, *pairwise(words), *ends]))


def _is_coincidence(item: Item, other: Item, is_beside: bool) -> bool:
    """A few words turn up in any long sentence; that counts only where the item stood, and never for a heading."""
    size = len(item.own.content)
    if size > _SHORT_ITEM or len(other.whole.content) <= 2 * size:
        return False
    return not is_beside or (item.kind == "heading" and other.kind != "heading")
