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
_STEP = 0.02
_ADDITION = 0.1
"""Of a swap, the added loser makes the better card: it says what lost, why, and what won."""

Ruling = tuple[Relation, str] | None
"""A relation and the reason for it. There is none where a change and a record only share a word."""


def judge_by_name(proposal: Proposal, hits: Iterable[Hit]) -> Iterator[Judgement]:
    for hit in hits:
        evidence = hit.evidence
        if evidence is None:
            continue
        mention = evidence.mention
        ruling = _of_addition(hit, evidence) if mention.effect == "adds" else _of_removal(hit, evidence)
        if ruling is None:
            continue
        relation, why = ruling
        signals = _signals(evidence)
        lead = _ADDITION if mention.effect == "adds" and relation != "weak" else 0.0
        score = round(_BASE_SCORES[relation] + lead + _STEP * len(signals), 2)
        if relation != "lifted":
            hit = hit._replace(adopter=None)
        yield Judgement(hit, relation, score, why, signals, change=Change(mention.path, mention.line, mention.text))


def _of_addition(hit: Hit, evidence: Evidence) -> Ruling:
    if evidence.role in ("chosen", "used"):
        is_followed = evidence.role == "chosen" and _is_plainly_named(evidence)
        return ("weak", "the change adds what was chosen") if is_followed else None
    if not _is_worth_reading(evidence):
        return None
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
    is_outright = evidence.role == "rejected" and evidence.stands_alone
    if evidence.mention.kind == "platform" and not is_outright:
        return (evidence.role == "dropped" or evidence.is_only_turned_down) and not evidence.is_everyday
    if not evidence.is_same_thing:
        return is_outright and evidence.is_distinctive and not evidence.is_everyday
    if evidence.is_everyday:
        is_new = evidence.mention.kind != "import" and (is_outright or evidence.is_only_turned_down)
        return evidence.role != "mentioned" and (evidence.fits_purpose or (is_new and not evidence.is_in_use))
    if evidence.is_in_use:
        return evidence.role == "rejected" and (evidence.fits_purpose or is_outright)
    if evidence.is_adopted_elsewhere:
        return evidence.fits_purpose or is_outright
    return evidence.is_distinctive or (evidence.role != "mentioned" and (is_outright or evidence.fits_purpose))


def _doubt(evidence: Evidence) -> str | None:
    """Say why adding a rejected name may be no conflict."""
    if not evidence.is_same_thing:
        return "the name only holds that of what was rejected"
    if evidence.is_in_use:
        return "the repository already depends on it"
    if evidence.is_adopted_elsewhere and not evidence.fits_purpose:
        return "another record adopts it, perhaps for another purpose"
    if evidence.fits_another_purpose:
        return "the change is nearer to a record that does not turn it down"
    if not _covers_this_use(evidence):
        return "the record may turn down only one use of it"
    return None


def _covers_this_use(evidence: Evidence) -> bool:
    """A record that rejects "Redis" covers any use. One that rejects "Redis for locks" needs more to go on."""
    if evidence.role == "rejected" and evidence.stands_alone:
        is_familiar_import = evidence.mention.kind == "import" and not evidence.is_distinctive
        return evidence.fits_purpose or not (evidence.is_everyday or is_familiar_import)
    if evidence.is_everyday or evidence.adds_winner_too or not evidence.is_distinctive:
        return False
    if evidence.is_topic:
        return evidence.fits_purpose
    # A new dependency is a new choice. An import or a cloud resource is as likely one more use of an old one.
    is_new_choice = evidence.role == "rejected" and evidence.mention.kind not in ("import", "resource")
    return is_new_choice or evidence.role == "dropped" or evidence.fits_purpose or evidence.is_only_turned_down


def _of_removal(hit: Hit, evidence: Evidence) -> Ruling:
    if not _is_plainly_named(evidence):
        return None
    if evidence.role in ("rejected", "dropped"):
        return "weak", "the change removes what was rejected"
    if evidence.role == "used" and not evidence.is_in_use and hit.record.in_force:
        return "related", "the decision speaks of what the change removes"
    if evidence.role != "chosen":
        return None
    if hit.adopter:
        return "lifted", "the change brings a record that supersedes this one"
    if hit.record.status not in ADOPTED:
        return "weak", "the decision does not stand"
    if evidence.is_in_use:
        return "weak", "the repository still depends on it"
    if evidence.mention.kind == "resource" and not evidence.fits_purpose:
        return "related", "it may be one resource of many"
    return "conflict", "the change removes what was chosen"


def _is_plainly_named(evidence: Evidence) -> bool:
    return evidence.is_same_thing and not evidence.is_everyday and (evidence.is_distinctive or evidence.stands_alone)


def _signals(evidence: Evidence) -> Signals:
    found = {
        "ruled_on": evidence.role != "mentioned",
        "same_thing": evidence.is_same_thing,
        "stands_alone": evidence.stands_alone,
        "distinctive": evidence.is_distinctive,
        "fits_purpose": evidence.fits_purpose,
        "declared": evidence.mention.kind != "import",
    }
    return {name: 1.0 for name, holds in found.items() if holds}
