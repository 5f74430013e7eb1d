"""The table that adrscout keeps between two markers."""

import re
from collections import Counter

from adrscout.errors import AdrscoutError
from adrscout.model import Record
from adrscout.system.paths import display
from adrscout.upkeep.writing.labels import label, script_language
from adrscout.upkeep.writing.records import Family, age, in_language
from adrscout.upkeep.writing.syntax import escape, reference, table_cell

START = "<!-- adrscout:index -->"
END = "<!-- /adrscout:index -->"
_MARKER = re.compile(rf"(?m)^(?:{START}|{END})(?=[ \t\r]*$)")


def has_markers(text: str) -> bool:
    return _MARKER.search(text) is not None


def with_table(text: str, page: str, families: list[Family]) -> str:
    """Bring the table on a page up to date. A page without one gets it at its end."""
    table = _table(page, families)
    markers = list(_MARKER.finditer(text))
    if not markers:
        opening = text.rstrip("\n") or "# Decision records"
        return f"{opening}\n\n{START}\n\n{table}\n\n{END}\n"
    if [marker[0] for marker in markers] != [START, END]:
        raise AdrscoutError(f"{display(page)} must hold {START} and then {END}, once each")
    start, end = markers[0].end(), markers[1].start()
    if _essence(text[start:end]) == _essence(table):
        return text
    return f"{text[:start]}\n\n{table}\n\n{text[end:]}"


def _essence(table: str) -> str:
    """A formatter may pad the cells, and that does not make the table stale."""
    return re.sub(r"\s|(?<=-)-", "", table)


def _table(page: str, families: list[Family]) -> str:
    page_language = page.rsplit(".", 2)[-2]  # as in README.ja.md
    in_order = sorted(families, key=lambda family: age(family[0]))
    records = [in_language(family, page_language) for family in in_order]
    by_path = {each.path: shown for family, shown in zip(in_order, records, strict=True) for each in family}
    [(language, _)] = Counter(script_language(record.title) for record in records).most_common(1)
    rows = [[label(name, language) for name in ("id", "title", "status", "date")], ["---"] * 4]
    rows += [_row(record, page, by_path) for record in records]
    return "\n".join(f"| {' | '.join(map(table_cell, row))} |" for row in rows)


def _row(record: Record, page: str, by_path: dict[str, Record]) -> list[str]:
    status: str = "" if record.status == "unknown" else record.status
    successors = [reference(page, by_path[path]) for path in sorted(record.superseded_by) if path in by_path]
    if status == "superseded" and successors:
        status = f"superseded by {', '.join(successors)}"
    return [reference(page, record), escape(record.title, page), status, record.date or ""]
