"""The facade that every interface calls."""

import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from adrscout.index.catalog import Catalog
from adrscout.log.views.shown import shown_record, shown_skipped
from adrscout.model import Ask, Record, RecordList, Report
from adrscout.system.paths import AnyPath, Paths, one_or_many, relative_to
from adrscout.workspace import Workspace

if TYPE_CHECKING:
    from adrscout.checking.inquiry import Inquiry
    from adrscout.log.scopes.governing import Governing
    from adrscout.log.views.brief import Brief
    from adrscout.log.views.description import Description
    from adrscout.log.views.listing import Filter
    from adrscout.proposals.code.edit import Edit
    from adrscout.search.topic import SearchResult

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
        from adrscout.log.views.brief import DEFAULT_BUDGET, brief_of

        gists, unreadable = self.with_catalog(lambda catalog: (stored_gists(catalog), catalog.unreadable()))
        brief = brief_of(gists, DEFAULT_BUDGET if budget is None else budget, measure)
        paths = Paths(self.root)
        entries = [each._replace(path=paths.shown(each.path)) for each in brief.entries]
        return brief._replace(
            entries=entries, unreadable=shown_skipped(unreadable, paths), unsearched=self.unsearched_paths()
        )

    def search(self, query: str, limit: int = 10) -> "SearchResult":
        """Find the records that speak of a question or a topic, with the passage that does. There is no verdict."""
        from adrscout.search.topic import search_topic

        result = self.with_catalog(lambda catalog: search_topic(query, limit, catalog))
        return result._replace(unsearched=self.unsearched_paths())

    def record(self, reference: AnyPath) -> Record:
        """Find one indexed record by its id, path, file name or title. `PATH:LINE` picks from a single-file log."""
        from adrscout.log.lookup import find_record

        def read(catalog: Catalog) -> Record:
            return catalog.log.record(find_record(os.fspath(reference), self.start, catalog.log))

        return shown_record(self.with_catalog(read), Paths(self.root))

    def describe(self, reference: AnyPath) -> "Description":
        """Give a record with its text, its lineage and its twins, and how each line was read."""
        from adrscout.log.lookup import find_record
        from adrscout.log.views.description import describe

        def read(catalog: Catalog) -> "Description":
            return describe(find_record(os.fspath(reference), self.start, catalog.log), catalog.log, self.root_of)

        return self.with_catalog(read)

    def show(self, reference: AnyPath, digest: bool = False) -> str:
        """Give a record's text, or its digest: the decision, what was rejected and why, and when to reopen it."""
        description = self.describe(reference)
        return description.as_digest() if digest else description.as_whole()

    def governing(self, paths: AnyPath | Iterable[AnyPath]) -> "Governing":
        """Give the adopted records that bind any of these files, the strongest first."""
        from adrscout.log.scopes.governing import governing

        files = [self._real(path) for path in one_or_many(paths)]

        def read(catalog: Catalog) -> "Governing":
            return governing(files, catalog.log, self.roots(), self.root_of, catalog.unreadable())

        found = self.with_catalog(read)
        found.unsearched = self.unsearched_paths()
        return found

    def _real(self, path: AnyPath) -> str:
        return os.path.realpath(os.path.join(self.start, path))

    def list_part(self, wanted: "Filter", rejected: bool, part: slice) -> tuple[RecordList, int]:
        """Give part of a listing, and the length of the whole. This is for adrscout's own pages; not a stable API."""
        from adrscout.log.views.listing import listed_records

        def read(catalog: Catalog) -> tuple[RecordList, int]:
            records, total = listed_records(catalog.log, wanted, rejected, part)
            skipped = shown_skipped(sorted(catalog.skipped() + self.unsearched()), Paths(self.root))
            return RecordList(records, skipped), total

        return self.with_catalog(read)

    # Last, since its name hides the built-in `list` from the annotations below it.
    def list(
        self,
        status: str | Iterable[str] | None = None,
        rejected: bool = False,
        *,
        tag: str | Iterable[str] | None = None,
        in_force: bool = False,
    ) -> RecordList:
        """List the records, and the files passed over. `rejected` keeps those that turn something down."""
        from adrscout.log.views.listing import filter_for

        found, _ = self.list_part(filter_for(status, tag, in_force), rejected, slice(None))
        return found
