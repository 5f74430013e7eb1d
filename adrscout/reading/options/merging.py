"""Joining an option's mentions, such as its entry in a list and its section of pros and cons."""

from typing import NamedTuple

from adrscout.reading.likeness import overlap, pieces
from adrscout.reading.options.candidate import LOSER_ROLES, Candidate, Group
from adrscout.reading.options.names import short_name

_SAME_NAME = 0.75
_CONTAINED_BONUS = 0.5
_SAME_LABEL_BONUS = 0.45
_MOST_COMPARED = 200
"""Options are matched with one another only among this many neighbours, to keep the work linear."""


class _Mention(NamedTuple):
    option: Candidate
    role: str
    name: frozenset[str]


def merge_mentions(groups: list[Group]) -> list[Group]:
    if len({group.role for group in groups}) < 2:
        return groups
    known: list[_Mention] = []
    kept: list[Group] = []
    for group in groups:
        earlier = known[-_MOST_COMPARED:]
        parallel = [each for each in kept[-3:] if len(each.candidates) == len(group.candidates)]
        joined: set[Candidate] = set()
        for position, option in enumerate(group.candidates):
            mention = _Mention(option, group.role, pieces(short_name(option.name)))
            twin = _twin(mention, earlier)
            if twin is None and group.role == "comparison" and parallel:
                twin = parallel[-1].candidates[position]
            if twin is None or twin in joined:
                known.append(mention)
                continue
            joined.add(twin)
            _absorb(twin, option, group.role)
            group.candidates[position] = twin
        if group.role == "comparison" and (joined or any(each.role == "options" for each in earlier)):
            # What matches no listed option may be the winner reworded, or a mere pro or con.
            group.candidates[:] = [each for each in group.candidates if each.outcome]
        kept.append(group)
    return [group for group in kept if group.candidates]


def _absorb(twin: Candidate, later: Candidate, role: str) -> None:
    """The option is placed where it is argued down, if that is not where it was first named."""
    if role in LOSER_ROLES and len(later.body) > len(twin.body):
        twin.line = later.line
    twin.body = twin.body + later.body
    twin.outcome = twin.outcome or later.outcome


def _twin(mention: _Mention, earlier: list[_Mention]) -> Candidate | None:
    scores = [_likeness(mention, other) for other in earlier]
    best = max(scores, default=0.0)
    return earlier[scores.index(best)].option if best >= _SAME_NAME else None


def _likeness(later: _Mention, earlier: _Mention) -> float:
    outcomes = {later.option.outcome, earlier.option.outcome}
    if later.role == earlier.role or outcomes == {"chosen", "rejected"}:
        return 0.0
    same_label = bool(later.option.label) and later.option.label == earlier.option.label
    both_lost = all(each.role == "rejected" or each.option.outcome == "rejected" for each in (later, earlier))
    if later.role in ("rejected", "deferred") and not (later.name == earlier.name or same_label or both_lost):
        return 0.0  # a loser may be named much like the winner
    shorter, longer = sorted((later.name, earlier.name), key=len)
    is_contained = (later.role == "comparison" or both_lost) and bool(shorter) and shorter <= longer
    return overlap(shorter, longer) + _CONTAINED_BONUS * is_contained + _SAME_LABEL_BONUS * same_label
