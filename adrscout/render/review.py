"""A report for a pull request: annotations, or Markdown for a job summary."""

import os
import re
from typing import NamedTuple

from adrscout.log.views.digest import headline
from adrscout.model import STRENGTH, Finding, Report
from adrscout.render.cards import summary
from adrscout.render.facts import card_rows
from adrscout.render.github import annotation
from adrscout.system.paths import relative_to

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$@]|:(?=[^\s\d])|(?<=www)\.")


class Spot(NamedTuple):
    """A line of a file, by its path from the repository's root."""

    path: str
    line: int


def as_annotations(report: Report, root: str = os.curdir) -> str:
    """`root` is the repository's, from which GitHub reads an annotation's path."""
    lines = []
    for finding in worth_reading(report):
        (path, line), _ = spots_of(finding, root)
        title = f"{finding.relation}: {name_of(finding)}"
        is_conflict = finding.relation == "conflict"
        lines.append(annotation("warning" if is_conflict else "notice", path, line, title, message_of(finding, root)))
    return "\n".join([*lines, summary(report)])


def as_markdown(report: Report, heading: str = "Recorded decisions") -> str:
    blocks = [f"## {heading}"]
    for each in worth_reading(report):
        rows = [("record", f"{each.path}:{each.line}"), *card_rows(each)]
        blocks.append(f"### {each.relation}: {_literal(name_of(each))}")
        blocks.append("\n".join(f"- **{label}** {_literal(text)}" for label, text in rows))
    return "\n\n".join([*blocks, summary(report)])


def worth_reading(report: Report) -> list[Finding]:
    """Give the strongest first, since GitHub keeps only the first ten annotations of each level."""
    findings = [each for each in report.findings if each.relation != "weak"]
    return sorted(findings, key=lambda each: -STRENGTH[each.relation])


def spots_of(finding: Finding, root: str) -> tuple[Spot, Spot]:
    """Give the line to point at, and the record's line. They are the same unless a line of a diff raised it."""
    record = Spot(relative_to(os.path.abspath(finding.path), os.path.abspath(root)), finding.line)
    change = finding.change
    return Spot(change.path, change.line) if change and change.path else record, record


def message_of(finding: Finding, root: str) -> str:
    spot, record = spots_of(finding, root)
    rows = card_rows(finding)
    if spot != record:  # the reader is looking at the change, and needs the way to the record
        rows = [("record", f"{record.path}:{record.line}"), *(row for row in rows if row[0] != "change")]
    return "\n".join(map(": ".join, rows)) or finding.title


def name_of(finding: Finding) -> str:
    return headline(finding.id, finding.title, finding.status, finding.date)


def _literal(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
