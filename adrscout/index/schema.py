"""The index's tables."""

BLOCK_SIZE = 2048
"""Postings are kept in blocks of record ids, so that an edit rewrites little however large the log is."""
LENGTHS = ""
"""The term whose postings hold each record's length."""

TABLES = (
    "CREATE TABLE state (listing BLOB, families INTEGER, is_linked INTEGER, revision TEXT)",
    "CREATE TABLE files (path TEXT PRIMARY KEY, stamp INT, digest BLOB, why TEXT, unreadable INT) WITHOUT ROWID",
    "CREATE INDEX files_passed_over ON files (unreadable) WHERE why IS NOT NULL",
    "CREATE TABLE records (id INTEGER PRIMARY KEY, path TEXT, line INTEGER, family TEXT)",
    "CREATE INDEX records_by_path ON records (path)",
    "CREATE TABLE contents (id INTEGER PRIMARY KEY, document TEXT, record BLOB, phrase TEXT, counts BLOB)",
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, entry TEXT)",
    "CREATE TABLE ties (id INTEGER PRIMARY KEY, ties TEXT)",
    "CREATE TABLE postings (block INTEGER, term TEXT, ids BLOB, counts BLOB, UNIQUE (block, term))",
    # kind is "name" for a key that the record answers to, or "scope" for a glob that it governs.
    "CREATE TABLE keys (record INTEGER, kind TEXT, key TEXT, PRIMARY KEY (record, kind, key)) WITHOUT ROWID",
    "CREATE INDEX keys_by_key ON keys (kind, key)",
    "CREATE TABLE glossary (first TEXT, rest TEXT, concept TEXT, PRIMARY KEY (first, rest, concept)) WITHOUT ROWID",
)
