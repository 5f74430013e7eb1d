"""A proposal in words to the hits that are near it."""

import math
from collections.abc import Iterable, Sequence

from adrscout.index.catalog import Catalog
from adrscout.log.log import Log
from adrscout.model import Option, Rejection
from adrscout.proposals.proposal import Proposal
from adrscout.search.hit import Hit
from adrscout.search.query import build_query
from adrscout.search.retrieve import CANDIDATES, retrieve
from adrscout.search.signals import Match, Matcher
from adrscout.search.weights import WEIGHTS, Signals, Weights, weigh

_LEAST_SHARE = 0.0005
"""A record with less of the nearness than this is weak, whatever the proposal's stance."""


def find_hits(
    proposal: Proposal,
    terms: Sequence[str],
    catalog: Catalog,
    count: int,
    own_path: str = "",
    weights: Weights = WEIGHTS,
) -> list[Hit]:
    """Give the `count` nearest decisions, and any others that may matter. A record at `own_path` is left out."""
    matcher = match_proposal(proposal, terms, catalog, max(CANDIDATES, count))
    matches = (match for match in matcher.matches() if match.candidate.path != own_path)
    return [
        _hit(match, share, matcher, catalog.log)
        for place, (share, match) in enumerate(by_nearness(matches, weights.nearness))
        if place < count or share >= _LEAST_SHARE
    ]


def match_proposal(proposal: Proposal, terms: Sequence[str], catalog: Catalog, count: int = CANDIDATES) -> Matcher:
    query = build_query(proposal, terms, catalog)
    return Matcher(query, retrieve(query, catalog, count), catalog.postings)


def by_nearness(matches: Iterable[Match], weights: Signals) -> list[tuple[float, Match]]:
    """Give each decision's share of the nearness (a softmax over claims) with its best claim, nearest first."""
    files: dict[int, list[tuple[float, Match]]] = {}
    for match in matches:
        files.setdefault(match.candidate.id, []).append((math.exp(min(500.0, weigh(match.nearness, weights))), match))
    summed = [(sum(odds for odds, _ in some), max(some, key=lambda pair: pair[0])[1]) for some in files.values()]
    decisions: dict[str, tuple[float, Match]] = {}
    for pair in sorted(summed, key=lambda pair: (-pair[0], pair[1].candidate.path)):
        decisions.setdefault(pair[1].candidate.family, pair)  # of twins, the nearer one speaks
    total = sum(odds for odds, _ in decisions.values())
    return [(odds / total, match) for odds, match in decisions.values()]


def _hit(match: Match, share: float, matcher: Matcher, log: Log) -> Hit:
    candidate, claim, nearness = match
    record = log.record(candidate.id)
    matter: Rejection | Option
    if claim.outcome == "rejected":
        matter = record.rejections[claim.position]
    elif claim.kind == "option":
        matter = record.options[claim.position]
    else:
        matter = Option(record.title, claim.outcome, claim.line)
    return Hit(
        record=record,
        family=candidate.family,
        line=claim.line,
        outcome=claim.outcome,
        matter=matter,
        heir=log.heir(candidate.id),
        adopter=log.adopter(candidate.id, claim.position) if claim.outcome == "rejected" else None,
        matched=tuple(matcher.matched_words(match)),
        share=share,
        nearness=nearness,
        stance=matcher.stance(match, share),
        sides_with_winner=matcher.takes_winners_side(match),
        brings_back=matcher.brings_back(match),
    )
