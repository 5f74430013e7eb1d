"""A proposal in words to the hits that are near it."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.index.document import Claim
from adrscout.model import Option, Record, Rejection
from adrscout.proposals.proposal import LONG_TEXT_PASSAGES, Proposal
from adrscout.search.hit import OPPOSED, Hit
from adrscout.search.query import build_query
from adrscout.search.retrieve import CANDIDATES, retrieve
from adrscout.search.sides import Side, side_taken
from adrscout.search.signals import Match, Matcher
from adrscout.search.twins import claim_in_language
from adrscout.search.weights import WEIGHTS, Signals, Weights, weigh

_MOST_RIVALS = 2
_LEAST_ODDS_OF_RIVAL = 0.1
"""Beside those of the record's nearest claim."""
_LEAD_OF_NEAREST_CLAIM = 0.2
"""A rival takes its place only if the request goes against it more plainly by this much."""
_LARGEST_EXPONENT = 500.0


class _Effort(NamedTuple):
    """How hard one passage is searched."""

    words: int
    """The most that pick its candidates, the rarest first."""
    candidates: int
    least_share: float
    """A record with less of the nearness is weak, whatever side the proposal takes."""


_FULL_EFFORT = _Effort(words=1000, candidates=CANDIDATES, least_share=0.02)
_LONG_TEXT_EFFORT = _Effort(words=12, candidates=4, least_share=0.3)
"""A report has room for only the nearest record of each passage."""


class Near(NamedTuple):
    share: float
    """Of all the nearness found."""
    match: Match
    """The decision's nearest claim."""
    rivals: list[Match]
    """Its other claims that are nearly as near."""


def find_hits(
    proposal: Proposal,
    terms: Sequence[str],
    catalog: Catalog,
    count: int,
    own_path: str = "",
    weights: Weights = WEIGHTS,
) -> list[Hit]:
    """Give the `count` nearest decisions, and any others that may matter. A record at `own_path` is left out."""
    count = math.ceil(count / proposal.passages)
    matcher = match_proposal(proposal, terms, catalog, max(count, _effort(proposal).candidates), own_path)
    ranked = by_nearness(matcher.matches(), weights.nearness)
    least_share = _effort(proposal).least_share
    wanted = [near for place, near in enumerate(ranked) if place < count or near.share >= least_share]
    return [_hit(*side_of(near, matcher, weights), proposal, matcher, catalog) for near in wanted]


def match_proposal(
    proposal: Proposal, terms: Sequence[str], catalog: Catalog, count: int = CANDIDATES, own_path: str = ""
) -> Matcher:
    query = build_query(proposal, terms, catalog)
    known = sorted((word for word in query.words if word.terms), key=lambda word: -word.weight)
    retrieved = retrieve(query._replace(words=known[: _effort(proposal).words]), catalog, count)
    own_families = {each.family for each in retrieved.candidates if each.path == own_path}
    others = [each for each in retrieved.candidates if each.family not in own_families]
    return Matcher(query, retrieved._replace(candidates=others), catalog.postings)


def _effort(proposal: Proposal) -> _Effort:
    return _LONG_TEXT_EFFORT if proposal.passages > LONG_TEXT_PASSAGES else _FULL_EFFORT


def by_nearness(matches: Iterable[Match], weights: Signals) -> list[Near]:
    """Put decisions in order by a softmax over all their claims. Of twins, the nearer one speaks."""
    files: dict[int, list[tuple[float, Match]]] = {}
    for match in matches:
        odds = math.exp(min(_LARGEST_EXPONENT, weigh(match.nearness, weights)))
        files.setdefault(match.candidate.id, []).append((odds, match))
    decisions: dict[str, Near] = {}
    for near in sorted(map(_near, files.values()), key=lambda near: (-near.share, near.match.candidate.path)):
        decisions.setdefault(near.match.candidate.family, near)
    total = sum(near.share for near in decisions.values())
    return [near._replace(share=near.share / total) for near in decisions.values()]


def _near(claims: list[tuple[float, Match]]) -> Near:
    """Sum up one file's claims. Its share is still in odds."""
    (best_odds, best), *others = sorted(claims, key=lambda pair: -pair[0])
    rivals = [match for odds, match in others[:_MOST_RIVALS] if odds >= _LEAST_ODDS_OF_RIVAL * best_odds]
    return Near(sum(odds for odds, _ in claims), best, rivals)


def side_of(near: Near, matcher: Matcher, weights: Weights) -> tuple[Near, Side]:
    """Give the claim that decides, and the side that the request takes, with every signal of the stance model."""
    of_nearness = {
        "base": 1.0,
        "nearness": weigh(near.match.nearness, weights.nearness) / 10,
        "stands_out": math.log(max(near.share, 1e-12)),
        "leads": near.match.nearness["bm25_beside_best"],
    }
    match, side = near.match, side_taken(near.match, matcher)
    for rival in near.rivals if side.bearing in ("neutral", *OPPOSED) else ():
        rival_side = side_taken(rival, matcher)
        if _opposition(rival_side) > _opposition(side) + _LEAD_OF_NEAREST_CLAIM:
            match, side = rival, rival_side
    return near._replace(match=match), side._replace(signals=of_nearness | side.signals)


def _opposition(side: Side) -> float:
    return 1 + side.is_outright + side.signals["opposes"] if side.bearing in OPPOSED else 0.0


def _hit(near: Near, side: Side, proposal: Proposal, matcher: Matcher, catalog: Catalog) -> Hit:
    log = catalog.log
    number, claim = claim_in_language(near.match, proposal.text, matcher, catalog)
    record = log.record(number)
    if claim.kind == "subject" and side.bearing == "brings back" and record.says_no:
        claim = claim._replace(outcome="rejected", position=0)  # its first rejection names what the title refuses
    return Hit(
        record=record,
        family=near.match.candidate.family,
        line=claim.line,
        outcome=claim.outcome,
        matter=_matter(claim, record),
        heir=log.heir(number),
        adopter=log.adopter(number, claim.position) if claim.outcome == "rejected" else None,
        matched=tuple(matcher.matched_words(near.match)),
        share=near.share,
        nearness=near.match.nearness,
        stance=side.signals,
        bearing=side.bearing,
        is_outright=side.is_outright,
    )


def _matter(claim: Claim, record: Record) -> Rejection | Option:
    if claim.outcome == "rejected":
        return record.rejections[claim.position]
    if claim.kind == "option":
        return record.options[claim.position]
    return Option(record.title, claim.outcome, claim.line)
