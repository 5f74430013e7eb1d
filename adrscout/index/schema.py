"""The index's tables, and how values are packed into them."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from adrscout.index.document import Claim, Document
from adrscout.model import Link, Option, Record, Statement, StatusClaim

BLOCK_SIZE = 2048
"""Postings are kept in blocks of record ids, so that an edit rewrites little however large the log is."""
LENGTHS = ""
"""The term whose postings hold each record's length."""

TABLES = (
    "CREATE TABLE state (listing BLOB, families INTEGER)",
    "CREATE TABLE files (path TEXT PRIMARY KEY, stamp INT, digest BLOB, why TEXT, unreadable INT) WITHOUT ROWID",
    "CREATE INDEX files_passed_over ON files (unreadable) WHERE why IS NOT NULL",
    "CREATE TABLE records (id INTEGER PRIMARY KEY, path TEXT, line INTEGER, family TEXT)",
    "CREATE INDEX records_by_path ON records (path)",
    "CREATE INDEX records_by_family ON records (family)",
    "CREATE TABLE contents (id INTEGER PRIMARY KEY, document TEXT, record BLOB, phrase TEXT, counts BLOB)",
    "CREATE TABLE postings (block INTEGER, term TEXT, ids BLOB, counts BLOB, UNIQUE (block, term))",
    # kind is "name" for a key that the record answers to, "scope" for a glob that it governs, or a link's kind.
    "CREATE TABLE keys (record INTEGER, kind TEXT, key TEXT, PRIMARY KEY (record, kind, key)) WITHOUT ROWID",
    "CREATE INDEX keys_by_key ON keys (kind, key)",
    "CREATE TABLE glossary (first TEXT, rest TEXT, concept TEXT, PRIMARY KEY (first, rest, concept)) WITHOUT ROWID",
)


def select_in(connection: sqlite3.Connection, query: str, values: Sequence[Any]) -> Iterator[Any]:
    """Run a query whose `{}` stands for a list of values, within SQLite's limit on parameters."""
    for start in range(0, len(values), 900):
        some = values[start : start + 900]
        yield from connection.execute(query.format(",".join("?" * len(some))), some)


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def pack(value: Any) -> bytes:
    return zlib.compress(to_json(value).encode(), 1)


def unpack(packed: bytes) -> Any:
    return json.loads(zlib.decompress(packed))


def load_document(stored: str) -> Document:
    claims, *rest = json.loads(stored)
    return Document([Claim(*claim) for claim in claims], *rest)


def load_record(packed: bytes) -> Record:
    raw = Record(*unpack(packed))

    def options(rows: Any) -> tuple[Option, ...]:
        return tuple(
            Option(name, outcome, line, reason, tuple(revisit)) for name, outcome, line, reason, revisit in rows
        )

    return raw._replace(
        options=options(raw.options),
        refusals=options(raw.refusals),
        revisit_when=tuple(raw.revisit_when),
        aliases=tuple(raw.aliases),
        paths=tuple(raw.paths),
        assumptions=tuple(Statement(*each) for each in raw.assumptions),
        review_by=Statement(*raw.review_by) if raw.review_by else None,
        status_claims=tuple(StatusClaim(*each) for each in raw.status_claims),
        links=tuple(Link(kind, text, tuple(keys), line) for kind, text, keys, line in raw.links),
        superseded_by=(),
        translations=(),
    )
