"""Supersession that leads nowhere, is told by one side only, or goes round in a circle."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from adrscout.log.log import Log
from adrscout.model import Link
from adrscout.system.paths import Paths
from adrscout.text.prose import shorten
from adrscout.upkeep.lint.problem import Problem, Severity
from adrscout.upkeep.lint.record_rules import METADATA_REACH


def supersession_faults(log: Log, ids: list[int], paths: Paths) -> Iterator[Problem]:
    successors = {id_: log.sources(id_, "supersedes") for id_ in ids}
    for id_ in ids:
        record = log.as_written(id_)
        stated = [link for link in record.links if link.kind != "cites"]
        for link, targets in log.links(id_):
            if link.kind in ("supersedes", "superseded_by") and link.line - record.line <= METADATA_REACH:
                yield from _link_faults(log, id_, link, targets, paths)
        if (
            record.status == "superseded"
            and not successors[id_]
            and not any(each.kind == "superseded_by" for each in stated)
        ):
            line = record.status_claims[0].line
            yield Problem(
                record.path, line, "warning", "broken-supersession", "superseded, but no record says by which"
            )
    yield from _circles(log, successors)


def _link_faults(log: Log, id_: int, link: Link, targets: list[int], paths: Paths) -> Iterator[Problem]:
    path = log.as_written(id_).path
    says = link.kind.replace("_", " ")
    if (count := len(targets)) != 1:
        message = f"{says} `{shorten(link.text, 60)}`, which names {f'{count} records' if count else 'no record'}"
        yield Problem(path, link.line, "error", "broken-supersession", message)
        return
    target = targets[0]
    other = log.as_written(target)
    if target == id_:
        if sum(each.kind == link.kind for each in other.links) == 1:  # among other targets, it is only mentioned
            yield Problem(path, link.line, "error", "circular-supersession", f"{says} itself")
    elif link.kind == "superseded_by":
        if not _mentions(log, target, id_):
            message = f"superseded by {paths.shown(other.path)}, which does not mention it"
            yield Problem(path, link.line, "warning", "one-sided-supersession", message)
    elif id_ in log.sources(target, "supersedes") and not _mentions(log, target, id_):
        # It is a fault only where the old record still reads as being in force.
        severity: Severity = "error" if other.status in ("accepted", "proposed", "unknown") else "warning"
        message = f"supersedes {paths.shown(other.path)} ({other.status}), which does not say so"
        if severity == "error" or other.status == "superseded":
            yield Problem(path, link.line, severity, "one-sided-supersession", message)


def _mentions(log: Log, source: int, target: int) -> bool:
    return any(targets == [target] for twin in log.family(source) for _, targets in log.links(twin))


def _circles(log: Log, successors: dict[int, list[int]]) -> Iterator[Problem]:
    graph = {id_: later for id_, later in successors.items() if later}
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            circle: list[int] = error.args[1][::-1]
        records = [log.as_written(id_) for id_ in circle]
        line = next((link.line for link in records[0].links if link.kind != "cites"), records[0].line)
        message = "each is superseded by the next: " + " -> ".join(record.id for record in records)
        yield Problem(records[0].path, line, "error", "circular-supersession", message)
        for id_ in circle:
            graph.pop(id_, None)
