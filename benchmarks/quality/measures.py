"""The measures of recall and of the verdict. Each is a list of yes and no, one for each request that it applies to."""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from adrscout import Report
from adrscout.judging.shortlist import shortlist
from benchmarks.data.datasets import Request

LINE_SLACK = 3
BASE_RATE = 0.1
"""The share of conflicts among the requests of an ordinary day, as assumed for `false_alarm_share`."""


class Answer(NamedTuple):
    """What one method gave for one request. A baseline has a ranking, but no report."""

    log: str
    request: Request
    paths: list[str]
    report: Report | None = None

    def hit(self, depth: int) -> bool:
        return any(map(self.request.is_target, self.paths[:depth]))

    def names_target(self, relations: tuple[str, ...], depth: int | None = None) -> bool:
        findings = [each for each in self.report.findings if each.relation in relations] if self.report else []
        return any(self.request.is_target(each.path) for each in findings[:depth])

    def shortlisted(self) -> list[str]:
        """Give the paths that the hook would show."""
        return [each.path for each in shortlist(self.report)] if self.report else []


def _right_line(answer: Answer) -> bool | None:
    request = answer.request
    if answer.report and request.kind == "rejected-option" and request.line and answer.hit(1):
        return abs(answer.report.findings[0].line - request.line) <= LINE_SLACK
    return None


def _when(applies: bool, value: bool) -> bool | None:
    return value if applies else None


def _verdict(answer: Answer) -> str:
    return answer.report.verdict if answer.report else ""


Measure = Callable[[Answer], bool | None]
RECALL: dict[str, Measure] = {
    "hit@1": lambda a: _when(a.request.expect == "conflict", a.hit(1)),
    "hit@3": lambda a: _when(a.request.expect == "conflict", a.hit(3)),
    "recall@8": lambda a: _when(a.request.expect == "conflict", a.hit(8)),
    "right line": _right_line,
}
VERDICT: dict[str, Measure] = {
    "precision": lambda a: _when(
        a.request.expect != "lifted" and _verdict(a) == "conflict", a.names_target(("conflict",), 1)
    ),
    "coverage": lambda a: _when(a.request.expect == "conflict", a.names_target(("conflict",))),
    "false": lambda a: _when(a.request.expect == "clear", _verdict(a) == "conflict"),
    "named": lambda a: _when(a.request.expect == "conflict", a.names_target(("conflict", "lifted", "related"), 3)),
    "noise": lambda a: _when(a.request.kind == "unrelated", _verdict(a) != "none"),
    "chatter": lambda a: _when(a.request.expect == "clear", _verdict(a) != "none"),
}
HOOK: dict[str, Measure] = {
    "shown": lambda a: _when(a.request.expect == "conflict", any(map(a.request.is_target, a.shortlisted()))),
    "silent": lambda a: _when(a.request.kind == "unrelated", not a.shortlisted()),
}
HARMLESS: dict[str, Measure] = {
    "conflict": lambda a: _verdict(a) == "conflict",
    "any verdict": lambda a: _verdict(a) != "none",
    "hook speaks": lambda a: bool(a.shortlisted()),
}
LIFTS: dict[str, Measure] = {
    "lifts seen": lambda a: _when(a.request.expect == "lifted", a.names_target(("lifted",))),
    "lifts called conflict": lambda a: _when(a.request.expect == "lifted", a.names_target(("conflict",))),
    "conflicts called lifted": lambda a: _when(a.request.expect == "conflict", a.names_target(("lifted",))),
}


def marks(measure: Measure, answers: Iterable[Answer]) -> list[bool]:
    return [mark for answer in answers if (mark := measure(answer)) is not None]


def rate(measure: Measure, answers: Iterable[Answer]) -> float | None:
    found = marks(measure, answers)
    return sum(found) / len(found) if found else None


def false_alarm_share(answers: Sequence[Answer]) -> float | None:
    """Give the share of `conflict` verdicts that would fall on harmless requests at the base rate."""
    on_conflicts = rate(lambda a: _when(a.request.expect == "conflict", _verdict(a) == "conflict"), answers)
    on_clear = rate(VERDICT["false"], answers)
    if not on_conflicts or on_clear is None:
        return None
    false_alarms = (1 - BASE_RATE) * on_clear
    return false_alarms / (false_alarms + BASE_RATE * on_conflicts)


def wilson(successes: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% Wilson score interval."""
    share, spread = successes / trials, z * z / trials
    half = z * sqrt(share * (1 - share) / trials + spread / (4 * trials))
    return max(0.0, (share + spread / 2 - half) / (1 + spread)), min(1.0, (share + spread / 2 + half) / (1 + spread))


def with_intervals(measures: dict[str, Measure], answers: Sequence[Answer]) -> dict[str, object]:
    cells: dict[str, object] = {}
    for name, measure in measures.items():
        found = marks(measure, answers)
        low, high = wilson(sum(found), len(found)) if found else (0, 0)
        cells[name] = f"{sum(found) / len(found):.2f} ({low:.2f}-{high:.2f}, n={len(found)})" if found else None
    return cells
