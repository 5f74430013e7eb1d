"""What lint finds."""

from typing import Any, Literal, NamedTuple

Severity = Literal["error", "warning", "notice"]


class Problem(NamedTuple):
    path: str
    line: int
    severity: Severity
    rule: str
    message: str


class LintReport(NamedTuple):
    checked: int
    problems: list[Problem]

    def count_of(self, severity: Severity) -> int:
        return sum(problem.severity == severity for problem in self.problems)

    @property
    def ok(self) -> bool:
        return not self.count_of("error")

    def to_dict(self) -> dict[str, Any]:
        return {"ok": self.ok, "checked": self.checked, "problems": [each._asdict() for each in self.problems]}
