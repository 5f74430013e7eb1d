"""Judging a change by the names that it adds and removes."""

from collections.abc import Iterable, Iterator

from adrscout.judging.judgement import Judgement
from adrscout.model import ADOPTED, LEFT_OPEN, Change, Rejection, Relation
from adrscout.proposals.proposal import Proposal
from adrscout.search.hit import Hit
from adrscout.search.names.evidence import Evidence
from adrscout.search.weights import Signals

# Scores only put findings in order. Each relation has its own band, in which the evidence moves a finding up.
_BASE_SCORES: dict[Relation, float] = {"conflict": 0.7, "lifted": 0.45, "related": 0.2, "weak": 0.0}
_STEP = 0.04

Ruling = tuple[Relation, str]


def judge_by_name(proposal: Proposal, hits: Iterable[Hit]) -> Iterator[Judgement]:
    for hit in hits:
        evidence = hit.evidence
        if evidence is None:
            continue
        mention = evidence.mention
        relation, why = _of_addition(hit, evidence) if mention.effect == "adds" else _of_removal(hit, evidence)
        signals = _signals(evidence)
        score = round(_BASE_SCORES[relation] + sum(signals.values()), 2)
        if relation != "lifted":
            hit = hit._replace(adopter=None)
        yield Judgement(hit, relation, score, why, signals, change=Change(mention.path, mention.line, mention.text))


def _of_addition(hit: Hit, evidence: Evidence) -> Ruling:
    if evidence.role == "chosen":
        return "weak", "the change adds what was chosen"
    if not _is_worth_reading(evidence):
        return "weak", "the change and the record only share a word"
    if evidence.role == "mentioned":
        return "related", "the record speaks of what the change adds"
    if evidence.role == "open" or hit.record.status in LEFT_OPEN:
        return "related", "the record leaves this open"
    if hit.adopter:
        return "lifted", "a later record adopts what was rejected"
    stands = hit.matter.standing == "stands" if isinstance(hit.matter, Rejection) else hit.record.status in ADOPTED
    if not stands:
        return "related", "the decision no longer stands"
    if doubt := _doubt(evidence):
        return "related", doubt
    return "conflict", "the change adds what was rejected"


def _is_worth_reading(evidence: Evidence) -> bool:
    if evidence.is_everyday:
        return evidence.fits_purpose and evidence.is_same_thing
    if evidence.role == "mentioned":
        return evidence.is_distinctive and not evidence.is_adopted_elsewhere and not evidence.is_in_use
    if not evidence.is_same_thing:
        return evidence.stands_alone and evidence.is_distinctive
    return evidence.stands_alone or evidence.is_distinctive or evidence.fits_purpose


def _doubt(evidence: Evidence) -> str | None:
    """Say why adding a rejected name may be no conflict."""
    if not evidence.is_same_thing:
        return "the name only holds that of what was rejected"
    if evidence.is_in_use:
        return "the repository already depends on it"
    if evidence.is_adopted_elsewhere and not evidence.fits_purpose:
        return "another record adopts it, perhaps for another purpose"
    is_plain_rejection = evidence.role == "rejected" and evidence.stands_alone
    if not is_plain_rejection and (evidence.is_everyday or not evidence.is_distinctive):
        return "the record may turn down only one use of it"
    return None


def _of_removal(hit: Hit, evidence: Evidence) -> Ruling:
    if evidence.role != "chosen":
        return "weak", "the change removes what was not chosen"
    if not evidence.is_same_thing or evidence.is_everyday or not (evidence.is_distinctive or evidence.stands_alone):
        return "weak", "the change and the record only share a word"
    if hit.adopter:
        return "lifted", "the change brings a record that supersedes this one"
    if hit.record.status not in ADOPTED:
        return "weak", "the decision does not stand"
    if evidence.is_in_use:
        return "weak", "the repository still depends on it"
    return "conflict", "the change removes what was chosen"


def _signals(evidence: Evidence) -> Signals:
    found = {
        "ruled_on": evidence.role != "mentioned",
        "same_thing": evidence.is_same_thing,
        "stands_alone": evidence.stands_alone,
        "distinctive": evidence.is_distinctive,
        "fits_purpose": evidence.fits_purpose,
        "declared": evidence.mention.kind != "import",
    }
    return {name: _STEP for name, holds in found.items() if holds}
