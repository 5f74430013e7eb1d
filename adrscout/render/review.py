"""A report for a pull request: annotations, or Markdown for a job summary."""

import re

from adrscout.log.digest import headline
from adrscout.model import Finding, Report
from adrscout.render.cards import summary
from adrscout.render.facts import card_rows
from adrscout.render.github import annotation

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$@]|:(?=[^\s\d])|(?<=www)\.")


def as_annotations(report: Report) -> str:
    lines = [
        annotation(
            "warning" if each.relation == "conflict" else "notice",
            each.path,
            each.line,
            f"{each.relation}: {_name(each)}",
            "\n".join(map(": ".join, card_rows(each))) or each.title,
        )
        for each in _worth_reading(report)
    ]
    return "\n".join([*lines, summary(report)])


def as_markdown(report: Report) -> str:
    blocks = ["## Recorded decisions"]
    for each in _worth_reading(report):
        rows = [("record", f"{each.path}:{each.line}"), *card_rows(each)]
        blocks.append(f"### {each.relation}: {_literal(_name(each))}")
        blocks.append("\n".join(f"- **{label}** {_literal(text)}" for label, text in rows))
    return "\n\n".join([*blocks, summary(report)])


def _worth_reading(report: Report) -> list[Finding]:
    return [each for each in report.findings if each.relation != "weak"]


def _name(finding: Finding) -> str:
    return headline(finding.id, finding.title, finding.status, finding.date)


def _literal(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
