"""Turning signals into a score from 0 to 1, with the weights that `python -m benchmarks fit` writes."""

import json
import math
import os
from collections.abc import Iterable
from typing import NamedTuple

from adrscout.ranking.signals import Match

WEIGHTS_PATH = os.path.join(os.path.dirname(__file__), "weights.json")


class Weights(NamedTuple):
    conflict: float
    """The least score of a conflict."""
    related: float
    """The least score of a finding better than weak."""
    claim: dict[str, float]
    request: dict[str, float]
    """For the rival reading: that the request runs into nothing."""


class Scored(NamedTuple):
    score: float
    match: Match


with open(WEIGHTS_PATH, encoding="ascii") as _file:
    WEIGHTS = Weights(**json.load(_file))


def weigh(signals: dict[str, float], weights: dict[str, float]) -> float:
    return sum(weight * signals[name] for name, weight in weights.items())


def score(matches: Iterable[Match], request_signals: dict[str, float], weights: Weights) -> list[Scored]:
    """Give each decision's best match, best first."""
    best: dict[str, tuple[float, Match]] = {}
    sums: dict[str, float] = {}
    for match in matches:
        odds = math.exp(weigh(match.signals, weights.claim))
        family = match.candidate.family
        sums[family] = sums.get(family, 0.0) + odds
        if family not in best or odds > best[family][0]:
            best[family] = odds, match
    total = math.exp(weigh(request_signals, weights.request)) + sum(sums.values())
    return sorted(
        (Scored(sums[f] / total, match) for f, (_, match) in best.items()),
        key=lambda each: (-each.score, each.match.candidate.path),
    )
