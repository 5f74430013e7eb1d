"""A memo's whole text, proved against the reader before anything is written."""

import os
import re
from typing import NamedTuple
from urllib.parse import quote

from adrscout.discover.naming import split_heading
from adrscout.errors import AdrscoutError
from adrscout.model import Record
from adrscout.reading.reader import read_records
from adrscout.text.prose import shorten
from adrscout.text.vocabulary import Vocabulary
from adrscout.upkeep.new.memo import Language, Memo, escape, label, memo_fields


class Heading(NamedTuple):
    """What stands above a memo's own fields."""

    id: str
    date: str
    supersedes: list[str]
    depth: int
    as_front_matter: bool


def memo_text(memo: Memo, heading: Heading, language: Language) -> str:
    name = f"{heading.id}." if heading.id.isdigit() else f"{heading.id.upper()}:"
    if not split_heading(f"{name} x")[0]:  # with no id before it, a title such as "ES 2020 only" would be read as one
        name = "ADR:" if split_heading(memo.title)[1] != memo.title else ""
    title = " ".join(filter(None, ["#" * heading.depth, name, escape(memo.title)]))
    if heading.as_front_matter:
        top = ["---", f"status: {memo.status}", f"date: {heading.date}", "---", "", title, ""]
    else:
        stated = {"status": label(memo.status, language), "date": heading.date}
        top = [title, "", *(f"- {label(field, language)}: {value}" for field, value in stated.items())]
    links = [f"- {label('supersedes', language)}: {each}" for each in heading.supersedes]
    return "\n".join([*top, *links, *memo_fields(memo, language), ""])


def reference(source: str, target: Record) -> str:
    """Point at a record from the file at `source`: with a link where there can be one, or else by id."""
    name = f"ADR-{target.id}" if re.fullmatch(r"\d+(?:-\d+)?", target.id) else target.id
    if source == target.path or target.line > 1 or not source.lower().endswith((".md", ".markdown", ".mdx")):
        return name
    return f"[{escape(name)}]({quote(os.path.relpath(target.path, os.path.dirname(source)).replace(os.sep, '/'))})"


def records_in(text: str, path: str, log: str, vocabulary: Vocabulary) -> list[Record]:
    folder = os.path.dirname(path)[len(log) + 1 :]
    readings = read_records(text.lstrip("\ufeff").replace("\r\n", "\n"), path, folder, vocabulary)
    if isinstance(readings, str):
        raise AdrscoutError(f"the memo would not be read as a record ({readings}); reword its title")
    return [reading.record for reading in readings]


def check_meaning(memo: Memo, record: Record) -> None:
    """The reader takes some words as verdicts and labels, wherever they stand."""
    if record.status != memo.status or not memo.title.startswith(record.title.removesuffix("…")):
        raise AdrscoutError(f"the memo would be read as `{record.title}` ({record.status}); reword it")
    read = {option.name: option.outcome for option in record.options}
    for name, outcome in memo.outcomes.items():
        if (found := read.pop(shorten(name.rstrip(" :：,")), "no option")) != outcome:
            raise AdrscoutError(f"`{name}` would be read as {found}, not as {outcome}; reword it or its reason")
