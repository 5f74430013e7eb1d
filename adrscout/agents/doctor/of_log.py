"""What is searched, what was read from it, and where the index is kept."""

import os
from collections.abc import Iterator

from adrscout.agents.doctor.remark import Remark
from adrscout.errors import AdrscoutError
from adrscout.log.views.digest import counted
from adrscout.model import RecordList
from adrscout.scout import Scout
from adrscout.settings.project import SETTINGS_FILE
from adrscout.system.cache import cache_path
from adrscout.system.paths import Paths, display


def remarks_on_log(scout: Scout) -> Iterator[Remark]:
    try:
        sources = scout.sources()
    except AdrscoutError as error:
        yield Remark("problem", "settings", str(error), "correct that file")
        return
    yield from (Remark("ok", "log", display(source.path)) for source in sources)
    for path, why in scout.unsearched():
        text = f"{Paths(scout.root).shown(path)} is not searched: {why}"
        yield Remark("note", "log", text, f'to search it, add "{path}" to dirs in {SETTINGS_FILE}')
    try:
        listed, unreadable = scout.list(), scout.with_catalog(lambda catalog: catalog.unreadable())
    except AdrscoutError as error:
        yield Remark("problem", "records", str(error), "to start a log: adrscout new --help")
        return
    yield _counts(listed)
    for path, why in unreadable:
        text = f"{Paths(scout.root).shown(path)} cannot be read: {why}"
        yield Remark("problem", "records", text, f'repair it, or add "{path}" to exclude in {SETTINGS_FILE}')
    if passed_over := len(listed.skipped) - len(unreadable):
        yield Remark("note", "records", f"{counted(passed_over, 'other file')} passed over", "adrscout list --skipped")
    yield _index()


def _counts(listed: RecordList) -> Remark:
    rejections = [each for record in listed.records for each in record.rejections]
    standing = sum(each.standing == "stands" for each in rejections)
    in_force = sum(record.in_force for record in listed.records)
    text = f"{counted(len(listed.records), 'record')} ({in_force} in force)"
    text += f", {counted(len(rejections), 'rejection')} ({standing} standing)"
    if rejections:
        return Remark("ok", "records", text)
    return Remark("note", "records", text, "adrscout lint names the records whose options could not be read")


def _index() -> Remark:
    """Listing the records has just brought it up to date, if it can be written at all."""
    folder = os.path.dirname(cache_path("index", ""))
    if os.path.isdir(folder) and os.access(folder, os.W_OK):
        return Remark("ok", "index", f"up to date, in {folder}")
    text = f"{folder} cannot be written, so checks are slow and the hook repeats itself"
    return Remark("problem", "index", text, "set ADRSCOUT_CACHE_DIR to a folder that can")
