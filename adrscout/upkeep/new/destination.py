"""The log that a new memo goes into."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from adrscout.discover.locate import inside_root
from adrscout.discover.scan import RECORD_ENDINGS
from adrscout.errors import AdrscoutError, NoRecordsError
from adrscout.index.catalog import Catalog
from adrscout.log.lookup import find_record
from adrscout.model import Record
from adrscout.scout import Scout
from adrscout.settings.project import Settings
from adrscout.system.paths import AnyPath, absolute_from, display, is_inside

_FIRST_LOG = "docs/adr"


class Destination(NamedTuple):
    log: str
    records: list[Record]
    unreadable: list[str]
    superseded: list[list[Record]]
    """Each record that the memo replaces, with its translations."""
    scout: Scout | None
    """None while there are no records to search."""
    settings: Settings


def find_destination(log: AnyPath | None, start: str, supersedes: Sequence[str]) -> Destination:
    """The log need not exist yet. Of several, take the superseded record's, or the nearest, or the shallowest."""
    named = os.path.realpath(os.path.join(start, os.path.expanduser(log))) if log else None
    scout = Scout(named if named and os.path.exists(named) else (), start=start)
    logs = [source.path for source in scout.sources()]
    scout = Scout([each for each in logs if os.path.exists(each)], start=start)

    def choose(old: Sequence[Record]) -> str:
        own = [each for each in logs if any(is_inside(record.path, each) for record in old)]
        nearest = min(
            own or logs, key=lambda each: (-len(os.path.commonpath([each, start])), each.count(os.sep)), default=""
        )
        return named or nearest or inside_root(scout.root, _FIRST_LOG)

    def read(catalog: Catalog) -> Destination:
        log = catalog.log

        def on_disk(number: int) -> Record:
            record = log.as_written(number)
            return record._replace(path=absolute_from(record.path, log.root))

        old = [find_record(each, start, log) for each in supersedes]
        chosen = choose([on_disk(number) for number in old])
        unread = (absolute_from(path, log.root) for path, why in catalog.skipped() if why != "a template")
        return Destination(
            chosen,
            [record for record in map(on_disk, log.numbers()) if is_inside(record.path, chosen)],
            [path for path in unread if is_inside(path, chosen)],
            [[on_disk(twin) for twin in log.family(number)] for number in old],
            scout,
            scout.settings,
        )

    if named and named.lower().endswith(RECORD_ENDINGS) and not os.path.exists(named):
        raise AdrscoutError(f"no such file: {display(named)}; name a folder to start a log in")
    try:
        if any(map(os.path.exists, logs)):
            return scout.with_catalog(read)
    except NoRecordsError:
        pass
    if supersedes:
        raise AdrscoutError(f"no record `{supersedes[0]}` to supersede; the log is empty")
    return Destination(choose([]), [], [], [], None, scout.settings)
