"""Joining an option's mentions, such as its entry in a list and its section of pros and cons."""

from typing import NamedTuple

from adrscout.reading.likeness import overlap, pieces
from adrscout.reading.options.candidate import LOSER_ROLES, Candidate, Group

_SAME_NAME = 0.75
_CONTAINED_BONUS = 0.5
_SAME_LABEL_BONUS = 0.45
_MOST_COMPARED = 200
"""Options are matched with one another only among this many neighbours, to keep the work linear."""


class _Mention(NamedTuple):
    option: Candidate
    role: str


def merge_mentions(groups: list[Group]) -> list[Group]:
    known: list[_Mention] = []
    kept: list[Group] = []
    for group in groups:
        earlier = known[-_MOST_COMPARED:]
        parallel = [each for each in kept[-3:] if len(each.candidates) == len(group.candidates)]
        joined: set[Candidate] = set()
        for position, option in enumerate(group.candidates):
            twin = _twin(_Mention(option, group.role), earlier)
            if twin is None and group.role == "comparison" and parallel:
                twin = parallel[-1].candidates[position]
            if twin is None or twin in joined:
                known.append(_Mention(option, group.role))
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
    twin.body = twin.body + later.body
    twin.outcome = twin.outcome or later.outcome
    if later.body and role in LOSER_ROLES:
        twin.line = later.line


def _twin(mention: _Mention, earlier: list[_Mention]) -> Candidate | None:
    scores = [_likeness(mention, other) for other in earlier]
    best = max(scores, default=0.0)
    return earlier[scores.index(best)].option if best >= _SAME_NAME else None


def _likeness(later: _Mention, earlier: _Mention) -> float:
    if later.role == earlier.role or {later.option.outcome, earlier.option.outcome} == {"chosen", "rejected"}:
        return 0.0
    name, other_name = pieces(later.option.name), pieces(earlier.option.name)
    same_label = bool(later.option.label) and later.option.label == earlier.option.label
    if later.role in ("rejected", "deferred") and name != other_name and not same_label:
        return 0.0
    contained = later.role == "comparison" and bool(name and other_name) and (name <= other_name or other_name <= name)
    return overlap(name, other_name) + _CONTAINED_BONUS * contained + _SAME_LABEL_BONUS * same_label
