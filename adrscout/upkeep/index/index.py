"""Writing the table of records into each log's README, or checking that it is up to date."""

import contextlib
import os
from typing import Any, NamedTuple

from adrscout.errors import AdrscoutError
from adrscout.scout import Scout
from adrscout.system.locks import locked
from adrscout.system.paths import AnyPath, display
from adrscout.upkeep.index.pages import pages_of
from adrscout.upkeep.index.table import has_markers, with_table
from adrscout.upkeep.writing.edits import Edits
from adrscout.upkeep.writing.records import families_in, single_file


class IndexPage(NamedTuple):
    path: str
    records: int
    stale: bool
    """Its table was missing or out of date when it was looked at."""


class IndexReport(NamedTuple):
    pages: list[IndexPage]
    written: bool
    """Whether the stale pages were then brought up to date."""

    @property
    def ok(self) -> bool:
        return self.written or not any(page.stale for page in self.pages)

    def to_dict(self) -> dict[str, Any]:
        return {"ok": self.ok, "written": self.written, "pages": [page._asdict() for page in self.pages]}


def refresh_index(log: Scout | AnyPath | None = None, *, check: bool = False) -> IndexReport:
    """Write the table of records into each log's README. With `check`, only say whether that is needed."""
    scout = log if isinstance(log, Scout) else Scout(log or ())
    edits = Edits()
    folders = sorted(source.path for source in scout.sources() if os.path.isdir(source.path))
    scout.with_catalog(lambda catalog: None)  # with no records at all, this says why
    with contextlib.ExitStack() as locks:
        for folder in [] if check else folders:
            locks.enter_context(locked(folder))
        pages = [page for folder in folders for page in _refresh(folder, scout, edits)]
        if not pages:
            raise AdrscoutError("the log is a single file, which needs no index")
        if not check:
            edits.save()
    return IndexReport(pages, written=not check)


def _refresh(folder: str, scout: Scout, edits: Edits) -> list[IndexPage]:
    families = scout.with_catalog(lambda catalog: families_in(catalog.log, folder))
    if not families or single_file(families):
        return []
    pages = pages_of(folder, {each.path for family in families for each in family})
    paths = [path for path, text in pages.items() if has_markers(text)] or [_readme(folder)]
    for path in paths:
        edits.write(path, with_table(edits.read(path), path, families))
    return [IndexPage(display(path), len(families), path in edits.changed()) for path in paths]


def _readme(folder: str) -> str:
    name = next((each for each in sorted(os.listdir(folder)) if each.lower() == "readme.md"), "README.md")
    path = os.path.join(folder, name)
    if os.path.islink(path):
        raise AdrscoutError(f"{display(path)} is a link; put the index markers into a page of the log itself")
    return path
