"""How a record was read: each line that was taken to say something."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from adrscout.log.log import Log
from adrscout.model import Record
from adrscout.system.paths import Paths
from adrscout.text.prose import shorten

Role = Literal["status", "decision", "winner", "rejection", "left open", "unread", "edge"]
_QUOTED_LENGTH = 120


class ReadLine(NamedTuple):
    line: int
    taken_as: Role
    value: str
    """What was understood."""
    text: str
    """The line as the file has it."""

    def to_dict(self) -> dict[str, Any]:
        return self._asdict()


def explanation_of(number: int, log: Log, paths: Paths) -> list[ReadLine]:
    record = log.record(number)
    source = dict(enumerate(log.text(number).split("\n"), record.line))
    taken = [*_statuses(record), *_outcomes(record), *_edges(number, log, paths)]
    lines = [ReadLine(line, role, value, shorten(source.get(line, ""), _QUOTED_LENGTH)) for line, role, value in taken]
    return sorted(dict.fromkeys(lines), key=lambda each: each.line)


def _statuses(record: Record) -> Iterator[tuple[int, Role, str]]:
    for claim in record.status_claims:
        overruled = "" if claim.status == record.status else f"; the record counts as {record.status}"
        yield claim.line, "status", f"{claim.status} (from the {claim.source}{overruled})"
    if not record.status_claims:
        yield record.line, "status", f"{record.status} (no line states one)"


def _outcomes(record: Record) -> Iterator[tuple[int, Role, str]]:
    if record.decision:
        yield record.decision_line, "decision", record.decision
    for option in record.options:
        if option.outcome == "chosen":
            yield option.line, "winner", option.name
        elif option.outcome != "rejected":
            yield option.line, "left open", f"{option.name} ({option.outcome})"
    for rejection in record.rejections:
        yield rejection.line, "rejection", f"{rejection.name} ({rejection.kind}, {rejection.standing})"
    for heading in record.unread_options:
        yield heading.line, "unread", "an options section from which no option was read"


def _edges(number: int, log: Log, paths: Paths) -> Iterator[tuple[int, Role, str]]:
    links = log.links(number)
    changes = {(link.line, *targets) for link, targets in links if link.kind != "cites"}
    for link, targets in links:
        kind = link.kind.replace("_", " ")
        adds_nothing = (link.line, *targets) in changes or targets == log.family(number)[:1]
        if link.kind == "cites" and adds_nothing:
            continue
        if len(targets) == 1:
            target = paths.shown(log.as_written(targets[0]).path)
            yield link.line, "edge", f"{kind} {target}" + (f" ({link.about})" if link.about else "")
        elif link.kind != "cites":
            trouble = f"may mean {len(targets)} records" if targets else "names no record of the log"
            yield link.line, "edge", f"{kind} `{link.text}`, which {trouble}"
