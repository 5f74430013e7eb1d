"""Asking the log about an event."""

import os
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial

from adrscout.agents.hook.context import MOST_NOTES, Note
from adrscout.errors import AdrscoutError
from adrscout.log.digest import digest_of, headline, labelled
from adrscout.model import STRENGTH, Finding, Record, Report
from adrscout.render.facts import card_rows
from adrscout.scout import Scout
from adrscout.system.paths import display

MOST_CHECKED_CHARS = 30_000
_MOST_FINDINGS = 10
_MOST_PER_LABEL = 2
_CHECKING_SECONDS = 7


class PartlyCheckedError(AdrscoutError):
    """Something was passed over; the notes that came before stand."""


def finding_notes(scout: Scout, texts: dict[str, str]) -> Iterator[Note]:
    """`texts` holds each document under its name, and a request under the empty name."""
    deadline = time.monotonic() + _CHECKING_SECONDS
    reports: list[Report] = []
    for name, text in texts.items():
        if time.monotonic() < deadline:
            reports.append(_check(scout, name, text))
    findings = [finding for report in reports for finding in report.findings]
    for rank, each in enumerate(sorted(findings, key=lambda each: (-STRENGTH[each.relation], -each.score))):
        record = _record_key(each)
        # A conflict is news even if its record has come up before.
        own = [f"{record} {each.relation} {each.rejected}"] if each.relation in ("conflict", "lifted") else []
        # A lesser finding does not move up just because the best ones have been told.
        is_outranked = not own and rank >= MOST_NOTES
        yield Note(each.relation, f"{each.path}:{each.line}", partial(_card, each), [*own, record], is_outranked)
    if len(reports) < len(texts) or any(len(text) > MOST_CHECKED_CHARS for text in texts.values()):
        raise PartlyCheckedError("the text was too long to check whole; `adrscout check --file` reads all of it")
    for path, why in reports[0].unreadable:
        raise PartlyCheckedError(f"{path} could not be read ({why}); `adrscout list --skipped` names all such files")


def _card(finding: Finding) -> list[str]:
    rows = (labelled(label, text).lstrip() for label, text in card_rows(finding))
    return [headline(finding.id, finding.title, finding.status, finding.date), *rows]


def _check(scout: Scout, name: str, text: str) -> Report:
    half = MOST_CHECKED_CHARS // 2
    if len(text) > MOST_CHECKED_CHARS:  # around a long paste, the request stands first or last
        text = f"{text[:half]}\n\n{text[-half:]}"
    return scout.check_document(text, name, limit=_MOST_FINDINGS) if name else scout.check(text, limit=_MOST_FINDINGS)


def scope_notes(scout: Scout, paths: Sequence[str]) -> Iterator[Note]:
    """The newest decision comes first. One that no longer stands governs nothing."""
    for record in sorted(scout.governing(paths), key=lambda each: each.date or "", reverse=True):
        if record.status not in ("superseded", "deprecated"):
            place = f"{record.path}:{record.decision_line}"
            yield Note("governs", place, cache(partial(_short_digest, record, scout.root)), [_record_key(record)])


def _short_digest(record: Record, root: str) -> list[str]:
    lines = [headline(record.id, record.title, record.status, record.date)]
    labels: Counter[str] = Counter()
    for line in digest_of(record, root).split("\n")[1:]:
        label = line.strip().partition(" ")[0]
        labels[label] += 1
        if labels[label] <= _MOST_PER_LABEL:
            lines.append(line.lstrip())
    return lines


def rule_notes(scout: Scout, paths: Sequence[str]) -> Iterator[Note]:
    if rule_dirs := scout.settings.rule_dirs:
        from adrscout.agents.hook.rules import rules_for

        relative = [os.path.relpath(path, scout.root).replace(os.sep, "/") for path in paths]
        for path, lines in rules_for(relative, scout.root, rule_dirs):
            yield Note("rule", display(path), lines.copy, [path])


def _record_key(record: Finding | Record) -> str:
    return f"{os.path.abspath(record.path)} {record.id}"
