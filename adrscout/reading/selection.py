"""Telling records from the templates, indexes and notes that sit among them."""

import os
import re
from collections import Counter
from functools import cache

from adrscout.discover.naming import FileName, id_key, parse_date, parse_file_name, split_heading
from adrscout.discover.places import is_log_name, lists_rejections
from adrscout.markup.outline import Section
from adrscout.reading.parts import OPTION_ROLES, Part, find_parts, with_role
from adrscout.text.prose import fold
from adrscout.text.vocabulary import Vocabulary, in_any_language

_PLACEHOLDER_ID = re.compile(r"(?:adr[-_ ]?|rfc[-_ ]?)?(?:n{3,}|x{3,}|yyyy-?mm-?dd)\b")
_ABOUT_OTHER_RECORDS = re.compile(r"summary|overview|updates?\b|\btoc\b")

# In these patterns, `<key>` stands for that key of the `[files]` tables.
_FILLER = r"(?><filler>(?![a-zà-ÿ])|<filler>|[\W_\d])*"
"""Languages share words, so each is matched once only, and whole if it can be. Otherwise backtracking explodes."""
_ONLY_TEMPLATE = f"{_FILLER}<template>{_FILLER}"
_ONLY_INDEX = f"{_FILLER}<index>{_FILLER}"
A_NOTE = "no number, status or decision"
"""Why a file that is neither an index nor a template is no record."""
_TEMPLATE_AFFIX = "(?:m?adr.)?<template>[-_].*|.*<template>"
_TEMPLATE_FOLDER = r"(?:\w*[._-])?<template>"
_PLACEHOLDER = r"[{\[<].*<title>.*[}\]>]|\{\{.*\}\}|\$\{.*\}|<%.*%>|<title>"
_ONLY_TITLE = f"{_FILLER}<title>{_FILLER}"
_SLOTS = r"(?:adr|[^\w{\[<%$]|\d)*+(?:(?:\{[^{}]*\}|\[[^][]*\]|<[^<>]*>|%\w+%|\$\w+)[ .:-]*)+|[〇○◯]{2}.*"
"""A title that is nothing but slots to fill in, such as `ADR {number}: {name}`."""
_PLACEHOLDER_ENTRY = r"(?:adr\W?)?(?:n+|x+)\W+<title>"


@cache
def _compiled(source: str) -> re.Pattern[str]:
    """A file's name need not be in the language of its text, so the words of every language apply."""
    return re.compile(re.sub(r"<([a-z]+)>", lambda key: in_any_language("files", key[1]), source))


def _fits(source: str, text: str) -> bool:
    return _compiled(source).fullmatch(fold(text)) is not None


def template_reason(name: FileName, folder: str, title: str) -> str | None:
    """A record about templates is no template: the name must say nothing else, and a numbered file must be blank."""
    slug, heading = fold(name.slug), fold(title)
    is_numbered = _is_numbered(name)
    is_only_template = _fits(_ONLY_TEMPLATE, slug) or _fits(_ONLY_TEMPLATE, heading)
    is_about_templates = is_numbered and "templates" in f"{slug} {heading}"
    has_template_affix = _fits(_TEMPLATE_AFFIX, slug) and "use" not in slug
    has_blank_title = _PLACEHOLDER_ID.match(heading) or _fits(_SLOTS, heading) or _fits(_ONLY_TITLE, heading)
    if (
        (is_only_template and not is_about_templates)
        or _fits(_PLACEHOLDER, heading)
        or _PLACEHOLDER_ID.match(slug)
        or (not is_numbered and (has_template_affix or has_blank_title))
        or any(_fits(_TEMPLATE_FOLDER, each) for each in folder.split(os.sep))
    ):
        return "a template"
    return None


def _is_numbered(name: FileName) -> bool:
    """Number zero is where logs keep their template or their index."""
    return re.search("[1-9]", name.id or "") is not None


def other_reason(name: FileName, folder: str, parts: list[Part], has_status: bool, is_empty: bool) -> str | None:
    """Say why a file is no record. A numbered file is one, unless it is an index; any other must show a decision."""
    if is_empty:
        return "empty"
    has_decision = bool(with_role(parts, "decision", *OPTION_ROLES[:3]))
    if name.is_folder_file and not (folder and name.id):
        if not (folder and with_role(parts, "decision") and with_role(parts, "context", "status")):
            return "an index"
    elif _is_named_as_index(name) and not (has_decision and (has_status or _is_numbered(name))):
        return "an index"
    elif not (_is_numbered(name) or has_status or has_decision):
        return "an index" if name.id else A_NOTE
    return None


def _is_named_as_index(name: FileName) -> bool:
    """At number zero, the last word is enough."""
    is_number_zero = name.id is not None and not _is_numbered(name)
    return _fits(_ONLY_INDEX, name.slug) or (is_number_zero and _fits(".*<index>", name.slug))


def split_log(document: Section, name: FileName, vocabulary: Vocabulary) -> list[Section]:
    """Give the decisions of a file that holds many, or nothing for any other file."""
    if name.id or _ABOUT_OTHER_RECORDS.search(fold(name.stem)):
        return []
    sections = [section for section in document.walk() if section.heading.depth and _may_be_entry(section, vocabulary)]
    sure = [section for section in sections if _is_entry(section, vocabulary)]
    if lists_rejections(name.stem):
        sure = [section for section in sections if section.blocks and section is not _title_of(document)]
    depths = Counter(section.heading.depth for section in sure)
    depth = max(depths, key=lambda each: (depths[each], each), default=0)
    entries = [section for section in sure if section.heading.depth == depth]
    if not entries or (len(entries) == 1 and not _can_stand_alone(entries[0], name)):
        return []
    if _are_options_of_one_record(document, entries, name, vocabulary):
        return []
    if sum(map(_points_at_own_file, entries)) * 2 > len(entries):
        return []
    # Once the file is known to be a log, an entry needs less proof: one that is written loosely must not be lost.
    known = set(entries)
    peers = (section for section in sections if section.heading.depth == depth)
    return [section for section in peers if section in known or _is_loose_entry(section, vocabulary)]


def _title_of(document: Section) -> Section | None:
    return document.children[0] if len(document.children) == 1 else None


def _can_stand_alone(entry: Section, name: FileName) -> bool:
    """Tell a log that has only one entry so far from a single record."""
    is_called_a_log = is_log_name(name.stem) or lists_rejections(name.stem)
    return entry.heading.depth > 1 and (is_called_a_log or bool(re.match(r"\W*ADR\W?\d", entry.heading.text)))


def _may_be_entry(section: Section, vocabulary: Vocabulary) -> bool:
    title = split_heading(section.heading.text)[1]
    is_blank = _PLACEHOLDER_ID.match(fold(title)) or _fits(_PLACEHOLDER_ENTRY, title)
    return not (vocabulary.role(title) or is_blank or _fits(_ONLY_TEMPLATE, title))


def _own_roles(section: Section, vocabulary: Vocabulary) -> set[str]:
    return {part.role for part in find_parts([], section, vocabulary) if part.parent is section}


def _is_entry(section: Section, vocabulary: Vocabulary) -> bool:
    id_ = split_heading(section.heading.text)[0]
    if id_ and ("ADR" in id_ or id_.startswith(("DR", "DEC"))):
        return bool(section.blocks or section.children)
    roles = _own_roles(section, vocabulary)
    if "decision" in roles:
        return bool(id_) or len(roles) > 1
    has_reason = not roles.isdisjoint({"reasons", "why_not", "instead", "rejected", "alternatives"})
    return "status" in roles or (has_reason and len(roles) > 1)


def _is_loose_entry(section: Section, vocabulary: Vocabulary) -> bool:
    has_id = split_heading(section.heading.text)[0] or parse_date(section.heading.text)
    return bool(section.blocks or section.children) and bool(has_id or _own_roles(section, vocabulary))


def _are_options_of_one_record(
    document: Section, entries: list[Section], name: FileName, vocabulary: Vocabulary
) -> bool:
    """Options often carry a "Decision:" or "Status:" line each, but they stand under one record's heading."""
    holder = next(section for section in document.walk() if entries[0] in section.children)
    if holder.heading.depth > 1 and vocabulary.role(holder.heading.text) in OPTION_ROLES:
        return set(entries) <= set(holder.children)
    first_line = entries[0].heading.line
    statuses = with_role(find_parts([], document, vocabulary), "status")
    has_own_status = any(part.section.heading.line < first_line for part in statuses)
    is_dated_or_named = any("ADR" in entry.heading.text or "date" in _own_roles(entry, vocabulary) for entry in entries)
    return has_own_status and not is_dated_or_named and not is_log_name(name.stem)


def _points_at_own_file(entry: Section) -> bool:
    """An index gives each record a heading too, and links it to its file."""
    id_ = split_heading(entry.heading.text)[0]
    targets = (parse_file_name(target).id for block in (entry.heading, *entry.blocks) for _, target in block.links)
    return any(target and (not id_ or id_key(target) == id_key(id_)) for target in targets)
