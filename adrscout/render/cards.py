"""A report as text."""

from bisect import bisect_left
from collections.abc import Callable

from adrscout.log.views.digest import counted, headline, labelled
from adrscout.model import Finding, Report
from adrscout.render.facts import card_rows


def _card(finding: Finding, explain: bool) -> str:
    title = headline(finding.id, finding.title, finding.status, finding.date)
    rows = [] if finding.relation == "weak" else card_rows(finding)
    if explain:
        signals = sorted(finding.signals.items(), key=lambda signal: -abs(signal[1]))
        rows += [
            ("score", f"{finding.score:.2f}; {finding.relation}, as {finding.why}"),
            ("matched", ", ".join(finding.matched)),
            ("signals", ", ".join(f"{name} {value:+.1f}" for name, value in signals)),
        ]
    first = f"{finding.relation:<9} {finding.path}:{finding.line}  {title}".replace("\n", " ")
    return "\n".join([first, *(labelled(label, text.replace("\n", " ")) for label, text in rows)])


def summary(report: Report, shown: Report | None = None) -> str:
    """Give the last line. `shown` is what is left of the report after the budget."""
    shown = shown or report
    relations = [finding.relation for finding in shown.findings]
    counts = [
        f"{relations.count(name)} {name}"
        for name in ("conflict", "lifted", "related")
        if name != "lifted" or name in relations
    ]
    cut_by_budget = shown.omitted - report.omitted
    flags = [flag for flag, cut in (("--limit", report.omitted), ("--budget", cut_by_budget)) if cut]
    line = f"{', '.join(counts)}, {shown.omitted} omitted"
    line += f" (raise {' and '.join(flags)} to see them)" if flags else ""
    if weak := len(report.findings) - len(shown.findings) - cut_by_budget:
        line += f", {weak} weak left out (raise --budget to see them)"
    line += f"; {counted(shown.searched, 'record')} searched"
    line = f"{shown.note}; {line}" if shown.note else line
    line += ", judged by a model" if shown.judged_by == "model" else ""
    line += f", {len(shown.unreadable)} unreadable" if shown.unreadable else ""
    return line + (f", {counted(len(shown.unsearched), 'likely log')} not searched" if shown.unsearched else "")


def within_budget(report: Report, budget: int, draw: Callable[[Report], str]) -> Report:
    """Drop whole findings from the end until what is drawn fits. The verdict's finding always stays."""
    if len(draw(report)) < budget:
        return report
    counts = range(1, len(report.findings) + 1)
    return report.keeping(bisect_left(counts, budget, key=lambda count: len(draw(report.keeping(count)))))


def render(report: Report, budget: int, explain: bool = False) -> str:
    def draw(shown: Report) -> str:
        return "\n".join([*(_card(finding, explain) for finding in shown.findings), summary(report, shown)])

    return draw(within_budget(report, budget, draw))
