"""Ids that are used twice, and files that the search cannot see."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence

from adrscout.discover.naming import id_key, parse_file_name
from adrscout.index.catalog import Catalog
from adrscout.model import Record
from adrscout.system.paths import Paths
from adrscout.upkeep.lint.problem import Problem

_OTHER_DOCUMENTS = (".txt", ".text", ".mkd", ".mdown", ".org", ".textile", ".doc", ".docx", ".odt", ".rtf")


def duplicate_ids(records: Sequence[Record], logs: Sequence[str], paths: Paths) -> Iterator[Problem]:
    """Each folder numbers its own records, as in a monorepo; but folders named for a status share one series."""
    sizes = Counter(record.path for record in records)
    first: dict[tuple[str, str], Record] = {}
    for record in records:
        folder = os.path.dirname(record.path)
        if parse_file_name(record.path).is_folder_file:
            folder = os.path.dirname(folder)
        if any(claim.source == "folder" for claim in record.status_claims):
            folder = next((log for log in logs if f"{folder}/".startswith(f"{log}/".lstrip("/"))), folder)
        if sizes[record.path] > 1:  # beside a file for each record, a file with many is a summary of them
            folder = record.path
        earlier = first.setdefault((folder, id_key(record.id)), record)
        if earlier is not record and any(map(str.isdigit, record.id)):
            message = f"the id {record.id} is also used by {paths.shown(earlier.path)}:{earlier.line}"
            yield Problem(record.path, record.line, "error", "duplicate-id", message)


def unread_files(catalog: Catalog) -> Iterator[Problem]:
    unreadable = set(catalog.unreadable())
    for skipped in catalog.skipped():
        path, why = skipped
        is_numbered = parse_file_name(path).id is not None
        if skipped in unreadable:
            yield Problem(path, 1, "error", "unreadable", f"could not be read: {why}")
        elif is_numbered and (why == "empty" or path.lower().endswith(_OTHER_DOCUMENTS)):
            yield Problem(path, 1, "warning", "unreadable", f"named like a record, but {why}")
