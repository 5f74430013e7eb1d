"""What a record is called: its title, its id and its date."""

import re

from adrscout.discover.naming import FileName, id_key, parse_date, split_heading
from adrscout.markup.outline import Field, Section
from adrscout.model import Statement
from adrscout.reading.fields import stated
from adrscout.reading.parts import Part, with_role
from adrscout.text.prose import shorten
from adrscout.text.vocabulary import Vocabulary

_CODE_SPAN = re.compile(r"``?([^`]+)``?")
_GENERIC_HEADING = re.compile(r"(?i)(?:adr|title|architecture|decision|record|[\W\d])*+")


def under_title(document: Section, vocabulary: Vocabulary) -> Section:
    """Put everything under the title heading, if there is one: a banner above it, and stray top headings after it."""
    top = document.children
    if not top:
        return document
    first = next((child for child in top if child.heading.depth == 1), top[0])
    heading = first.heading
    is_only_top = heading.depth == 1 and len(top) == 1 and bool(first.children)
    is_numbered = bool(split_heading(heading.text)[0] and first.children)
    is_placed_as_title = heading.depth == 1 or len(top) == 1 or is_numbered
    if not is_placed_as_title or (vocabulary.role(heading.text) and not is_only_top):
        return document
    position = top.index(first)
    return Section(heading, document.blocks + first.blocks, top[:position] + first.children + top[position + 1 :])


def title_of(fields: list[Field], body: Section, name: FileName, parts: list[Part]) -> tuple[str | None, Statement]:
    """Give the id that stands before the title, and the title."""
    heading_id, heading = split_heading(body.heading.text)
    for text, line in stated(fields, "title")[:1]:
        own_id, own = split_heading(_CODE_SPAN.sub(r"\1", text))
        if not heading.startswith(own):
            return own_id or heading_id, Statement(own, line)
    labelled = [block for part in with_role(parts, "title") for block in part.content()]
    if labelled and _GENERIC_HEADING.fullmatch(heading):
        return heading_id, Statement(split_heading(labelled[0].text)[1], labelled[0].line)
    words = re.sub(r"[-_]+", " ", name.slug).strip() or name.stem
    return heading_id, Statement(heading or words[:1].upper() + words[1:], body.heading.line)


def id_of(fields: list[Field], name: FileName, heading_id: str | None, fallback: str) -> str:
    declared = [text for text, _ in stated(fields, "id") if re.search(r"\d", text)]
    own = name.id
    if own and heading_id and id_key(own) == id_key(heading_id):
        own = max(own, heading_id, key=len)
    return shorten(declared[0] if declared else own or heading_id or fallback)


def date_of(parts: list[Part], name: str) -> str | None:
    """Take the date from its own field, or else from the record's name, or from beside its status."""
    texts = [block.text for part in with_role(parts, "date") for block in part.content()[:1]]
    texts += [name, *(block.text for part in with_role(parts, "status") for block in part.content()[:2])]
    return next(filter(None, map(parse_date, texts)), None)
