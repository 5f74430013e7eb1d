"""The facade that every interface calls."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, get_args

from adrscout.errors import AdrscoutError
from adrscout.index.catalog import Catalog
from adrscout.log.shown import shown_record, shown_skipped
from adrscout.model import Ask, Record, RecordList, Report, Status
from adrscout.system.globs import matches_glob
from adrscout.system.paths import AnyPath, Paths, absolute_from, is_inside, one_or_many, relative_to
from adrscout.system.textfile import read_text
from adrscout.workspace import Workspace

if TYPE_CHECKING:
    from adrscout.checking.inquiry import Inquiry
    from adrscout.log.brief import Brief
    from adrscout.proposals.code.edit import Edit

DEFAULT_LIMIT = 5


class Scout(Workspace):
    """Searches one or more decision logs. Every call sees the files as they are then; threads may share one.

    :param paths: folders or files of records. With none, the repository's logs are found.
    :param start: what stands in for the working directory, in finding the repository and resolving paths.
    :param timeout: seconds after which indexing stops with `IndexBusyError`. The next call resumes it.
    :param progress: called while indexing, with the files done and the files to do.
    """

    def check(
        self, request: str, terms: Iterable[str] = (), limit: int = DEFAULT_LIMIT, judge: Ask | None = None
    ) -> Report:
        """Find the decisions that a request runs into.

        :param terms: extra words or phrases to look for.
        :param judge: gives a model's reply to a prompt. Without one, the rules judge alone.
        """
        from adrscout.checking.prose import request_inquiry

        return self._run(request_inquiry(request, terms), limit, judge)

    def check_document(
        self,
        text: str,
        name: str = "document.md",
        terms: Iterable[str] = (),
        limit: int = DEFAULT_LIMIT,
        judge: Ask | None = None,
    ) -> Report:
        """Check each section of a design document, and merge the findings. The name's ending picks the markup."""
        from adrscout.checking.prose import document_inquiry

        own_path = relative_to(self._real(name), self.root)
        return self._run(document_inquiry(text, name, terms, self.settings, own_path), limit, judge)

    def check_diff(
        self, text: str, terms: Iterable[str] = (), limit: int = DEFAULT_LIMIT, judge: Ask | None = None
    ) -> Report:
        """Check the names that a unified diff adds and removes. `terms` only steer what a judge is shown."""
        from adrscout.checking.change import diff_inquiry

        return self._run(diff_inquiry(text, terms, self), limit, judge)

    def check_command(
        self, text: str, terms: Iterable[str] = (), limit: int = DEFAULT_LIMIT, judge: Ask | None = None
    ) -> Report:
        """Check what a shell command would install, uninstall, write or delete. It is never run."""
        from adrscout.checking.change import command_inquiry

        return self._run(command_inquiry(text, terms, self), limit, judge)

    def check_edits(self, edits: "Iterable[Edit]", limit: int = DEFAULT_LIMIT, judge: Ask | None = None) -> Report:
        """Check an agent's edits. This is for adrscout's own hook; it is not a stable API."""
        from adrscout.checking.change import edits_inquiry

        return self._run(edits_inquiry(edits, (), self), limit, judge)

    def _run(self, inquiry: "Inquiry", limit: int, judge: Ask | None) -> Report:
        from adrscout.checking.run import run_inquiry

        return run_inquiry(inquiry, self, limit, judge)

    def brief(self, budget: int | None = None, *, measure: Callable[[str], int] = len) -> "Brief":
        """Give one line for each record in force, within `budget` characters, or whatever `measure` counts."""
        from adrscout.index.gists import stored_gists
        from adrscout.log.brief import DEFAULT_BUDGET, brief_of

        gists, unreadable = self.with_catalog(lambda catalog: (stored_gists(catalog), catalog.unreadable()))
        brief = brief_of(gists, DEFAULT_BUDGET if budget is None else budget, measure)
        paths = Paths(self.root)
        entries = [each._replace(path=paths.shown(each.path)) for each in brief.entries]
        unsearched = paths.all_shown(each.path for each in self.unsearched())
        return brief._replace(entries=entries, unreadable=shown_skipped(unreadable, paths), unsearched=unsearched)

    def record(self, reference: AnyPath) -> Record:
        """Find one indexed record by its id, path, file name or title. `PATH:LINE` picks from a single-file log."""
        return shown_record(self._record(reference), Paths(self.root))

    def _record(self, reference: AnyPath) -> Record:
        from adrscout.log.lookup import find_record

        name = os.fspath(reference)
        return self.with_catalog(lambda catalog: catalog.log.record(find_record(name, self.start, catalog.log)))

    def show(self, reference: AnyPath, digest: bool = False) -> str:
        """Give a record's text, or its digest: the decision, what was rejected and why, and when to reopen it."""
        from adrscout.log.digest import digest_of

        record = self._record(reference)
        if digest:
            return digest_of(shown_record(record, Paths(self.root)), self.root_of(record.path))
        lines = read_text(absolute_from(record.path, self.root)).split("\n")
        return "\n".join(lines[record.line - 1 : record.end_line])

    def governing(self, paths: AnyPath | Iterable[AnyPath]) -> Sequence[Record]:
        """Give the records whose `paths:` or `file:` assumptions cover any of these files."""
        absolute = map(self._real, one_or_many(paths))
        relative = [relative_to(path, self.root) for path in absolute if is_inside(path, self.root)]

        def read(catalog: Catalog) -> Sequence[Record]:
            log = catalog.log
            covering = (number for number, glob in log.scopes() if any(matches_glob(each, glob) for each in relative))
            numbers = {log.family(number)[0] for number in covering}
            return sorted(shown_record(log.record(number), Paths(self.root)) for number in numbers)

        return self.with_catalog(read)

    def _real(self, path: AnyPath) -> str:
        return os.path.realpath(os.path.join(self.start, path))

    # Last, since its name hides the built-in `list` from the annotations below it.
    def list(self, status: str | Iterable[str] | None = None, rejected: bool = False) -> RecordList:
        """List the records, and the files passed over. `rejected` keeps those that turn something down."""
        statuses = [status] if isinstance(status, str) else [*(status or ())]
        for each in set(statuses).difference(get_args(Status)):
            raise AdrscoutError(f"unknown status `{each}`; use one of {', '.join(get_args(Status))}")

        def is_wanted(record: Record) -> bool:
            return (not statuses or record.status in statuses) and (not rejected or bool(record.rejections))

        def read(catalog: Catalog) -> RecordList:
            records = filter(is_wanted, map(catalog.log.record, catalog.log.numbers()))
            paths = Paths(self.root)
            skipped = sorted(catalog.skipped() + self.unsearched())
            return RecordList([shown_record(each, paths) for each in records], shown_skipped(skipped, paths))

        return self.with_catalog(read)
