"""Judging a proposal in words by what it wants and wants rid of. A conflict is called only when it is sure."""

import math
from collections.abc import Iterator

from adrscout.judging.judgement import Judgement
from adrscout.log.linking.entry import is_later
from adrscout.model import LEFT_OPEN, Rejection, Relation
from adrscout.proposals.proposal import Proposal
from adrscout.search.hit import OPPOSED, Bearing, Hit
from adrscout.search.weights import WEIGHTS, Signals, Weights, weigh

_WHY: dict[Bearing, str] = {
    "wants loser": "the request proposes what was rejected",
    "removes winner": "the request wants rid of what was chosen",
    "replaces winner": "the request switches to something that was not chosen",
    "brings back": "the request wants what the decision got rid of",
    "proposes nothing": "the request asks or reports, and proposes nothing",
    "sides with winner": "the request sides with what was chosen",
    "restates": "the request repeats what a record says",
    "neutral": "the request is on this decision's subject, but goes against no part of it",
}
_OUTRIGHT_SCORE = 0.95
_ON_SUBJECT_SCORE = 0.3
_OUTRIGHT_SHARE = 0.5
"""Where several records share a name, only the one that stands out is sure."""
_SUREST_NEEDED = 0.9
_DOUBT_WITH_TERMS = 0.6
"""Terms bring a harmless request as near to its subject as a conflicting one, so less doubt is allowed with them."""
_BAR_OF_A_LIFTING = 0.7
"""A lifted rejection shares its nearness with the record that lifted it, so it needs only this much of the score."""
_LEAST_SHARE_OF_HEIR = 0.01


def judge_by_stance(proposal: Proposal, hits: list[Hit], weights: Weights = WEIGHTS) -> Iterator[Judgement]:
    """Judge hits that come nearest first."""
    adopter = None
    weights = weights._replace(conflict=_least_for_conflict(proposal, hits, weights))
    ceiling = 1.0
    for hit in hits:
        score = ceiling = _score(hit, weights, ceiling)
        if hit.bearing in OPPOSED and not hit.adopter and _heir_agrees(hit, hits):
            hit = hit._replace(adopter=hit.heir)
        relation, why = _relation(hit, score, weights)
        if relation == "lifted":
            adopter = adopter or hit.adopter
        elif relation == "conflict" and adopter and is_later(adopter, hit.record):
            # What was said before the lifting no longer rules against the request.
            relation, why = "related", "a later record adopts what the request asks for"
        yield Judgement(hit, relation, score, why, _added(hit, weights), proposal.section)


def _least_for_conflict(proposal: Proposal, hits: list[Hit], weights: Weights) -> float:
    doubt_allowed = 1 - weights.conflict
    doubt_allowed /= math.sqrt(proposal.passages)  # each passage of a long text is one more chance of a false alarm
    if any(hit.stance.get("with_terms") for hit in hits):
        doubt_allowed *= _DOUBT_WITH_TERMS
    return round(min(_SUREST_NEEDED, 1 - doubt_allowed), 2)


def _score(hit: Hit, weights: Weights, ceiling: float) -> float:
    """Give the chance that the request runs into this decision. It stays under a nearer one's, to keep their order."""
    log_odds = weigh(hit.stance, weights.stance)
    chance = 1 / (1 + math.exp(min(500.0, -log_odds)))
    if hit.bearing not in OPPOSED:
        chance /= 1 + chance  # under a half, so that it never comes before a conflict
    if hit.is_outright and hit.share >= _OUTRIGHT_SHARE:
        chance = max(chance, _OUTRIGHT_SCORE if hit.bearing in OPPOSED else _ON_SUBJECT_SCORE)
    return float(f"{min(chance, 0.99 * ceiling):.3g}")


def _heir_agrees(hit: Hit, hits: list[Hit]) -> bool:
    """Tell whether the request goes against a superseded decision only by following the record that replaced it."""
    if hit.heir is None or _still_stands(hit):
        return False
    heirs = (each for each in hits if hit.heir.path in (each.record.path, *each.record.translations))
    return any(each.share >= _LEAST_SHARE_OF_HEIR and each.bearing not in OPPOSED for each in heirs)


def _relation(hit: Hit, score: float, weights: Weights) -> tuple[Relation, str]:
    is_lifted = hit.adopter is not None and hit.bearing in OPPOSED
    if score < weights.related * (_BAR_OF_A_LIFTING if is_lifted else 1):
        return "weak", f"the score is under {weights.related}"
    if hit.record.status in LEFT_OPEN or hit.outcome in ("deferred", "undecided"):
        return "related", "the record leaves this open"
    if hit.bearing not in OPPOSED:
        return "related", _WHY[hit.bearing]
    if is_lifted:
        return "lifted", "a later record adopts what was rejected"
    if not _still_stands(hit):
        return "related", "the decision no longer stands"
    if score < weights.conflict:
        return "related", f"the score is under {weights.conflict}"
    return "conflict", _WHY[hit.bearing]


def _still_stands(hit: Hit) -> bool:
    if isinstance(hit.matter, Rejection) and hit.bearing == "wants loser":
        return hit.matter.standing == "stands"
    return hit.record.in_force


def _added(hit: Hit, weights: Weights) -> Signals:
    added = {name: weight * hit.nearness[name] for name, weight in weights.nearness.items()}
    added |= {name: weight * hit.stance[name] for name, weight in weights.stance.items()}
    rounded = {name: round(value, 2) for name, value in added.items()}
    return {name: value for name, value in rounded.items() if value}
