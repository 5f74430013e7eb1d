"""The index's tables. Paths in them are relative to the root, so an index holds good in another worktree."""

BLOCK_SIZE = 2048
"""Postings are kept in blocks of record ids, so that an edit rewrites little however large the log is."""
LENGTHS = ""
"""The term whose postings hold each record's length."""
SEPARATOR = "\0"
"""Stands between tags, and between terms, in one column."""

TABLES = (
    "CREATE TABLE state (place TEXT, families INTEGER, is_linked INTEGER, revision TEXT)",
    # The signature of the files that the index was last seen to match, if any.
    "CREATE TABLE listing (signature TEXT)",
    "CREATE TABLE files (path TEXT PRIMARY KEY, stamp INT, digest BLOB, why TEXT, unreadable INT) WITHOUT ROWID",
    "CREATE INDEX files_passed_over ON files (unreadable) WHERE why IS NOT NULL",
    # Enough of each record for one line of a listing. `label` is the record's own id.
    "CREATE TABLE records (id INTEGER PRIMARY KEY, path TEXT, line INTEGER, family TEXT,"
    " label TEXT, title TEXT, date TEXT, tags TEXT)",
    "CREATE INDEX records_by_path ON records (path)",
    "CREATE TABLE contents (id INTEGER PRIMARY KEY, record BLOB, document TEXT, phrase TEXT)",
    # What `check` never reads: the record's lines, and the terms whose postings name it.
    "CREATE TABLE texts (id INTEGER PRIMARY KEY, text BLOB, terms BLOB)",
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, entry TEXT)",
    "CREATE TABLE ties (id INTEGER PRIMARY KEY, status TEXT, ties TEXT)",
    "CREATE TABLE postings (block INTEGER, term TEXT, ids BLOB, counts BLOB, UNIQUE (block, term))",
    # kind is "name" for a key that the record answers to, or "scope" for a key of a path that it governs.
    "CREATE TABLE keys (record INTEGER, kind TEXT, key TEXT, PRIMARY KEY (record, kind, key)) WITHOUT ROWID",
    "CREATE INDEX keys_by_key ON keys (kind, key)",
    "CREATE TABLE glossary (first TEXT, rest TEXT, concept TEXT, PRIMARY KEY (first, rest, concept)) WITHOUT ROWID",
)
