"""Whether each rejection still stands."""

from collections.abc import Sequence

from adrscout.log.entry import Entry
from adrscout.log.ties import Fate
from adrscout.model import Status

# How much of the rejected thing a later record must adopt. One that only cites the rejection must say more.
_SUCCESSOR_ADOPTS = 0.6
_CITER_ADOPTS = 0.85
_OUT_OF_FORCE: tuple[Status, ...] = ("superseded", "deprecated")

Numbered = Sequence[tuple[int, Entry]]


def fates_of(entry: Entry, status: Status, successors: Numbered, citers: Numbered) -> list[Fate]:
    """Give each rejection's fate. The later records are those whose own decision is adopted today."""
    fates = []
    for refused in entry.refused:
        name = set(refused.split())
        apart = name.difference(entry.adopted.split()) or name
        adopters = [number for number, each in successors if _adopts(each, each.adopted, apart, _SUCCESSOR_ADOPTS)]
        adopters = adopters or [number for number, each in citers if _adopts(each, each.subject, name, _CITER_ADOPTS)]
        if adopters:
            fates.append(Fate("lifted", adopters[-1:]))
        elif status in _OUT_OF_FORCE:
            fates.append(Fate("retired", [number for number, _ in successors]))
        else:
            fates.append(Fate("stands", []))
    return fates


def _adopts(later: Entry, adopted: str, name: set[str], enough: float) -> bool:
    def share(words: str) -> float:
        return len(name.intersection(words.split())) / max(1, len(name))

    return share(adopted) >= enough and share(adopted) > max(map(share, later.refused), default=0.0)
