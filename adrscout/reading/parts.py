"""The labelled parts of a record, whether written as a heading, a `Label: value` line or a table cell."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from adrscout.discover.naming import parse_date
from adrscout.markup.outline import Block, Field, Section
from adrscout.reading.labels import split_fields, split_label
from adrscout.reading.options.marks import looks_like_option
from adrscout.reading.phrases import compiled
from adrscout.text.vocabulary import Vocabulary

OPTION_ROLES = ("rejected", "alternatives", "options", "comparison", "deferred")
_ONE_LINE_ROLES = ("status", "date", "title", "superseded_by", "supersedes")
_VERDICT_LINE = r"(?i)(?:<verdict_label>\W{1,3})?<bare_verdict>(?:[:：]| <because>) ?\S|<rejects_the_above>"


class Part(NamedTuple):
    role: str
    section: Section
    """The label as a heading, with what follows it."""
    value: Block | None
    """What follows the label in the same block."""
    parent: Section | None
    """The section that holds it; None for front matter."""

    def content(self) -> list[Block]:
        return ([self.value] if self.value else []) + self.section.content()


def find_parts(fields: list[Field], body: Section, vocabulary: Vocabulary) -> list[Part]:
    """Give the parts in reading order, front matter first."""
    parts = [
        Part(role, Section(Block("heading", field.line, field.name)), Block("paragraph", field.line, field.value), None)
        for field in fields
        if field.value and (role := vocabulary.role(field.name))
    ]
    return parts + list(_parts_in(body, vocabulary, None))


def _parts_in(section: Section, vocabulary: Vocabulary, role: str | None) -> Iterator[Part]:
    among_options = role in OPTION_ROLES
    for part in _labelled_blocks(section, vocabulary):
        # Among options, "Reason:" or "Rejected:" speaks of one option, not of the record.
        if not among_options or (part.role in OPTION_ROLES and part.value is None):
            yield part
    for child in section.children:
        own, value = vocabulary.role(child.heading.text), None
        if not own and (split := split_label(child.heading, vocabulary)):
            own, value = split
        if value and own in OPTION_ROLES and looks_like_option(child.heading.text):
            continue
        if own and (not among_options or own in (*OPTION_ROLES, "decision", "revisit")):
            yield Part(own, child, value, section)
            yield from _parts_in(child, vocabulary, own)
        elif not among_options and not names_an_option(child, vocabulary):
            yield from _parts_in(child, vocabulary, None)


def _labelled_blocks(section: Section, vocabulary: Vocabulary) -> Iterator[Part]:
    blocks = [piece for block in section.blocks for piece in split_fields(block, vocabulary)]
    labels = [split_label(block, vocabulary) for block in blocks]
    options_end = 0
    for index, block in enumerate(blocks):
        if index < options_end:  # a label among options speaks of one option
            continue
        if block.kind == "header":
            yield from _columns(blocks, index, section, vocabulary)
        if split := labels[index]:
            role, value = split
            end = index + 1
            while end < len(blocks) and _belongs(blocks[end], block, value is None, labels[end] is not None):
                end += 1
            options_end = end if role in OPTION_ROLES else 0
            heading = Block("heading", block.line, block.lead or block.text[:60])
            yield Part(role, Section(heading, blocks[index + 1 : end]), value, section)


def _belongs(block: Block, label: Block, stands_alone: bool, is_label: bool) -> bool:
    """A label owns what is indented under it; one that stands alone owns the text up to the next label too."""
    if label.kind == "item":
        return block.depth > label.depth or (block.depth == label.depth and block.kind != "item")
    return stands_alone and (not is_label or block.depth > label.depth + 1)


def _columns(blocks: list[Block], index: int, section: Section, vocabulary: Vocabulary) -> Iterator[Part]:
    """Read a table whose header holds the labels. Where the rows are a history, the latest one counts."""
    labels = blocks[index].cells
    roles = [vocabulary.role(label) for label in labels]
    following = (blocks[position] for position in range(index + 1, len(blocks)))
    rows = list(takewhile(lambda block: block.kind == "row", following))
    is_history = "status" in roles[:3] and "date" in roles[:2]
    is_form = len(rows) == 1 and ("status" in roles or sum(map(bool, roles)) > 1)
    if not rows or not (is_history or is_form):
        return
    row = max(reversed(rows), key=lambda each: parse_date(each.text) or "")
    for role, label, cell in zip(roles, labels, row.cells, strict=False):
        if role and cell and (role in _ONE_LINE_ROLES or "decision" in roles):
            value = row._replace(kind="paragraph", text=cell, cells=())
            yield Part(role, Section(Block("heading", row.line, label)), value, section)


def names_an_option(section: Section, vocabulary: Vocabulary) -> bool:
    """Tell whether a section is about one option, by its heading or by a "Rejected: …" line under it."""
    if looks_like_option(section.heading.text):
        return True
    paragraphs = (block.text for block in section.blocks if block.kind == "paragraph")
    verdicts = map(compiled(_VERDICT_LINE).match, paragraphs)
    return any(verdicts) and not section.children and vocabulary.role(section.heading.text) is None


def with_role(parts: list[Part], *roles: str) -> list[Part]:
    return [part for part in parts if part.role in roles]
