"""Judgements to a report."""

from collections.abc import Callable, Iterable, Sequence

from adrscout.judging.judgement import Judgement
from adrscout.model import LEFT_OPEN, STRENGTH, Finding, Record, Report, Verdict
from adrscout.search.hit import Hit


def strongest(judgements: Iterable[Judgement]) -> list[Judgement]:
    """Keep each decision's strongest judgement, and put them in order of score."""
    best: dict[str, Judgement] = {}
    for each in judgements:
        best[each.hit.family] = max(best.get(each.hit.family, each), each, key=_strength)
    return sorted(best.values(), key=lambda each: (-each.score, each.hit.record.path))


def _strength(judgement: Judgement) -> tuple[int, float]:
    return STRENGTH[judgement.relation], judgement.score


def report_of(
    ranked: Sequence[Judgement], searched: int, limit: int, expired: Callable[[Record], list[str]] = lambda _: []
) -> Report:
    """Paths stay relative to the log's root. `expired` gives the grounds of a record that no longer hold."""
    wanted = [each for place, each in enumerate(ranked) if place < limit or each.relation != "weak"]
    findings = [_finding(each, [] if each.relation == "weak" else expired(each.hit.record)) for each in wanted]
    verdicts: list[Verdict] = [each.relation for each in findings if each.relation != "weak"]
    verdict: Verdict = max(verdicts, key=STRENGTH.__getitem__, default="none")
    return Report(verdict, searched, [], 0, findings).keeping(limit)


def _finding(judgement: Judgement, expired: list[str]) -> Finding:
    hit = judgement.hit
    record = hit.record
    return Finding(
        relation=judgement.relation,
        path=record.path,
        line=hit.line,
        id=record.id,
        title=record.title,
        status=record.status,
        date=record.date,
        rejected=hit.matter.name if hit.outcome in ("rejected", "deferred") else None,
        reason=hit.matter.reason or record.reason,
        chosen=what_stands(hit),
        revisit_when=list(dict.fromkeys([*hit.matter.revisit_when, *record.revisit_when])),
        superseded_by=list(record.superseded_by),
        cited_by=list(record.cited_by),
        matched=list(hit.matched),
        score=judgement.score,
        outcome=hit.outcome,
        lifted_by=hit.adopter.path if hit.adopter else None,
        expired=expired,
        section=judgement.section,
        why=judgement.why,
        signals=judgement.signals,
        change=judgement.change,
    )


def what_stands(hit: Hit) -> str | None:
    record = hit.record
    later = hit.adopter
    if not later and (record.status == "superseded" or not record.decision):
        later = hit.heir
    if later:
        return later.decision or later.title
    return None if record.status in LEFT_OPEN else record.decision
