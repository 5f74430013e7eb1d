"""The log that a new memo goes into."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from adrscout.discover.locate import inside_root
from adrscout.discover.naming import parse_file_name
from adrscout.discover.scan import RECORD_ENDINGS, Source, scan
from adrscout.errors import AdrscoutError, NoRecordsError, UnreadableError
from adrscout.index.catalog import Catalog
from adrscout.log.lookup import find_record
from adrscout.reading.reader import read_records
from adrscout.scout import Scout
from adrscout.settings.project import Settings
from adrscout.system.paths import AnyPath, absolute_from, display, is_inside
from adrscout.system.textfile import read_text
from adrscout.text.language import language_of
from adrscout.upkeep.writing.records import Family, families_in, family_on_disk

_FIRST_LOG = "docs/adr"


class Destination(NamedTuple):
    log: str
    settings: Settings
    families: list[Family]
    """The log's records, the oldest first."""
    templates: list[str]
    other_files: list[str]
    """Those that could not be read, or are no records."""
    named: dict[str, Family]
    """The records that the user referred to."""
    scout: Scout | None
    """None while there are no records to search."""

    @property
    def language(self) -> str:
        """That of the newest record, or else of the template."""
        if self.families:
            return self.families[-1][0].language
        return language_of(read_text(self.templates[0])) if self.templates else "en"


def find_destination(log: AnyPath | None, start: str, references: Sequence[str]) -> Destination:
    """The log need not exist yet. Of several, take that of a record referred to, or the nearest, or the shallowest."""
    given = os.path.realpath(os.path.join(start, os.path.expanduser(log))) if log else None
    if given and given.lower().endswith(RECORD_ENDINGS) and not os.path.exists(given):
        raise AdrscoutError(f"no such file: {display(given)}; name a folder to start a log in")
    scout = Scout(given if given and os.path.exists(given) else (), start=start)
    logs = [_log_of(source.path) for source in scout.sources()]
    existing = [source.path for source in scout.sources() if os.path.exists(source.path)]
    if len(existing) < len(logs):  # the settings may name a folder that is yet to be made
        scout = Scout(existing, start=start)

    def choose(families: Sequence[Family]) -> str:
        # A file such as REJECTED_DESIGNS.md would turn any decision in it into a rejection.
        fitting = [each for each in logs if "rejected" not in os.path.basename(each).lower()]
        theirs = [each for each in fitting if any(is_inside(family[0].path, each) for family in families)]
        return given or _nearest(theirs or fitting, start) or inside_root(scout.root, _FIRST_LOG)

    def read(catalog: Catalog) -> Destination:
        named = {each: family_on_disk(catalog.log, find_record(each, start, catalog.log)) for each in references}
        chosen = choose([*named.values()])
        skipped = {absolute_from(path, catalog.log.root): why for path, why in catalog.skipped()}
        templates, others = _sorted_out(skipped, chosen)
        return Destination(chosen, scout.settings, families_in(catalog.log, chosen), templates, others, named, scout)

    try:
        if existing:
            return scout.with_catalog(read)
    except NoRecordsError:
        pass
    if references:
        raise AdrscoutError(f"no record `{references[0]}`; the log is empty")
    chosen = choose([])
    templates, others = _sorted_out(_files_without_records(chosen), chosen)
    return Destination(chosen, scout.settings, [], templates, others, {}, None)


def _log_of(source: str) -> str:
    """A lone record, such as docs/ADR-3.md, gets its successor beside it."""
    return os.path.dirname(source) if os.path.isfile(source) and parse_file_name(source).id else source


def _nearest(logs: Sequence[str], start: str) -> str | None:
    return min(logs, key=lambda log: (-len(os.path.commonpath([log, start])), log.count(os.sep)), default=None)


def _sorted_out(skipped: dict[str, str], log: str) -> tuple[list[str], list[str]]:
    """Give a log's templates, and its other files that hold no record."""
    own = sorted((path for path in skipped if is_inside(path, log)), key=len)
    templates = [path for path in own if skipped[path] == "a template"]
    return templates, [path for path in own if path not in templates]


def _files_without_records(log: str) -> dict[str, str]:
    """A log with no records has no index to say what its files are, yet it may hold a template."""
    skipped = {}
    for path in scan([Source(log, log)]).stamps if os.path.isdir(log) else ():
        try:
            skipped[path] = str(read_records(read_text(path), path, os.path.dirname(path)[len(log) + 1 :]))
        except UnreadableError as error:
            skipped[path] = str(error)
    return skipped
