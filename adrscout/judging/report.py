"""The result of a check."""

from typing import Any, Literal, NamedTuple

from adrscout.model import Skipped, Status

Relation = Literal["conflict", "lifted", "related", "weak"]
Verdict = Literal["conflict", "lifted", "related", "none"]

STRENGTH: dict[str, int] = {"conflict": 3, "lifted": 2, "related": 1, "weak": 0, "none": 0}


class Finding(NamedTuple):
    relation: Relation
    path: str
    line: int
    id: str
    title: str
    status: Status
    date: str | None
    rejected: str | None
    reason: str | None
    chosen: str | None
    revisit_when: list[str]
    superseded_by: list[str]
    cited_by: list[str]
    matched: list[str]
    score: float
    outcome: Literal["rejected", "deferred", "undecided", "chosen"]
    """What became of the thing that the request matches."""
    lifted_by: str | None
    """The path of the record that adopts what was rejected."""
    expired: list[str]
    """The record's grounds that may no longer hold."""
    section: str | None
    """The heading of the document's section that matched."""
    why: str
    """Why it has this relation."""
    signals: dict[str, float]
    """What each signal added: first to the record's nearness, then to the log-odds of a conflict."""


class Report(NamedTuple):
    verdict: Verdict
    searched: int
    unreadable: list[Skipped]
    omitted: int
    findings: list[Finding]

    def keeping(self, count: int) -> "Report":
        """Keep the first findings, always with the one that gave the verdict, and count those left out."""
        kept, dropped = self.findings[:count], self.findings[count:]
        if self.verdict != "none" and all(each.relation != self.verdict for each in kept):
            decisive = next(each for each in dropped if each.relation == self.verdict)
            dropped = [each for each in dropped if each is not decisive] + kept[-1:]
            kept = [*kept[:-1], decisive]
        return self._replace(findings=kept, omitted=self.omitted + sum(each.relation != "weak" for each in dropped))

    def to_dict(self, explain: bool = False) -> dict[str, Any]:
        hidden = () if explain else ("why", "signals")
        return self._asdict() | {
            "unreadable": [each._asdict() for each in self.unreadable],
            "findings": [
                {key: value for key, value in each._asdict().items() if key not in hidden} for each in self.findings
            ],
        }
