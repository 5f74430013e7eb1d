"""Which findings are worth an agent's look, though the rules raise no alarm."""

from adrscout.model import Finding, Report

MOST_CANDIDATES = 8
_LEAST_SCORE = 0.04


def shortlist(report: Report) -> list[Finding]:
    """Give the conflicts and the candidates, or nothing for a chore. Check with `limit=MOST_CANDIDATES` or more."""
    if not any(each.score >= _LEAST_SCORE for each in report.findings):
        return []
    conflicts = [each for each in report.findings if each.relation == "conflict"]
    return conflicts + [each for each in report.findings if each.relation != "conflict"][:MOST_CANDIDATES]
