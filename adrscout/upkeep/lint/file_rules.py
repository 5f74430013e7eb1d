"""Ids that are used twice or at odds with the file name, and files that the search cannot see."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from adrscout.discover.keys import series_of
from adrscout.discover.naming import id_key, parse_file_name
from adrscout.index.catalog import Catalog
from adrscout.model import Record
from adrscout.system.paths import Paths
from adrscout.upkeep.lint.problem import Problem
from adrscout.upkeep.lint.subject import Subject

_OTHER_DOCUMENTS = (".txt", ".text", ".mkd", ".mdown", ".org", ".textile", ".doc", ".docx", ".odt", ".rtf")


def duplicate_ids(records: Sequence[Record], logs: Sequence[str], paths: Paths) -> Iterator[Problem]:
    """Each folder numbers its own records, as in a monorepo; but folders named for a status share one series."""
    sizes = Counter(record.path for record in records)
    first: dict[tuple[str, str, str], Record] = {}
    for record in records:
        folder = os.path.dirname(record.path)
        if parse_file_name(record.path).is_folder_file:
            folder = os.path.dirname(folder)
        if any(claim.source == "folder" for claim in record.status_claims):
            folder = next((log for log in logs if f"{folder}/".startswith(f"{log}/".lstrip("/"))), folder)
        if sizes[record.path] > 1:  # beside a file for each record, a file with many is a summary of them
            folder = record.path
        earlier = first.setdefault((folder, series_of(record.path, record.id), id_key(record.id)), record)
        if earlier is not record and any(map(str.isdigit, record.id)):
            message = f"the id {record.id} is also used by {paths.shown(earlier.path)}:{earlier.line}"
            yield Problem(record.path, record.line, "error", "duplicate-id", message)


def mismatched_id(subject: Subject) -> Iterator[Problem]:
    """A record that was copied or renumbered can keep its old number in its heading."""
    record = subject.record
    in_name = parse_file_name(record.path).id
    if not (in_name and record.heading_id) or record.line > 1:
        return
    name_key, heading_key = id_key(in_name), id_key(record.heading_id)
    # A date is no number, and "HTTP 2" or "2030 plan" opens a title.
    is_comparable = re.sub(r"\d+", "0", name_key) == re.sub(r"\d+", "0", heading_key)
    prefix = record.heading_id.rstrip("0123456789-")
    is_year = re.fullmatch(r"(?:19|20)\d\d", record.heading_id)
    is_an_id = not is_year and (prefix == "ADR" or in_name.startswith(prefix))
    if is_comparable and is_an_id and name_key != heading_key:
        digits = record.heading_id.removeprefix(prefix).lstrip("-")
        headings = (n for n, line in enumerate(subject.lines, 1) if digits in line and record.title[:10] in line)
        message = f"the heading says {record.heading_id}, but the file name says {in_name}"
        yield Problem(record.path, next(headings, 1), "warning", "id-mismatch", message)


def unread_files(catalog: Catalog) -> Iterator[Problem]:
    unreadable = set(catalog.unreadable())
    for skipped in catalog.skipped():
        path, why = skipped
        is_numbered = parse_file_name(path).id is not None
        if skipped in unreadable:
            yield Problem(path, 1, "error", "unreadable", f"could not be read: {why}")
        elif is_numbered and (why == "empty" or path.lower().endswith(_OTHER_DOCUMENTS)):
            yield Problem(path, 1, "warning", "unreadable", f"named like a record, but {why}")
