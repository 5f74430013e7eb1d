"""The picture of a chain: records that replace or amend one another, oldest at the top, joined by rails."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from adrscout.log.linking.graph import descendants
from adrscout.model import Edge, EdgeKind

ROW_HEIGHT = 76
_DOT_MARGIN = 14
"""From the picture's right edge to the middle of the dots."""
_DOT_GAP = 10
"""From the middle of a dot to the end of a rail."""
_FIRST_LANE = 24
_LANE_WIDTH = 10
_MOST_LANES_WIDTH = 70
_CORNER = 8


class Rail(NamedTuple):
    kind: EdgeKind
    path: str
    """SVG path data, from the earlier record to the later one."""


class Chain(NamedTuple):
    members: list[int]
    subjects: set[int]
    """The members whose own chain this is. The others only amend them, and may have chains of their own."""
    changes: dict[int, list[Edge]]
    """For each member, the edges by which it changes others."""
    rails: list[Rail]
    width: int
    dot_x: int


def chains_of(edges: Iterable[Edge], age_order: Sequence[int]) -> list[Chain]:
    """Give each group of records that replace one another, with those that amend them; the last changed comes first.

    Amendments do not join groups, or a log that amends often would be one tangle. `age_order` is oldest first.
    """
    age = {number: place for place, number in enumerate(age_order)}
    incoming: dict[int, list[Edge]] = defaultdict(list)
    neighbours: dict[int, set[int]] = defaultdict(set)
    for edge in {(each.source, each.target): each for each in sorted(edges)}.values():
        incoming[edge.target].append(edge)
        if edge.kind == "supersedes":
            neighbours[edge.source].add(edge.target)
            neighbours[edge.target].add(edge.source)
    chains = []
    drawn: set[int] = set()
    for changed in sorted(incoming, key=age.__getitem__):
        if changed not in drawn:
            group = [changed, *descendants(changed, neighbours.__getitem__)]
            own = [edge for member in group for edge in incoming.get(member, ())]
            members = sorted({*group, *(edge.source for edge in own)}, key=age.__getitem__)
            chains.append(_chain(_earliest_first(members, own, age), set(group), own))
            drawn.update(group)
    return sorted(chains, key=lambda chain: max(map(age.__getitem__, chain.members)), reverse=True)


def _earliest_first(members: list[int], edges: list[Edge], age: Mapping[int, int]) -> list[int]:
    """Put each record below those that it changes, even where dates are missing or say otherwise."""
    sorter: TopologicalSorter[int] = TopologicalSorter()
    for edge in edges:
        sorter.add(edge.source, edge.target)
    try:
        sorter.prepare()
    except CycleError:
        return members
    ordered: list[int] = []
    ready: list[tuple[int, int]] = []
    while sorter.is_active():
        for number in sorter.get_ready():
            heapq.heappush(ready, (age[number], number))
        ordered.append(heapq.heappop(ready)[1])
        sorter.done(ordered[-1])
    return ordered


def _chain(members: list[int], subjects: set[int], edges: list[Edge]) -> Chain:
    row = {number: place for place, number in enumerate(members)}
    lanes = _lanes(edges, row)
    lane_count = len(set(lanes.values()))
    lane_width = min(_LANE_WIDTH, _MOST_LANES_WIDTH / max(1, lane_count))
    dot_x = round(_FIRST_LANE + lane_count * lane_width)
    rails = []
    changes: dict[int, list[Edge]] = {number: [] for number in members}
    for edge in edges:
        changes[edge.source].append(edge)
        start, end = ((row[number] + 0.5) * ROW_HEIGHT for number in (edge.target, edge.source))
        if row[edge.source] == row[edge.target] + 1:
            path = f"M{dot_x} {start + _DOT_GAP:g}V{end - _DOT_GAP:g}"
        else:
            path = _detour(dot_x - _DOT_GAP, dot_x - _FIRST_LANE - lanes[edge.target] * lane_width, start, end)
        rails.append(Rail(edge.kind, path))
    return Chain(members, subjects, changes, rails, dot_x + _DOT_MARGIN, dot_x)


def _lanes(edges: list[Edge], row: Mapping[int, int]) -> dict[int, int]:
    """Give a lane to each record whose rails must pass others by. Two records share one only if they do not overlap."""
    reached: dict[int, list[int]] = {}
    for edge in edges:
        if row[edge.source] != row[edge.target] + 1:
            reached.setdefault(edge.target, [row[edge.target]]).append(row[edge.source])
    lanes: dict[int, int] = {}
    last_rows: dict[int, int] = {}
    for number, rows in sorted(reached.items(), key=lambda pair: min(pair[1])):
        lane = next((lane for lane, last in last_rows.items() if last < min(rows)), len(last_rows))
        lanes[number], last_rows[lane] = lane, max(rows)
    return lanes


def _detour(dot_side: float, lane: float, start: float, end: float) -> str:
    """Go out to a lane, along it and back, with round corners."""
    turn = _CORNER if end > start else -_CORNER
    return (
        f"M{dot_side:g} {start:g}H{lane + _CORNER:g}q{-_CORNER} 0 {-_CORNER} {turn}"
        f"V{end - turn:g}q0 {turn} {_CORNER} {turn}H{dot_side:g}"
    )
