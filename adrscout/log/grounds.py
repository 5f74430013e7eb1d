"""Whether a record's grounds still hold: its `review_by` date and its `assumptions`."""

import os
import re
import time
from typing import NamedTuple

from adrscout.errors import UnreadableError
from adrscout.model import Record, Statement
from adrscout.system.paths import is_in_work_tree
from adrscout.system.remembered import remembered
from adrscout.system.textfile import decode, read_bytes

_LABEL = r"(?i)\s*(file|symbol|grep)\s*[:：]"


class Assumption(NamedTuple):
    kind: str
    path: str
    needle: str


class Doubt(NamedTuple):
    """Grounds that no longer hold, or that are written so that they cannot be checked."""

    line: int
    text: str
    expired: bool


def parse_assumption(text: str) -> Assumption | None:
    """Read `file: P`, `symbol: P :: NAME` or `grep: P :: REGEX`. Anything else is free text."""
    label = re.match(_LABEL, text)
    if not label:
        return None
    path, _, needle = text[label.end() :].partition("::")
    return Assumption(label[1].lower(), path.strip(), needle.strip()) if path.strip() else None


def assumed_files(record: Record) -> list[Statement]:
    """Give the path of each `file:` assumption, with its line."""
    parsed = ((parse_assumption(text), line) for text, line in record.assumptions)
    return [Statement(each.path, line) for each, line in parsed if each and each.kind == "file"]


def doubts(record: Record, root: str) -> list[Doubt]:
    """Check a record's grounds. Only files inside `root` are read, and nothing is run."""
    found = [_date_doubt(record.review_by)] if record.review_by else []
    for text, line in record.assumptions:
        if (assumption := parse_assumption(text)) and (failure := _failure(assumption, root)):
            why, is_false = failure
            found.append(Doubt(line, f"{text} ({why})", expired=is_false))
    return [doubt for doubt in found if doubt]


def expired_grounds(record: Record, root: str) -> list[str]:
    return [each.text for each in doubts(record, root) if each.expired]


def _date_doubt(review_by: Statement) -> Doubt | None:
    date, line = review_by
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", date):
        return Doubt(line, f"review_by: {date} (not a clear date; write YYYY-MM-DD)", False)
    return Doubt(line, f"review_by {date} has passed", True) if date < time.strftime("%Y-%m-%d") else None


def _failure(assumption: Assumption, root: str) -> tuple[str, bool] | None:
    """Say what is wrong, and whether that means the assumption is false rather than uncheckable."""
    path = os.path.realpath(os.path.join(root, assumption.path.replace("\0", "")))
    if not is_in_work_tree(path, root):
        return "outside the repository, so not read", False
    if not os.path.exists(path):
        return "no such file", True
    if assumption.kind == "file":
        return None
    if not assumption.needle:
        return "nothing to look for after `::`", False
    try:
        raw = read_bytes(path)
        # Remembered, since loading the decoder would double the time of a check.
        key = f"{path} {assumption.kind} {assumption.needle}"
        found = remembered("assumption", key, raw.hex(), lambda: _holds(assumption, decode(raw)))
    except UnreadableError as error:
        return str(error), False
    return None if found else ("no longer found", True)


def _holds(assumption: Assumption, content: str) -> bool:
    import re2  # linear time, so no pattern can hang

    options = re2.Options()
    options.log_errors = False
    if assumption.kind == "symbol":
        pattern = rf"(?:^|[^\w$]){re2.escape(assumption.needle)}(?:[^\w$]|$)"
    else:
        pattern = f"(?m){assumption.needle}"
    try:
        return re2.compile(pattern, options).search(content) is not None
    except re2.error as error:
        raise UnreadableError("not a valid RE2 pattern; lookaround and backreferences are not supported") from error
