"""Quoting both sides of a matched claim."""

from collections.abc import Callable

from adrscout.index.catalog import Catalog
from adrscout.index.document import Claim
from adrscout.judging.by_stance import Judgement
from adrscout.judging.report import Finding
from adrscout.log.grounds import doubts
from adrscout.model import IN_FORCE, TURNED_DOWN, Option, Record
from adrscout.search.scoring import Scored, Weights
from adrscout.search.signals import Matcher
from adrscout.system.paths import display


def quote_finding(
    scored: Scored,
    judgement: Judgement,
    matcher: Matcher,
    section: str | None,
    catalog: Catalog,
    root_of: Callable[[str], str],
    weights: Weights,
) -> Finding:
    candidate, claim, nearness = scored.match
    record = catalog.record(candidate.id)
    option = _option_of(claim, record)
    adopter = judgement.lifted_by
    standing = adopter
    if not adopter and (record.status == "superseded" or not record.decision):
        successors = map(catalog.record, reversed(catalog.lineage(candidate.id)))
        standing = next((each for each in successors if each.status in IN_FORCE), None)
    is_open = record.status in ("proposed", "deferred")
    added = {name: weight * nearness[name] for name, weight in weights.nearness.items()}
    added |= {name: weight * scored.stance[name] for name, weight in weights.stance.items()}
    return Finding(
        relation=judgement.relation,
        path=display(record.path),
        line=claim.line,
        id=record.id,
        title=record.title,
        status=record.status,
        date=record.date,
        rejected=option.name if claim.outcome in ("rejected", "deferred") else None,
        reason=option.reason or record.reason,
        chosen=(standing.decision or standing.title) if standing else None if is_open else record.decision,
        revisit_when=list(dict.fromkeys([*option.revisit_when, *record.revisit_when])),
        superseded_by=list(map(display, record.superseded_by)),
        cited_by=[display(catalog.as_written(each).path) for each in catalog.cited_by(candidate.id)],
        matched=matcher.matched_words(scored.match),
        score=scored.score,
        outcome=claim.outcome,
        lifted_by=display(adopter.path) if adopter else None,
        expired=[]
        if judgement.relation == "weak"
        else [each.text for each in doubts(record, root_of(record.path)) if each.expired],
        section=section,
        why=judgement.why,
        signals={name: round(value, 2) for name, value in added.items() if round(value, 2)},
    )


def _option_of(claim: Claim, record: Record) -> Option:
    if claim.kind != "subject":
        return (record.options if claim.kind == "option" else record.refusals)[claim.position]
    if claim.outcome == "rejected" and record.refusals and record.status not in TURNED_DOWN:
        return record.refusals[0]
    return Option(record.title, claim.outcome, claim.line)
