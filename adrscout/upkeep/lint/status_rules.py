"""Places in one record that disagree on its status."""

import re
from collections.abc import Iterator

from adrscout.model import TURNED_DOWN, StatusClaim
from adrscout.upkeep.lint.problem import Problem, Severity
from adrscout.upkeep.lint.subject import METADATA_REACH, Subject

_ONLY_SETTLED = re.compile(r"decided|決定済|確定", re.I)


def status_mismatches(subject: Subject) -> Iterator[Problem]:
    claims = [claim for claim in subject.record.status_claims if claim.source not in ("folder", "title")]
    for claim in claims[1:]:
        if _disagree(claims[0], claim, subject):
            message = f"the {claims[0].source} says {claims[0].status}, but the {claim.source} says {claim.status}"
            severity: Severity = "warning" if claim.source == "banner" else "error"
            yield Problem(subject.record.path, max(claim.line, claims[0].line), severity, "status-mismatch", message)


def _disagree(trusted: StatusClaim, other: StatusClaim, subject: Subject) -> bool:
    statuses = {trusted.status, other.status}
    if len(statuses) == 1 or "unknown" in statuses:
        return False
    if statuses.isdisjoint(("accepted", "proposed")):  # two ways of saying that it is out of force
        return False
    if other.source == "file name":  # an accepted "no" may be named "-not-adopted"
        return not (trusted.status == "accepted" and other.status in TURNED_DOWN and subject.record.says_no)
    if other.line - subject.record.line > METADATA_REACH:
        return False
    # "Decided" says that the matter is closed, not which way it went.
    is_only_settled = other.status == "accepted" and any(map(_ONLY_SETTLED.search, subject.lines_from(other.line)))
    return trusted.status == "proposed" or not is_only_settled
