"""Which findings are worth an agent's look, though the rules raise no alarm."""

from adrscout.model import Finding, Report

MOST_CANDIDATES = 8
_LEAST_CHANCE = 0.13
"""That any of the candidates rules against the request. A paraphrase spreads its chance over several records."""
_LEAST_SCORE = 0.002
"""A weaker one only fills the list, and the hook would count its record as told when a later prompt is about it."""


def shortlist(report: Report) -> list[Finding]:
    """Give the conflicts and the candidates, or nothing for a chore. Check with `limit=MOST_CANDIDATES` or more."""
    conflicts = [each for each in report.findings if each.relation == "conflict"]
    candidates = [each for each in report.findings if each.relation != "conflict"][:MOST_CANDIDATES]
    is_worth_a_look = conflicts or sum(each.score for each in candidates) >= _LEAST_CHANCE
    if not is_worth_a_look:
        return []
    return conflicts + [each for each in candidates if each.relation != "weak" or each.score >= _LEAST_SCORE]
