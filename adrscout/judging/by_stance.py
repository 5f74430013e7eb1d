"""Judging a proposal in words by what it wants and wants rid of."""

import math
from collections.abc import Iterator

from adrscout.judging.judgement import Judgement
from adrscout.log.entry import is_later
from adrscout.model import ADOPTED, LEFT_OPEN, Relation
from adrscout.proposals.proposal import Proposal
from adrscout.search.hit import Hit
from adrscout.search.weights import WEIGHTS, Signals, Weights, weigh

_SHARE_POWER = 0.15
"""How gently a record's score falls with its share of the nearness."""
_RUNNER_UP_CREDIT = 1.5
"""A runner-up's own chance counts for more, since a request that runs into something may run into it instead."""


def judge_by_stance(proposal: Proposal, hits: list[Hit], weights: Weights = WEIGHTS) -> Iterator[Judgement]:
    """Judge hits that come nearest first."""
    adopter = None
    for hit, score in zip(hits, _scores(hits, weights), strict=True):
        relation, why = _relation(hit, score, weights)
        if relation == "lifted":
            adopter = adopter or hit.adopter
        elif relation == "conflict" and adopter and is_later(adopter, hit.record):
            # What was said before the lifting no longer rules against the request.
            relation, why = "related", "a later record adopts what the request asks for"
        yield Judgement(hit, relation, score, why, _added(hit, weights), proposal.section)


def _chance(hit: Hit, weights: Weights) -> float:
    return 1 / (1 + math.exp(min(500.0, -weigh(hit.stance, weights.stance))))


def _scores(hits: list[Hit], weights: Weights) -> Iterator[float]:
    """Score each decision: the chance that the request runs into it or a nearer one, lowered by its distance.

    The nearest record sets the level. A farther one can only lower it, so scores keep the order of nearness.
    """
    level = 1.0
    for place, hit in enumerate(hits):
        fade = hit.share**_SHARE_POWER
        if not place or level * fade >= weights.related:  # past that, it is weak whatever its stance
            level = min(level, _chance(hit, weights) * (_RUNNER_UP_CREDIT if place else 1))
        yield round(level * fade, 5)


def _relation(hit: Hit, score: float, weights: Weights) -> tuple[Relation, str]:
    if score < weights.related:
        return "weak", f"the score is under {weights.related}"
    if hit.record.status in LEFT_OPEN or hit.outcome in ("deferred", "undecided"):
        return "related", "the record leaves this open"
    if hit.adopter:
        return "lifted", "a later record adopts what was rejected"
    if score < weights.conflict:
        return "related", f"the score is under {weights.conflict}"
    if _chance(hit, weights) < weights.conflict:
        return "related", "it owes its score to a nearer record"
    if hit.outcome == "rejected":
        if hit.sides_with_winner:
            return "related", "the request sides with what was chosen"
        return "conflict", "the request proposes what was rejected"
    if hit.record.status not in ADOPTED:
        return "related", "the decision no longer stands"
    if hit.nearness["undoes"]:
        return "conflict", "the request wants rid of what was chosen"
    if hit.brings_back:
        return "conflict", "the request wants what the decision got rid of"
    return "related", "the request is on this decision's subject, but removes nothing that it chose"


def _added(hit: Hit, weights: Weights) -> Signals:
    added = {name: weight * hit.nearness[name] for name, weight in weights.nearness.items()}
    added |= {name: weight * hit.stance[name] for name, weight in weights.stance.items()}
    return {name: round(value, 2) for name, value in added.items() if round(value, 2)}
