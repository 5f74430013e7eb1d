"""Checking a new decision against the log, and recording that it takes up something which was rejected."""

import contextlib
import os
from collections.abc import Iterator, Sequence

from adrscout.errors import AdrscoutError
from adrscout.model import Finding, Record
from adrscout.reading.likeness import pieces
from adrscout.scout import Scout
from adrscout.system.paths import display
from adrscout.upkeep.new.desk import Desk
from adrscout.upkeep.new.memo import Memo


def find_conflicts(memo: Memo, scout: Scout, changed: Sequence[Record]) -> list[Finding]:
    """Leave out the records that the memo says it changes."""
    request = memo.title if memo.rejected or memo.chosen in memo.title else f"{memo.title}: {memo.chosen}"
    known = {(display(each.path), each.id) for each in changed}
    findings = scout.check(request).findings
    return [each for each in findings if each.relation == "conflict" and (each.path, each.id) not in known]


def note_reopenings(memo: Memo, conflicts: list[Finding], scout: Scout, desk: Desk, record: Record) -> Iterator[str]:
    """Say so in the new record, and yield a note for the user. The old record is not edited on a guess."""
    for finding in conflicts:
        if finding.rejected and finding.outcome == "rejected" and _adopts(memo, finding.rejected):
            path = os.path.abspath(finding.path)
            old = scout.record(f"{path}:{finding.line}")._replace(path=path)
            with contextlib.suppress(AdrscoutError):  # the conflict is shown all the same
                desk.note_reopening(record, old, finding.rejected)
                yield f"it says that it reopens `{finding.rejected}` of {old.id}; if not, delete that line"


def _adopts(memo: Memo, rejected: str) -> bool:
    """The line lifts the rejection, so the memo must name the thing, and not among its own losers."""
    name = pieces(rejected)
    is_loser = any(name <= pieces(loser) for loser in memo.losers)
    return not memo.rejected and not is_loser and not name.isdisjoint(pieces(f"{memo.title} {memo.chosen}"))
