"""Where a `Scout` works: its root, its settings and its logs."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from adrscout.discover.locate import Located, locate
from adrscout.discover.scan import Source
from adrscout.errors import AdrscoutError, NoRecordsError
from adrscout.index.catalog import Catalog
from adrscout.index.store import Progress, Store
from adrscout.model import Skipped
from adrscout.settings.project import SETTINGS_FILE, Settings, find_root, load_settings
from adrscout.system.paths import AnyPath, Paths, absolute_from, display, is_inside, one_or_many, relative_to

T = TypeVar("T")
_HOW_TO_NAME = f'name the log with dirs = ["PATH"] in {SETTINGS_FILE}, or with --dir PATH'
_MOST_NAMED = 3


class Workspace:
    def __init__(
        self,
        *paths: AnyPath | Iterable[AnyPath],
        start: AnyPath | None = None,
        timeout: float | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.start = os.path.realpath(start or os.curdir)
        named = [each for path in paths for each in one_or_many(path)]
        self._paths = [os.path.realpath(os.path.join(self.start, os.path.expanduser(path))) for path in named]
        for path in self._paths:
            if not os.path.exists(path):
                raise AdrscoutError(f"no such folder or file: {display(path)}")
        self._store = Store(timeout, progress)
        self.root = find_root(self._paths[0] if self._paths else self.start)
        self._located: Located | None = None

    @property
    def settings(self) -> Settings:
        return load_settings(self.root)

    def sources(self) -> Sequence[Source]:
        """Give the logs that are searched, each with its root."""
        return self._locate(self.settings).sources

    def _locate(self, settings: Settings) -> Located:
        if self._paths:
            located = Located([Source(path, find_root(path)) for path in dict.fromkeys(self._paths)], {})
        else:
            located = locate(self.root, self.start, settings)
        self._located = located
        return located

    def _last_located(self) -> Located:
        return self._located or self._locate(self.settings)

    def unsearched(self) -> list[Skipped]:
        """Give what looks like a log but was left out of the last search, with paths from the root."""
        unsearched = self._last_located().unsearched
        return [Skipped(relative_to(path, self.root) or ".", why) for path, why in unsearched.items()]

    def unsearched_paths(self) -> list[str]:
        """Give just their paths, as a user sees them."""
        return Paths(self.root).all_shown(each.path for each in self.unsearched())

    def roots(self) -> list[str]:
        """Give every root that `root_of` can give."""
        return sorted({source.home for source in self._last_located().sources})

    def root_of(self, path: str) -> str:
        """Give the root that a record's `paths` and assumptions resolve in. `path` is as the `Log` has it."""
        absolute = absolute_from(path, self.root)
        holders = (source for source in self._last_located().sources if is_inside(absolute, source.path))
        return next((source.home for source in holders), self.root)

    def with_catalog(self, use: Callable[[Catalog], T]) -> T:
        """Run a function on the up-to-date index. This is for adrscout's own commands; it is not a stable API."""
        settings = self.settings
        sources = self._locate(settings).sources
        if not sources:
            raise NoRecordsError(f"no decision log found in {display(self.root)}; {self._advice()}")

        def checked(catalog: Catalog) -> T:
            if not catalog.log.size:
                raise NoRecordsError(self._why_empty(sources, catalog))
            return use(catalog)

        return self._store.read(sources, settings, checked)

    def _why_empty(self, sources: Sequence[Source], catalog: Catalog) -> str:
        where = ", ".join(display(source.path) for source in sources)
        if skipped := catalog.unreadable() or catalog.skipped():
            where += f" ({len(skipped)} skipped; {Paths(self.root).shown(skipped[0].path)}: {skipped[0].why})"
        return f"no decision records found in {where}; {self._advice()}"

    def _advice(self) -> str:
        paths = Paths(self.root)
        missed = [f"{paths.shown(path)} was not searched ({why})" for path, why in self.unsearched()[:_MOST_NAMED]]
        return "; ".join([*missed, _HOW_TO_NAME])
