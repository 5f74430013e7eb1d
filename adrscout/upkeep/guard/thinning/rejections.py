"""Rejections whose words survive, but are no longer read as a rejection."""

from collections import defaultdict
from collections.abc import Sequence

from rapidfuzz import fuzz

from adrscout.model import LEFT_OPEN, TURNED_DOWN, Record, Rejection
from adrscout.text.prose import fold, shorten
from adrscout.upkeep.guard.loss import Loss
from adrscout.upkeep.guard.thinning.items import Item

_SAME_NAME = 85

_Place = tuple[str, int]


def lost_rejections(
    old: Sequence[Record], new: Sequence[Record], survivors: Sequence[tuple[Item, Item]], lost: Sequence[Item]
) -> list[Loss]:
    """Follow each rejection's line to where it went, and look for the rejection there.

    :param survivors: each old item with the new one that holds it.
    :param lost: the other old items. They are reported already, so a rejection among them is not.
    """
    went_to: defaultdict[_Place, list[_Place]] = defaultdict(list)
    for item, heir in survivors:
        went_to[item.path, item.line].append((heir.path, heir.line))
    for item in lost:
        went_to.pop((item.path, item.line), None)
    in_file: defaultdict[str, list[Record]] = defaultdict(list)
    for record in new:
        in_file[record.path].append(record)

    losses = []
    for record in old:
        for rejection in record.rejections:
            places = went_to[record.path, rejection.line]
            homes = [(each, line) for path, line in places for each in in_file[path] if _holds_line(each, line)]
            if places and not any(_is_kept(rejection, record, home, line) for home, line in homes):
                text = f"`{shorten(rejection.name, 80)}` is no longer read as rejected"
                losses.append(Loss(record.path, rejection.line, "rejection", text))
    return losses


def _holds_line(record: Record, line: int) -> bool:
    return record.line <= line <= record.end_line


def _is_kept(rejection: Rejection, old: Record, new: Record, line: int) -> bool:
    # A new status may change what a record turns down, and needs only a reason.
    if old.id == new.id and _stance(old) != _stance(new):
        return True
    name = fold(rejection.name)
    return any(each.line == line or fuzz.ratio(name, fold(each.name)) >= _SAME_NAME for each in new.rejections)


def _stance(record: Record) -> tuple[bool, bool]:
    return record.status in TURNED_DOWN, record.status in LEFT_OPEN
