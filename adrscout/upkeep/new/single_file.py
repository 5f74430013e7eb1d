"""Adding an entry to a log that is one file."""

import re
from collections.abc import Sequence

from adrscout.model import Record
from adrscout.upkeep.writing.records import age


def with_entry(text: str, entry: str, records: Sequence[Record]) -> tuple[str, int]:
    """Put an entry next to the newest one. Give the whole text, and the entry's first line."""
    lines = text.rstrip("\n").split("\n")
    first = min(records, key=lambda each: each.line)
    last = max(records, key=lambda each: each.line)
    last_words = "\n".join(lines[first.line - 1 : first.end_line]).rstrip().rpartition("\n\n")[2]
    rule = [last_words, ""] if re.fullmatch(r"([-*_])\1{2,}", last_words) else []
    own = entry.rstrip("\n").split("\n")
    if age(first) > age(last):  # the newest comes first
        above, below = lines[: first.line - 1], ["", *rule, *lines[first.line - 1 :]]
    else:
        above, below = [*lines[: last.end_line], "", *rule], lines[last.end_line :]
    return "\n".join([*above, *own, *below, ""]), len(above) + 1
