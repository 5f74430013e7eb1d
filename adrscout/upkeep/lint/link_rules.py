"""Links that lead nowhere, are told by one side only, or go round in a circle."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from adrscout.log.log import Log
from adrscout.model import Link
from adrscout.system.paths import Paths
from adrscout.text.prose import shorten
from adrscout.upkeep.lint.problem import Problem
from adrscout.upkeep.lint.subject import METADATA_REACH, subject_of
from adrscout.upkeep.writing.labels import label

_NEAR_STATUS = 15
"""In lines. Further below the status, "this refines ADR-1" is part of the argument and asks for no link back."""


def link_faults(log: Log, numbers: list[int], paths: Paths) -> Iterator[Problem]:
    for number in numbers:
        for link, targets in _changes(log, number):
            if len(targets) == 1 and targets[0] != number:
                yield from _one_sided(log, number, link, targets[0], paths)
            elif link.kind in ("supersedes", "superseded_by"):
                yield from _broken(log, number, link, targets)
        yield from _without_successor(log, number)
    yield from _circles(log, {number: log.sources(number, "supersedes") for number in numbers})


def _changes(log: Log, number: int) -> list[tuple[Link, list[int]]]:
    """Give the links by which a record says that it changes another or is changed, each such claim once."""
    record = log.as_written(number)
    metadata_end = max([record.line, *(claim.line for claim in record.status_claims)]) + _NEAR_STATUS
    found: dict[object, tuple[Link, list[int]]] = {}
    for link, targets in log.links(number):
        last_line = metadata_end if link.kind in ("amends", "amended_by") else record.line + METADATA_REACH
        # A link with no keys names something that was never a record, such as a pull request.
        if link.kind != "cites" and link.keys and link.line <= last_line:
            found.setdefault((link.kind, *(targets or link.keys)), (link, targets))
    return list(found.values())


def _broken(log: Log, number: int, link: Link, targets: list[int]) -> Iterator[Problem]:
    record = log.as_written(number)
    says = link.kind.replace("_", " ")
    if targets != [number]:
        named = f"{len(targets)} records" if targets else "no record"
        message = f"{says} `{shorten(link.text, 60)}`, which names {named}"
        yield Problem(record.path, link.line, "error", "broken-supersession", message)
    elif sum(each.kind == link.kind for each in record.links) == 1:  # among other targets, it is only mentioned
        yield Problem(record.path, link.line, "error", "circular-supersession", f"{says} itself")


def _one_sided(log: Log, number: int, link: Link, target: int, paths: Paths) -> Iterator[Problem]:
    if _mentions(log, target, number):
        return
    path, other = log.as_written(number).path, log.as_written(target)
    place = paths.shown(other.path) + (f":{other.line}" if other.line > 1 else "")
    says = f"{link.kind.replace('_', ' ')} {place}"
    if link.kind in ("superseded_by", "amended_by"):
        rule = "one-sided-supersession" if link.kind == "superseded_by" else "one-sided-amendment"
        yield Problem(path, link.line, "warning", rule, f"{says}, which does not mention it")
    elif number in log.sources(target, "amends") and not _is_reopening(log, number, link):
        yield Problem(path, link.line, "warning", "one-sided-amendment", f"{says}, which does not mention it")
    elif number in log.sources(target, "supersedes"):
        message = f"supersedes {place} ({other.status}), which does not say so"
        if other.status in ("accepted", "proposed", "unknown"):  # the old record still reads as being in force
            yield Problem(path, link.line, "error", "one-sided-supersession", message)
        elif other.status == "superseded":
            yield Problem(path, link.line, "warning", "one-sided-supersession", message)


def _mentions(log: Log, source: int, target: int) -> bool:
    return any(targets == [target] for twin in log.family(source) for _, targets in log.links(twin))


def _is_reopening(log: Log, number: int, link: Link) -> bool:
    """`new` notes a reopening in the new record alone."""
    line = "".join(subject_of(log, number).lines_from(link.line))
    return label("reopens", "en") in line or label("reopens", "ja") in line


def _without_successor(log: Log, number: int) -> Iterator[Problem]:
    record = log.as_written(number)
    if record.status != "superseded" or log.sources(number, "supersedes"):
        return
    line = next((claim.line for claim in record.status_claims if claim.status == "superseded"), record.line)
    # To a person, a record that is named near the status is the successor, whatever the sentence's form.
    to_records = [link for link, _ in log.links(number) if link.keys]
    is_one_near = any(line <= link.line <= line + _NEAR_STATUS for link in to_records)
    if not is_one_near and not any(link.kind in ("superseded_by", "amended_by") for link in to_records):
        message = "superseded, but no record says by which"
        yield Problem(record.path, line, "warning", "broken-supersession", message)


def _circles(log: Log, successors: dict[int, list[int]]) -> Iterator[Problem]:
    graph = {number: later for number, later in successors.items() if later}
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            circle: list[int] = error.args[1][::-1]
        records = [log.as_written(number) for number in circle]
        line = next((link.line for link in records[0].links if link.kind != "cites"), records[0].line)
        message = "each is superseded by the next: " + " -> ".join(record.id for record in records)
        yield Problem(records[0].path, line, "error", "circular-supersession", message)
        for number in circle:
            graph.pop(number, None)
