"""One consistent view of the index: the log, and what search needs to know of its words."""

import sqlite3
from collections.abc import Sequence
from functools import cached_property

from adrscout.discover.scan import Listing
from adrscout.index.document import Document
from adrscout.index.packing import load_document
from adrscout.index.postings import Postings
from adrscout.index.shelf import StoredShelf
from adrscout.index.tables import select, select_in, select_one
from adrscout.log.log import Log
from adrscout.model import Skipped
from adrscout.system.paths import relative_to
from adrscout.text.glossary import Glossary


class Catalog:
    """Records go by their numbers in `log`, and paths are relative to its root."""

    def __init__(self, connection: sqlite3.Connection, listing: Listing, root: str) -> None:
        self._connection = connection
        self._listing = listing
        self._documents: dict[int, tuple[Document, str]] = {}
        self.log = Log(root, StoredShelf(connection))

    @cached_property
    def postings(self) -> Postings:
        return Postings(self._connection)

    @cached_property
    def glossary(self) -> Glossary:
        query = "SELECT * FROM glossary WHERE first IN ({})"
        return Glossary(lambda terms: select_in(self._connection, query, terms))

    @property
    def revision(self) -> str:
        """A token that changes whenever any record does."""
        return str(select_one(self._connection, "SELECT revision FROM state"))

    def unreadable(self) -> list[Skipped]:
        return self._passed_over(self._listing.unreadable, is_unreadable=True)

    def skipped(self) -> list[Skipped]:
        """Give every file that was passed over, the unreadable ones included."""
        return sorted(self._passed_over(self._listing.skipped, is_unreadable=False) + self.unreadable())

    def _passed_over(self, unopened: dict[str, str], is_unreadable: bool) -> list[Skipped]:
        query = "SELECT path, why FROM files WHERE why IS NOT NULL AND unreadable = ?"
        found = [Skipped(path, why) for path, why in select(self._connection, query, is_unreadable)]
        found += [Skipped(relative_to(location, self.log.root), why) for location, why in unopened.items()]
        return sorted(found)

    def places(self, numbers: Sequence[int]) -> dict[int, tuple[str, int, str]]:
        """Give the path, line and family of some records."""
        rows = select_in(self._connection, "SELECT id, path, line, family FROM records WHERE id IN ({})", numbers)
        return {number: (path, line, family) for number, path, line, family in rows}

    def documents(self, numbers: Sequence[int]) -> dict[int, tuple[Document, str]]:
        """Give the document and the whole text as a phrase, for some records."""
        missing = [number for number in numbers if number not in self._documents]
        rows = select_in(self._connection, "SELECT id, document, phrase FROM contents WHERE id IN ({})", missing)
        self._documents |= {number: (load_document(document), phrase) for number, document, phrase in rows}
        return {number: self._documents[number] for number in numbers}
