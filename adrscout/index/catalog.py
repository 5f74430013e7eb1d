"""One consistent view of the index: its records, and how they refer to one another."""

import os
import re
import sqlite3
from collections.abc import Sequence
from functools import cached_property

from adrscout.discover.scan import Listing
from adrscout.index.document import Document
from adrscout.index.postings import Postings
from adrscout.index.schema import load_document, load_record, select_in
from adrscout.model import Link, LinkKind, Record, Skipped, Status
from adrscout.text.glossary import Glossary

_LIVE: tuple[Status, ...] = ("accepted", "unknown", "proposed")
_NEVER_TOOK_EFFECT: tuple[Status, ...] = ("proposed", "rejected", "withdrawn", "deferred")


def stored_glossary(connection: sqlite3.Connection) -> Glossary:
    return Glossary(lambda terms: select_in(connection, "SELECT * FROM glossary WHERE first IN ({})", terms))


class Catalog:
    """Records go by their ids in the index, and paths are absolute. Nothing depends on the order of the ids."""

    def __init__(self, connection: sqlite3.Connection, listing: Listing) -> None:
        self._connection = connection
        self._listing = listing
        self._written: dict[int, Record] = {}
        self._documents: dict[int, tuple[Document, str]] = {}
        self._pointers: dict[tuple[int, LinkKind], set[int]] = {}
        self.size: int = connection.execute("SELECT families FROM state").fetchone()[0]

    @cached_property
    def postings(self) -> Postings:
        return Postings(self._connection)

    @cached_property
    def glossary(self) -> Glossary:
        return stored_glossary(self._connection)

    def unreadable(self) -> list[Skipped]:
        rows = self._connection.execute("SELECT path, why FROM files WHERE why IS NOT NULL AND unreadable = 1")
        return sorted(map(Skipped._make, [*rows, *self._listing.unreadable.items()]))

    def skipped(self) -> list[Skipped]:
        """Give every file that was passed over, the unreadable ones included."""
        rows = self._connection.execute("SELECT path, why FROM files WHERE why IS NOT NULL AND unreadable = 0")
        return sorted([*map(Skipped._make, [*rows, *self._listing.skipped.items()]), *self.unreadable()])

    def ids(self) -> list[int]:
        """Give one id for each decision, in the order of their paths. Of twins, the plainest name stands."""
        rows = self._connection.execute(
            "SELECT family, path, line, id FROM records ORDER BY length(path) DESC, path DESC"
        )
        return [id_ for _, _, id_ in sorted({family: rest for family, *rest in rows}.values())]

    def places(self, ids: Sequence[int]) -> dict[int, tuple[str, int, str]]:
        """Give the path, line and family of some records."""
        rows = select_in(self._connection, "SELECT id, path, line, family FROM records WHERE id IN ({})", ids)
        return {id_: (path, line, family) for id_, path, line, family in rows}

    def in_files(self, paths: Sequence[str]) -> list[int]:
        return self._in_order(
            {id_ for (id_,) in select_in(self._connection, "SELECT id FROM records WHERE path IN ({})", paths)}
        )

    def documents(self, ids: Sequence[int]) -> dict[int, tuple[Document, str]]:
        """Give the document and the whole text as a phrase, for some records."""
        missing = [id_ for id_ in ids if id_ not in self._documents]
        rows = select_in(self._connection, "SELECT id, document, phrase FROM contents WHERE id IN ({})", missing)
        self._documents |= {id_: (load_document(document), phrase) for id_, document, phrase in rows}
        return {id_: self._documents[id_] for id_ in ids}

    def as_written(self, id_: int) -> Record:
        """Give a record as its own file has it, knowing nothing of the others."""
        if id_ not in self._written:
            row = self._connection.execute("SELECT record FROM contents WHERE id = ?", (id_,)).fetchone()
            self._written[id_] = load_record(row[0])
        return self._written[id_]

    def record(self, id_: int) -> Record:
        """Give a record with its successors and twins, and the status that follows from them."""
        record = self.as_written(id_)
        twins = [self.as_written(each) for each in self.family(id_) if each != id_]
        successors = [self.as_written(each) for each in self.successors(id_)]
        status = next((each.status for each in (record, *twins) if each.status != "unknown"), record.status)
        if status in _LIVE and any(each.status not in _NEVER_TOOK_EFFECT for each in successors):
            status = "superseded"
        return record._replace(
            status=status,
            superseded_by=tuple(each.path for each in successors),
            translations=tuple(each.path for each in twins),
        )

    def family(self, id_: int) -> list[int]:
        """Give a record and its translations, the plainest name first."""
        query = (
            "SELECT id FROM records WHERE family = (SELECT family FROM records WHERE id = ?)"
            " ORDER BY length(path), path, line"
        )
        return [each for (each,) in self._connection.execute(query, (id_,))]

    def named(self, keys: Sequence[str]) -> list[int]:
        """Give the decisions that answer to the first key that any answers to."""
        for key in keys:
            rows = self._connection.execute("SELECT record FROM keys WHERE kind = 'name' AND key = ?", (key,))
            if found := {self.family(id_)[0] for (id_,) in rows.fetchall()}:
                return self._in_order(found)
        return []

    def resolve(self, link: Link, source: int) -> int | None:
        """Find a link's target. Where logs share a number, the nearest one is meant; a tie resolves nothing."""
        found = self.named(link.keys)
        if len(found) > 1:
            here = self.as_written(source).path
            found = [id_ for id_ in found if id_ not in self.family(source)]
            nearness = [len(os.path.commonpath([here, self.as_written(id_).path])) for id_ in found]
            found = [id_ for id_, each in zip(found, nearness, strict=True) if each == max(nearness)]
        return found[0] if len(found) == 1 else None

    def successors(self, id_: int) -> list[int]:
        """Give the records that replace this one, whichever side says so."""
        family = self.family(id_)
        stated = {
            self.resolve(link, member)
            for member in family
            for link in self.as_written(member).links
            if link.kind == "superseded_by"
        }
        claimed = {
            each
            for each in self._pointing_at(family, "supersedes")
            if self.as_written(each).status not in _NEVER_TOOK_EFFECT
        }
        return self._in_order({each for each in stated | claimed if each is not None and each not in family})

    def lineage(self, id_: int) -> list[int]:
        """Give the successors, theirs and so on, each once, nearest first."""
        found = [self.family(id_)[0]]
        seen = set(found)
        for each in found:
            fresh = [successor for successor in self.successors(each) if successor not in seen]
            seen.update(fresh)
            found += fresh
        return found[1:]

    def cited_by(self, id_: int) -> list[int]:
        """Give the later records that refer to this one."""
        family = self.family(id_)
        record = self.as_written(id_)
        return self._in_order(
            {each for each in self._pointing_at(family, "cites") if is_later(self.as_written(each), record)}
        )

    def scopes(self) -> list[tuple[int, str]]:
        """Give each glob that a record governs."""
        return self._connection.execute("SELECT record, key FROM keys WHERE kind = 'scope'").fetchall()

    def _pointing_at(self, family: list[int], kind: LinkKind) -> set[int]:
        if (family[0], kind) not in self._pointers:
            self._pointers[family[0], kind] = self._find_pointing_at(family, kind)
        return self._pointers[family[0], kind]

    def _find_pointing_at(self, family: list[int], kind: LinkKind) -> set[int]:
        query = (
            "SELECT DISTINCT link.record FROM keys name CROSS JOIN keys link ON link.kind = ? AND link.key = name.key"
            " WHERE name.record = ? AND name.kind = 'name'"
        )
        found = set()
        for member in family:
            names = {
                key
                for (key,) in self._connection.execute(
                    "SELECT key FROM keys WHERE record = ? AND kind = 'name'", (member,)
                )
            }
            for (source,) in self._connection.execute(query, (kind, member)).fetchall():
                links = [
                    link
                    for link in self.as_written(source).links
                    if link.kind == kind and names.intersection(link.keys)
                ]
                if source not in family and any(self.resolve(link, source) == family[0] for link in links):
                    found.add(self.family(source)[0])
        return found

    def _in_order(self, ids: set[int]) -> list[int]:
        return sorted(ids, key=self.places(list(ids)).__getitem__) if len(ids) > 1 else list(ids)


def is_later(one: Record, other: Record) -> bool:
    if one.date and other.date and one.date != other.date:
        return one.date > other.date
    numbers = [[int(number) for number in re.findall(r"\d{1,18}", each.id)] for each in (one, other)]
    return numbers[0] >= numbers[1]
