"""Telling records from the templates, indexes and notes that sit among them."""

import os
import re
from collections import Counter

from adrscout.discover.naming import FileName, id_key, parse_file_name, split_heading
from adrscout.markup.outline import Section
from adrscout.reading.parts import OPTION_ROLES, Part, find_parts, with_role
from adrscout.text.prose import fold
from adrscout.text.vocabulary import Vocabulary

_TEMPLATE = r"(?:templates?|テンプレート|雛形|ひな形|ひな型)"
_TEMPLATE_FILLER = (
    r"(?:m?adr|architecture|architectural|decision|record|full|minimal|bare|short|long|sample|の|[\W_\d])*"
)
_ONLY_TEMPLATE = re.compile(f"{_TEMPLATE_FILLER}{_TEMPLATE}{_TEMPLATE_FILLER}")
_PLACEHOLDER = re.compile(r"[{\[<].*(?:title|タイトル).*[}\]>]|(?:short )?title|タイトル")
_PLACEHOLDER_ID = re.compile(r"(?:adr[-_ ]?)?(?:n{3,}|x{3,}|yyyy-?mm-?dd)\b")

_ABOUT_OTHER_RECORDS = re.compile(r"summary|overview|updates?\b|\btoc\b")


def template_reason(name: FileName, folder: str, title: str) -> str | None:
    """A record about templates is no template: the name must say nothing else, or have no number."""
    slug = fold(name.slug)
    if (
        _ONLY_TEMPLATE.fullmatch(slug)
        or _ONLY_TEMPLATE.fullmatch(fold(title))
        or _PLACEHOLDER.fullmatch(fold(title))
        or _PLACEHOLDER_ID.match(slug)
        or (name.id is None and re.search(f"^(?:m?adr.)?{_TEMPLATE}[-_]|{_TEMPLATE}$", slug) and "use" not in slug)
        or any(re.fullmatch(f"[._]?{_TEMPLATE}", fold(each)) for each in folder.split(os.sep))
    ):
        return "a template"
    return None


def other_reason(name: FileName, folder: str, parts: list[Part], has_status: bool, is_empty: bool) -> str | None:
    """Say why a file is no record. A numbered file is one; any other must show a status or a decision."""
    if is_empty:
        return "empty"
    if name.is_folder_file and not (folder and name.id):
        if not (folder and with_role(parts, "decision") and with_role(parts, "context", "status")):
            return "an index"
    elif name.id is None and not has_status and not with_role(parts, "decision", *OPTION_ROLES[:3]):
        return "no number, status or decision"
    return None


def split_log(document: Section, name: FileName, vocabulary: Vocabulary) -> list[Section]:
    """Give the decisions of a file that holds many, or nothing for any other file."""
    if name.id or _ABOUT_OTHER_RECORDS.search(fold(name.stem)):
        return []
    entries = [section for section in document.walk() if section.heading.depth and _is_entry(section, vocabulary)]
    depths = Counter(section.heading.depth for section in entries)
    depth = max(depths, key=lambda each: (depths[each], each), default=0)
    entries = [section for section in entries if section.heading.depth == depth]
    if len(entries) == 1 and not (depth > 1 and re.match(r"\W*ADR\W?\d", entries[0].heading.text)):
        return []
    return [] if sum(map(_points_at_own_file, entries)) * 2 > len(entries) else entries


def _is_entry(section: Section, vocabulary: Vocabulary) -> bool:
    id_, title = split_heading(section.heading.text)
    if vocabulary.role(title) or _PLACEHOLDER_ID.match(fold(title)) or _ONLY_TEMPLATE.fullmatch(fold(title)):
        return False
    if id_ and id_.startswith(("ADR", "DR", "DEC")):
        return bool(section.blocks or section.children)
    roles = {part.role for part in find_parts([], section, vocabulary) if part.parent is section}
    return ("decision" in roles and (bool(id_) or len(roles) > 1)) or {"status", "date"} <= roles


def _points_at_own_file(entry: Section) -> bool:
    """An index gives each record a heading too, and links it to its file."""
    id_ = split_heading(entry.heading.text)[0]
    targets = (parse_file_name(target).id for block in (entry.heading, *entry.blocks) for _, target in block.links)
    return any(target and (not id_ or id_key(target) == id_key(id_)) for target in targets)
