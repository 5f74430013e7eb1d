"""A report as SARIF 2.1.0, for code scanning."""

from typing import Any
from urllib.parse import quote

from adrscout.model import Finding, Report
from adrscout.render.review import Spot, message_of, name_of, spots_of, worth_reading
from adrscout.version import __version__

_RULES = {
    "conflict": ("warning", "A recorded decision rules against this."),
    "lifted": ("note", "A recorded decision ruled against this, and a later one adopts it."),
    "related": ("note", "A recorded decision bears on this."),
}


def as_sarif(report: Report, root: str) -> dict[str, Any]:
    """`root` is the repository's, from which all paths are given."""
    notes = [f"could not read {path}: {why}" for path, why in report.unreadable]
    notes += [f"{path} looks like a decision log, and was not searched" for path in report.unsearched]
    if report.omitted:
        notes.append(f"{report.omitted} omitted (raise --limit to see them)")
    run = {
        "tool": {"driver": {"name": "adrscout", "version": __version__, "rules": [*map(_rule, _RULES)]}},
        "invocations": [
            {
                "executionSuccessful": True,
                "toolExecutionNotifications": [{"level": "warning", "message": _message(note)} for note in notes],
            }
        ],
        "results": [_result(each, root) for each in worth_reading(report)],
        "properties": {"verdict": report.verdict, "searched": report.searched, "judgedBy": report.judged_by},
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _rule(relation: str) -> dict[str, Any]:
    level, meaning = _RULES[relation]
    return {
        "id": relation,
        "shortDescription": {"text": meaning},
        "fullDescription": {"text": meaning},
        "help": {"text": "Read the record. To change its decision, add a record that supersedes it."},
        "defaultConfiguration": {"level": level},
    }


def _result(finding: Finding, root: str) -> dict[str, Any]:
    spot, record = spots_of(finding, root)
    return {
        "ruleId": finding.relation,
        "level": _RULES[finding.relation][0],
        "message": _message(f"{name_of(finding)}\n{message_of(finding, root)}"),
        "locations": [_location(spot)],
        "relatedLocations": [{"id": 1, **_location(record), "message": _message("the record")}],
    }


def _location(spot: Spot) -> dict[str, Any]:
    artifact = {"uri": quote(spot.path, errors="replace"), "uriBaseId": "%SRCROOT%"}
    return {"physicalLocation": {"artifactLocation": artifact, "region": {"startLine": spot.line}}}


def _message(text: str) -> dict[str, str]:
    """In a SARIF message, square brackets make a link and braces a placeholder."""
    escapes = {"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"}
    return {"text": text.translate(str.maketrans(escapes))}
