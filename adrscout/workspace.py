"""Where a `Scout` works: its root, its settings and its logs."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from adrscout.discover.locate import locate_logs
from adrscout.discover.scan import Source
from adrscout.errors import AdrscoutError, NoRecordsError
from adrscout.index.catalog import Catalog
from adrscout.index.store import Progress, Store
from adrscout.settings.project import SETTINGS_FILE, Settings, find_root, load_settings
from adrscout.system.paths import AnyPath, Paths, absolute_from, display, is_inside, one_or_many

T = TypeVar("T")
_HOW_TO_NAME = f'name the log with dirs = ["PATH"] in {SETTINGS_FILE}, or with --dir PATH'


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

    @property
    def settings(self) -> Settings:
        return load_settings(self.root)

    def sources(self) -> Sequence[Source]:
        """Give the logs that are searched, each with its root."""
        return self._sources(self.settings)

    def _sources(self, settings: Settings) -> Sequence[Source]:
        if self._paths:
            return [Source(path, find_root(path)) for path in dict.fromkeys(self._paths)]
        return [Source(path, self.root) for path in locate_logs(self.root, self.start, settings.dirs)]

    def root_of(self, path: str) -> str:
        """Give the root that the assumptions of a record of the `Log` resolve in."""
        absolute = absolute_from(path, self.root)
        named = next((each for each in self._paths if is_inside(absolute, each)), None)
        return find_root(named) if named else self.root

    def with_catalog(self, use: Callable[[Catalog], T]) -> T:
        """Run a function on the up-to-date index. This is for adrscout's own commands; it is not a stable API."""
        settings = self.settings
        sources = self._sources(settings)
        if not sources:
            raise NoRecordsError(f"no decision log found in {display(self.root)}; {_HOW_TO_NAME}")

        def checked(catalog: Catalog) -> T:
            if not catalog.log.size:
                raise NoRecordsError(self._why_empty(sources, catalog))
            return use(catalog)

        return self._store.read(sources, settings, checked)

    def _why_empty(self, sources: Sequence[Source], catalog: Catalog) -> str:
        where = ", ".join(display(source.path) for source in sources)
        if skipped := catalog.unreadable() or catalog.skipped():
            where += f" ({len(skipped)} skipped; {Paths(self.root).shown(skipped[0].path)}: {skipped[0].why})"
        return f"no decision records found in {where}; {_HOW_TO_NAME}"
