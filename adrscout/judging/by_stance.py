"""Deciding how a matched claim relates to the request."""

from collections.abc import Iterator
from typing import NamedTuple

from adrscout.index.catalog import Catalog, is_later
from adrscout.judging.report import Relation
from adrscout.model import IN_FORCE, Record
from adrscout.search.scoring import Scored, Weights, chance_of
from adrscout.search.signals import Hits, Matcher
from adrscout.text.stance import Stance

# How much of the rejected thing a later record must adopt. One that only cites the rejection must say more.
_SUCCESSOR_ADOPTS = 0.5
_CITER_ADOPTS = 0.85


class Judgement(NamedTuple):
    relation: Relation
    why: str
    lifted_by: Record | None = None


def judge_all(ranked: list[Scored], matcher: Matcher, catalog: Catalog, weights: Weights) -> Iterator[Judgement]:
    """Once a nearer rejection proves lifted, what was said before the lifting no longer rules against the request."""
    adopter = None
    for scored in ranked:
        judgement = _judge(scored, matcher, catalog, weights)
        adopter = adopter or judgement.lifted_by
        if (
            adopter
            and judgement.relation == "conflict"
            and is_later(adopter, catalog.as_written(scored.match.candidate.id))
        ):
            judgement = Judgement("related", "a later record adopts what the request asks for")
        yield judgement


def _judge(scored: Scored, matcher: Matcher, catalog: Catalog, weights: Weights) -> Judgement:
    if scored.score < weights.related:
        return Judgement("weak", f"the score is under {weights.related}")
    claim, id_ = scored.match.claim, scored.match.candidate.id
    record = catalog.record(id_)
    if record.status in ("proposed", "deferred") or claim.outcome in ("deferred", "undecided"):
        return Judgement("related", "the record leaves this open")
    if claim.outcome == "rejected" and (adopter := _adopter(scored, matcher, catalog)):
        return Judgement("lifted", "a later record adopts what was rejected", adopter)
    if scored.score < weights.conflict:
        return Judgement("related", f"the score is under {weights.conflict}")
    if chance_of(scored.stance, weights) < weights.conflict:
        return Judgement("related", "it owes its score to a nearer record")
    if claim.outcome == "rejected":
        if matcher.takes_winners_side(scored.match):
            return Judgement("related", "the request sides with what was chosen")
        return Judgement("conflict", "the request proposes what was rejected")
    if record.status not in IN_FORCE:
        return Judgement("related", "the decision no longer stands")
    if scored.match.nearness["undoes"]:
        return Judgement("conflict", "the request wants rid of what was chosen")
    if matcher.brings_back(scored.match):
        return Judgement("conflict", "the request wants what the decision got rid of")
    return Judgement("related", "the request is on this decision's subject, but removes nothing that it chose")


def _adopter(scored: Scored, matcher: Matcher, catalog: Catalog) -> Record | None:
    """Find the standing record that adopts what the request shares with the rejected claim, and refuses none of it."""
    id_, words = scored.match.candidate.id, matcher.query.words
    named = matcher.hits(scored.match.claim.name)
    asked = {position: worth for position, worth in named.items() if words[position].stance is Stance.WANTED}

    def share(hits: Hits) -> float:
        return sum(worth for position, worth in asked.items() if position in hits) / sum(asked.values())

    later = dict.fromkeys(catalog.cited_by(id_), _CITER_ADOPTS) | dict.fromkeys(catalog.lineage(id_), _SUCCESSOR_ADOPTS)
    documents = catalog.documents(list(later) if asked else [])
    for each in reversed([each for each in later if each in documents]):
        subject, *others = (document := documents[each][0]).claims
        if subject.outcome != "chosen":
            continue
        is_successor = later[each] == _SUCCESSOR_ADOPTS
        adopted = matcher.hits(f"{document.chosen} {subject.name} {subject.body}" if is_successor else subject.name)
        adopted = {
            position: worth for position, worth in adopted.items() if position not in matcher.hits(subject.unwanted)
        }
        refused = max((share(matcher.hits(claim.name)) for claim in others if claim.outcome == "rejected"), default=0.0)
        names_loser = 2 * len(asked) >= scored.match.claim.size
        # A citing record shares its topic with the one it cites, so it must also name what set the loser apart.
        apart = is_successor or (
            names_loser and bool(asked.keys() - matcher.hits(scored.match.candidate.document.chosen).keys())
        )
        if apart and share(adopted) >= later[each] and share(adopted) > refused:
            record = catalog.record(each)
            if record.status in IN_FORCE:
                return record
    return None
