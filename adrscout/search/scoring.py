"""Turning signals into a score from 0 to 1, with the weights that `python -m benchmarks fit` writes."""

import json
import math
import os
from collections.abc import Iterable
from typing import NamedTuple

from adrscout.search.signals import Match, Matcher, Signals

WEIGHTS_PATH = os.path.join(os.path.dirname(__file__), "weights.json")
_SHARE_POWER = 0.15
"""How gently a record's score falls with its share of the nearness."""
_RUNNER_UP_CREDIT = 1.5
"""A runner-up's own chance counts for more, since a request that runs into something may run into it instead."""


class Weights(NamedTuple):
    conflict: float
    """The least score of a conflict."""
    related: float
    """The least score of a finding better than weak."""
    nearness: Signals
    stance: Signals


class Scored(NamedTuple):
    score: float
    match: Match
    stance: Signals
    """Its own; for a weak match, that of the last one that was judged."""


with open(WEIGHTS_PATH, encoding="ascii") as _file:
    WEIGHTS = Weights(**json.load(_file))


def _weigh(signals: Signals, weights: Signals) -> float:
    return sum([weight * signals[name] for name, weight in weights.items()])


def by_nearness(matches: Iterable[Match], weights: Signals) -> list[tuple[float, Match]]:
    """Give each decision's share of the nearness (a softmax over claims) with its best claim, nearest first."""
    files: dict[int, list[tuple[float, Match]]] = {}
    for match in matches:
        files.setdefault(match.candidate.id, []).append((math.exp(min(500.0, _weigh(match.nearness, weights))), match))
    summed = [(sum(odds for odds, _ in some), max(some, key=lambda pair: pair[0])[1]) for some in files.values()]
    decisions: dict[str, tuple[float, Match]] = {}
    for pair in sorted(summed, key=lambda pair: (-pair[0], pair[1].candidate.path)):
        decisions.setdefault(pair[1].candidate.family, pair)  # of twins, the nearer one speaks
    total = sum(odds for odds, _ in decisions.values())
    return [(odds / total, match) for odds, match in decisions.values()]


def chance_of(stance: Signals, weights: Weights) -> float:
    return 1 / (1 + math.exp(min(500.0, -_weigh(stance, weights.stance))))


def score(matches: Iterable[Match], matcher: Matcher, weights: Weights) -> list[Scored]:
    """Score each decision: the chance that the request runs into it or a nearer one, lowered by its distance.

    The nearest record sets the level. A farther one can only lower it, so scores keep the order of nearness.
    """
    scored: list[Scored] = []
    level = 1.0
    stance: Signals = {}
    for share, match in by_nearness(matches, weights.nearness):
        fade = share**_SHARE_POWER
        if not scored or level * fade >= weights.related:  # past that, it is weak whatever its stance
            stance = matcher.stance(match, share)
            level = min(level, chance_of(stance, weights) * (_RUNNER_UP_CREDIT if scored else 1))
        scored.append(Scored(round(level * fade, 5), match, stance))
    return scored
