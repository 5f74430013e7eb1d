"""The faults that show in one record alone."""

import contextlib
import re
from collections.abc import Callable, Iterator

from adrscout.errors import UnreadableError
from adrscout.log.grounds import doubts, parse_assumption
from adrscout.model import TURNED_DOWN, Record, Rejection, StatusClaim
from adrscout.reading.phrases import says
from adrscout.system.textfile import read_text
from adrscout.text.prose import shorten
from adrscout.upkeep.lint.problem import Problem, Severity

METADATA_REACH = 100
"""Further into a record than this many lines, "Status" and "Obsoletes" speak of its topic."""

LineReader = Callable[[str], list[str]]
_ARGUES = re.compile(r"\b(?:because|since|due to|in favou?r of)\b|ため|ので|から[、。]", re.I)
_ONLY_SETTLED = re.compile(r"decided|決定済|確定", re.I)
_LONGEST_BARE_NAME = 45


def lines_of(path: str) -> list[str]:
    with contextlib.suppress(UnreadableError):
        return read_text(path).split("\n")
    return []


def missing_reasons(record: Record, read: LineReader) -> Iterator[Problem]:
    """Prose can give a reason in more ways than the reader knows, so a record that argues at all is not failed."""
    bare = [
        option
        for option in record.rejections
        if option.kind == "option"
        and not option.reason
        and len(option.name.encode()) <= _LONGEST_BARE_NAME
        and not says("objection", option.name)
    ]
    if not bare and record.status not in TURNED_DOWN:
        return
    lines = read(record.path)
    argues = bool(record.reason) or any(map(_ARGUES.search, lines[record.line - 1 : record.end_line]))
    if record.status in TURNED_DOWN and not argues and not any(option.reason for option in record.options):
        yield Problem(record.path, record.decision_line, "error", "no-reason", f"{record.status}, with no reason given")
    # Where the winner is in the same list, the case for it is the case against the rest.
    if argues and any(option.outcome == "chosen" for option in record.options):
        return
    for option in bare:
        if not argues or _stands_alone(option, lines[option.line - 1 : option.line + 2]):
            message = f"`{option.name}` is rejected with no reason"
            yield Problem(record.path, option.line, "warning" if argues else "error", "no-reason", message)


def _stands_alone(option: Rejection, lines: list[str]) -> bool:
    """Tell whether an option is a bullet or a heading with nothing beside it or indented under it."""
    first, *following = [line for line in lines if line.strip()] or [""]
    is_all = re.sub(r"[\W\d_]", "", first) == re.sub(r"[\W\d_]", "", option.name)
    return is_all and bool(re.match(r"[-*+#]|\d+\.", first)) and not (following and following[0][0].isspace())


def status_mismatches(record: Record, read: LineReader) -> Iterator[Problem]:
    claims = [claim for claim in record.status_claims if claim.source not in ("folder", "title")]
    for claim in claims[1:]:
        if _disagree(claims[0], claim, record, read):
            message = f"the {claims[0].source} says {claims[0].status}, but the {claim.source} says {claim.status}"
            severity: Severity = "warning" if claim.source == "banner" else "error"
            yield Problem(record.path, max(claim.line, claims[0].line), severity, "status-mismatch", message)


def _disagree(trusted: StatusClaim, other: StatusClaim, record: Record, read: LineReader) -> bool:
    """Two ways of saying that a record is out of force agree."""
    statuses = {trusted.status, other.status}
    if len(statuses) == 1 or statuses.isdisjoint(("accepted", "proposed")):
        return False
    if other.source == "file name":  # an accepted "no" may be named "-not-adopted"
        return not (trusted.status == "accepted" and other.status in TURNED_DOWN and _decides_no(record))
    # "Decided" says that the matter is closed, not which way it went.
    is_neutral = trusted.status != "proposed" and any(
        map(_ONLY_SETTLED.search, read(record.path)[other.line - 1 : other.line])
    )
    return other.line - record.line <= METADATA_REACH and not (other.status == "accepted" and is_neutral)


def _decides_no(record: Record) -> bool:
    return any(each.kind == "refusal" and each.line == record.decision_line for each in record.rejections)


def doubtful_grounds(record: Record, root: str) -> Iterator[Problem]:
    for line, text, expired in doubts(record, root):
        if expired:
            yield Problem(record.path, line, "error", "expired-grounds", f"grounds may have expired: {text}")
        else:
            yield Problem(record.path, line, "warning", "unchecked-grounds", f"could not check {text}")
    for text, line in record.assumptions:
        if not parse_assumption(text):
            yield Problem(record.path, line, "notice", "assumption", f"assumes: {shorten(text)}")
