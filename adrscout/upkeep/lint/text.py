"""Lint's reports as text, for the command and for MCP."""

from collections.abc import Iterator
from itertools import groupby

from adrscout.log.views.digest import counted, labelled, some_of
from adrscout.render.github import annotation
from adrscout.upkeep.lint.problem import LintReport, Problem
from adrscout.upkeep.lint.revisit import Revisit, RevisitReport


def lint_text(report: LintReport, form: str = "text") -> str:
    errors, warnings = counted(report.count_of("error"), "error"), counted(report.count_of("warning"), "warning")
    lines = [_problem_line(problem, form) for problem in report.problems]
    return "\n".join([*lines, f"{errors}, {warnings}; {counted(report.checked, 'record')} checked"])


def _problem_line(problem: Problem, form: str) -> str:
    path, line, severity, rule, message = problem
    if form == "github":
        return annotation(severity, path, line, f"adrscout {rule}", message)
    return f"{path}:{line}: {severity}: {message} [{rule}]".replace("\n", " ")


def revisit_text(report: RevisitReport) -> str:
    """Rejections with no condition are only counted, since `list --rejected` shows them."""
    shown = [each for each in report.rejections if each.has_conditions]
    # Rejections of one record that share their conditions go on one card.
    groups = groupby(shown, key=lambda each: (each.path, each.title, each.revisit_when))
    lines = [line.replace("\n", " ") for _, group in groups for line in _card(list(group))]
    expired = sum(bool(each.expired) for each in shown)
    total = (
        f"{counted(len(report.rejections), 'standing rejection')}: {expired} on expired grounds, "
        f"{len(shown) - expired} with a condition, {len(report.rejections) - len(shown)} with none"
    )
    return "\n".join([*lines, total])


def _card(rejections: list[Revisit]) -> Iterator[str]:
    first = rejections[0]
    yield f"{first.path}:{first.line}  {first.title}"
    if first.expired:
        yield labelled("expired", some_of(first.expired, "; "))
    for rejection in rejections:
        yield labelled("rejected", rejection.name + (f" — {rejection.reason}" if rejection.reason else ""))
    yield from (labelled("revisit", text) for text in first.revisit_when)
    yield from (labelled("assumes", text) for text in first.assumes)
