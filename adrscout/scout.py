"""The facade that every interface calls."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar, get_args

from adrscout.discover.locate import locate_logs
from adrscout.discover.scan import Source
from adrscout.errors import AdrscoutError, NoRecordsError, UnreadableError
from adrscout.index.catalog import Catalog
from adrscout.index.store import Progress, Store
from adrscout.judging.check import Passage, check_passages, split_request
from adrscout.judging.report import Report
from adrscout.limits import MAX_REQUEST_CHARS, MAX_TERMS
from adrscout.model import Record, Skipped, Status
from adrscout.settings.project import SETTINGS_FILE, Settings, find_root, load_settings
from adrscout.system.paths import display, is_inside, matches_glob
from adrscout.system.textfile import read_text

T = TypeVar("T")
AnyPath = str | os.PathLike[str]
DEFAULT_LIMIT = 5
_HOW_TO_NAME = f'name the log with dirs = ["PATH"] in {SETTINGS_FILE}, or with --dir PATH'


class RecordList(NamedTuple):
    records: list[Record]
    skipped: list[Skipped]

    def to_dict(self) -> dict[str, Any]:
        return {
            "records": [each.to_dict() for each in self.records],
            "skipped": [each._asdict() for each in self.skipped],
        }


class Scout:
    """Searches one or more decision logs. Every call sees the files as they are then; threads may share one.

    :param paths: folders or files of records. With none, the repository's logs are found.
    :param start: what stands in for the working directory, in finding the repository and resolving paths.
    :param timeout: seconds after which indexing stops with `IndexBusyError`. The next call resumes it.
    :param progress: called while indexing, with the files done and the files to do.
    """

    def __init__(
        self,
        *paths: AnyPath | Iterable[AnyPath],
        start: AnyPath | None = None,
        timeout: float | None = None,
        progress: Progress | None = None,
    ) -> None:
        self._start = os.path.realpath(start or os.curdir)
        named = [each for path in paths for each in ([path] if isinstance(path, str | os.PathLike) else path)]
        self._paths = [os.path.realpath(os.path.join(self._start, os.path.expanduser(path))) for path in named]
        for path in self._paths:
            if not os.path.exists(path):
                raise AdrscoutError(f"no such folder or file: {display(path)}")
        self._store = Store(timeout, progress)
        self.root = find_root(self._paths[0] if self._paths else self._start)

    @property
    def settings(self) -> Settings:
        return load_settings(self.root)

    def sources(self) -> Sequence[Source]:
        """Give the logs that are searched, each with its root."""
        return self._sources(self.settings)

    def _sources(self, settings: Settings) -> Sequence[Source]:
        if self._paths:
            return [Source(path, find_root(path)) for path in dict.fromkeys(self._paths)]
        return [Source(path, self.root) for path in locate_logs(self.root, self._start, settings.dirs)]

    def root_of(self, path: str) -> str:
        """Give the root that a record's assumptions resolve in."""
        named = next((each for each in self._paths if is_inside(os.path.abspath(path), each)), None)
        return find_root(named) if named else self.root

    def check(self, request: str, terms: Iterable[str] = (), limit: int = DEFAULT_LIMIT) -> Report:
        """Find the decisions that a request runs into. `terms` are extra words or phrases to look for."""
        return self._check(split_request(_valid_request(request)), terms, limit)

    def check_document(
        self, text: str, name: str = "document.md", terms: Iterable[str] = (), limit: int = DEFAULT_LIMIT
    ) -> Report:
        """Check each section of a design document, and merge the findings. The name's ending picks the markup."""
        from adrscout.proposals.document import split_document

        try:
            passages = split_document(_valid_request(text), name, self.settings)
        except UnreadableError as error:
            raise AdrscoutError(f"{name}: {error}") from error
        return self._check(passages, terms, limit, os.path.realpath(os.path.join(self._start, name)))

    def _check(self, passages: Sequence[Passage], terms: Iterable[str], limit: int, own_path: str = "") -> Report:
        hints = [terms] if isinstance(terms, str) else [*terms]
        if len(hints) > MAX_TERMS or any(len(hint) > MAX_TERMS for hint in hints):
            raise AdrscoutError(f"the limit is {MAX_TERMS} terms of {MAX_TERMS} characters each")
        if limit < 1:
            raise AdrscoutError("the limit must be at least 1")
        return self.with_catalog(
            lambda catalog: check_passages(passages, hints, limit, catalog, self.root_of, own_path)
        )

    def list(self, status: str | None = None, rejected: bool = False) -> RecordList:
        """List the records, and the files passed over. `rejected` keeps those that turn something down."""
        if status is not None and status not in get_args(Status):
            raise AdrscoutError(f"unknown status `{status}`; use one of {', '.join(get_args(Status))}")

        def read(catalog: Catalog) -> RecordList:
            records = (catalog.record(id_) for id_ in catalog.ids())
            return RecordList(
                [
                    shown(each)
                    for each in records
                    if status in (None, each.status) and (not rejected or each.turns_down)
                ],
                [Skipped(display(path), why) for path, why in catalog.skipped()],
            )

        return self.with_catalog(read)

    def record(self, reference: AnyPath) -> Record:
        """Find one indexed record by its id, path, file name or title. `PATH:LINE` picks from a single-file log."""
        from adrscout.index.lookup import find_record

        return self.with_catalog(lambda catalog: shown(find_record(os.fspath(reference), self._start, catalog)))

    def show(self, reference: AnyPath, digest: bool = False) -> str:
        """Give a record's text, or its digest: the decision, what was rejected and why, and when to reopen it."""
        from adrscout.log.digest import digest_of

        record = self.record(reference)
        if digest:
            return digest_of(record, self.root_of(record.path))
        return "\n".join(read_text(record.path).split("\n")[record.line - 1 : record.end_line])

    def governing(self, paths: Iterable[AnyPath]) -> Sequence[Record]:
        """Give the records whose `paths:` or `file:` assumptions cover any of these files."""
        absolute = [os.path.realpath(os.path.join(self._start, path)) for path in paths]
        relative = [path[len(self.root) + 1 :].replace(os.sep, "/") for path in absolute if is_inside(path, self.root)]

        def read(catalog: Catalog) -> Sequence[Record]:
            ids = {
                catalog.family(id_)[0]
                for id_, glob in catalog.scopes()
                if any(matches_glob(each, glob) for each in relative)
            }
            return sorted(shown(catalog.record(id_)) for id_ in ids)

        return self.with_catalog(read)

    def with_catalog(self, use: Callable[[Catalog], T]) -> T:
        """Run a function on the up-to-date index. This is for adrscout's own commands; it is not a stable API."""
        settings = self.settings
        sources = self._sources(settings)
        if not sources:
            raise NoRecordsError(f"no decision log found in {display(self.root)}; {_HOW_TO_NAME}")

        def checked(catalog: Catalog) -> T:
            if not catalog.size:
                skipped = catalog.unreadable() or catalog.skipped()
                first = f" ({len(skipped)} skipped; {display(skipped[0].path)}: {skipped[0].why})" if skipped else ""
                where = ", ".join(display(source.path) for source in sources)
                raise NoRecordsError(f"no decision records found in {where}{first}; {_HOW_TO_NAME}")
            return use(catalog)

        return self._store.read(sources, settings, checked)


def shown(record: Record) -> Record:
    """Give a record's paths as a user sees them."""
    return record._replace(
        path=display(record.path),
        superseded_by=tuple(map(display, record.superseded_by)),
        translations=tuple(map(display, record.translations)),
    )


def _valid_request(text: str) -> str:
    if len(text) > MAX_REQUEST_CHARS:
        raise AdrscoutError(f"the request is longer than the limit of {MAX_REQUEST_CHARS:,} characters")
    if not text.strip():
        raise AdrscoutError("the request is empty")
    return text
