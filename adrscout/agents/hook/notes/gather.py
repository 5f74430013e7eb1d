"""What the log says about a text, a change or a path."""

import os
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial

from adrscout.agents.hook.notes.context import MOST_CARDS, Note
from adrscout.errors import AdrscoutError
from adrscout.judging.shortlist import MOST_CANDIDATES, shortlist
from adrscout.log.grounds import expired_grounds
from adrscout.log.views.digest import digest_rows, headline, labelled
from adrscout.model import Finding, Record, Report
from adrscout.render.facts import candidate_line, card_rows
from adrscout.scout import Scout
from adrscout.system.paths import display, is_inside, relative_to

REQUEST, PLAN = "", "-"
"""What stands for a name, where a text comes from no file. A plan is read as Markdown."""
MOST_CHECKED_CHARS = 30_000
_MOST_FINDINGS = MOST_CARDS + MOST_CANDIDATES
_MOST_CANDIDATES_FOR_A_CHANGE = 2
_MOST_INFERRED_SCOPES = 3
_LEAST_INFERRED_STRENGTH = 0.3
_MOST_PER_LABEL = 2
_CHECKING_SECONDS = 7


class PartlyCheckedError(AdrscoutError):
    """Something was passed over; the notes that came before stand."""


def shortlist_notes(scout: Scout, texts: dict[str, str]) -> Iterator[Note]:
    """`texts` holds each document under its name, and a request under `REQUEST`."""
    deadline = time.monotonic() + _CHECKING_SECONDS
    reports = [_check(scout, name, text) for name, text in texts.items() if time.monotonic() < deadline]
    findings = [finding for report in reports for finding in shortlist(report)]
    conflicts = [each for each in findings if each.relation == "conflict"]
    others = [each for each in findings if each.relation != "conflict"]
    yield from map(_card_note, conflicts[:MOST_CARDS])
    yield from map(_candidate_note, (conflicts[MOST_CARDS:] + others)[:MOST_CANDIDATES])
    left_off = [finding for report in reports for finding in report.findings if finding not in findings]
    yield from (Note("weak", _place(each.path, each.line), keys=()) for each in left_off)
    if len(reports) < len(texts) or any(len(text) > MOST_CHECKED_CHARS for text in texts.values()):
        raise PartlyCheckedError("the text was too long to check whole; `adrscout check --file` reads all of it")
    _require_all_read(reports[0])


def _check(scout: Scout, name: str, text: str) -> Report:
    half = MOST_CHECKED_CHARS // 2
    if len(text) > MOST_CHECKED_CHARS:  # around a long paste, the request stands first or last
        text = f"{text[:half]}\n\n{text[-half:]}"
    if name == REQUEST:
        return scout.check(text, limit=_MOST_FINDINGS)
    return scout.check_document(text, name, limit=_MOST_FINDINGS)


def change_notes(report: Report) -> Iterator[Note]:
    """That the agent now does it is news, even if it was told of the conflict when it was asked to."""
    for finding in report.findings:
        if finding.relation == "conflict":
            note = _card_note(finding)
            yield note._replace(keys=[f"{note.keys[0]} in a change", *note.keys])
    near = [each for each in report.findings if each.relation == "related" and each.rejected]
    yield from map(_candidate_note, near[:_MOST_CANDIDATES_FOR_A_CHANGE])
    _require_all_read(report)


def _require_all_read(report: Report) -> None:
    if report.unreadable:
        path, why = report.unreadable[0]
        raise PartlyCheckedError(f"{path} could not be read ({why}); `adrscout list --skipped` names all such files")
    if report.unsearched:
        path = report.unsearched[0]
        raise PartlyCheckedError(f"{path} looks like a log, but is not searched; `adrscout doctor` says why")


def _card_note(finding: Finding) -> Note:
    return Note(finding.relation, _place(finding.path, finding.line), _keys(finding), card=partial(_card, finding))


def _candidate_note(finding: Finding) -> Note:
    return Note("candidate", _place(finding.path, finding.line), _keys(finding), line=partial(candidate_line, finding))


def _place(path: str, line: int) -> str:
    """From a subfolder, a record's path is absolute, and a few of those would leave no room for the quotations."""
    from_here = relative_to(os.path.abspath(path), os.getcwd())
    return f"{min(path, from_here, key=len)}:{line}"


def _keys(finding: Finding) -> list[str]:
    """A conflict, or a rejection that was lifted, is news even if its record has come up before."""
    record = _record_key(finding)
    is_news = finding.relation in ("conflict", "lifted")
    return [f"{record} {finding.relation} {finding.rejected}", record] if is_news else [record]


def _card(finding: Finding) -> list[str]:
    return _card_lines(finding, card_rows(finding))


def _card_lines(record: Finding | Record, rows: Sequence[tuple[str, str]]) -> list[str]:
    title = headline(record.id, record.title, record.status, record.date)
    return [title, *(labelled(label, text).lstrip() for label, text in rows)]


def scope_notes(scout: Scout, paths: Sequence[str]) -> Iterator[Note]:
    """Give each decision that declares one of the paths, and the strongest few of those that only name one."""
    governing = scout.governing(paths)
    declared, inferred = [], []
    for record, binding in zip(governing, governing.bindings, strict=True):
        if binding.source != "text":
            declared.append(record)
        elif binding.strength >= _LEAST_INFERRED_STRENGTH:
            inferred.append(record)
    for record in declared + inferred[:_MOST_INFERRED_SCOPES]:
        key = _record_key(record)
        digest = cache(partial(_short_digest, record, scout))
        yield Note("governs", _place(record.path, record.decision_line), [f"{key} governs", key], card=digest)


def _short_digest(record: Record, scout: Scout) -> list[str]:
    root = scout.root_of(relative_to(os.path.abspath(record.path), scout.root))
    rows = digest_rows(record, expired_grounds(record, root))
    rows += [("amendment", path) for path in record.amended_by]
    kept = []
    labels: Counter[str] = Counter()
    for label, text in rows:
        labels[label] += 1
        if labels[label] <= _MOST_PER_LABEL:
            kept.append((label, text))
    return _card_lines(record, kept)


def rule_notes(scout: Scout, paths: Sequence[str]) -> Iterator[Note]:
    if rule_dirs := scout.settings.rule_dirs:
        from adrscout.agents.hook.notes.rules import rules_for

        own_paths = [relative_to(each, scout.root) for each in paths if is_inside(each, scout.root)]
        for path, lines in rules_for(own_paths, scout.root, rule_dirs):
            yield Note("rule", display(path), [path], card=lines.copy)


def _record_key(record: Finding | Record) -> str:
    return f"{os.path.abspath(record.path)} {record.id}"
