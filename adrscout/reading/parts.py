"""The labelled parts of a record, whether written as a heading, a `Label: value` line or a table cell."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from adrscout.discover.naming import parse_date
from adrscout.markup.outline import Block, Field, Section
from adrscout.reading.options.marks import looks_like_option
from adrscout.reading.phrases import compiled, is_only
from adrscout.text.prose import fold
from adrscout.text.vocabulary import Vocabulary

OPTION_ROLES = ("rejected", "alternatives", "options", "comparison", "deferred")
_ONE_LINE_ROLES = ("status", "date", "title", "superseded_by", "supersedes")
_LABEL = re.compile(r"([^:：\n]{1,60})[:：]|【([^】\n]{1,30})】")
_LABEL_SIGN = re.compile("[:：【]")
_LOOSE_METADATA = r"(?i)(<loose_label>)(\s[-–—]\s|\s)"
_NEXT_FIELD = (
    r"(?<=\d)\s+(?=(?i:<loose_label>)[:：])|"
    r"\s[·|/]\s(?=[^:：·|]{1,25}[:：])|\n|(?<=[.。])\s?(?=[^\s:：.。][^:：.。\n]{1,30}[:：])"
)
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
        if not own and (split := _split_label(child.heading, vocabulary)):
            own, value = split
        if value and own in OPTION_ROLES and looks_like_option(child.heading.text):
            continue
        if own and (not among_options or own in (*OPTION_ROLES, "decision", "revisit")):
            yield Part(own, child, value, section)
            yield from _parts_in(child, vocabulary, own)
        elif not among_options and not names_an_option(child, vocabulary):
            yield from _parts_in(child, vocabulary, None)


def _labelled_blocks(section: Section, vocabulary: Vocabulary) -> Iterator[Part]:
    blocks = [piece for block in section.blocks for piece in _split_fields(block, vocabulary)]
    labels = [_split_label(block, vocabulary) for block in blocks]
    options_end = 0
    for index, block in enumerate(blocks):
        if index < options_end:  # a label among options speaks of one option
            continue
        if block.kind == "header":
            yield from _columns(blocks, index, section, vocabulary)
        if split := labels[index]:
            role, value = split
            end = index + 1
            while end < len(blocks) and _belongs(blocks[end], block, value is None and not labels[end], value):
                end += 1
            options_end = end if role in OPTION_ROLES else 0
            heading = Block("heading", block.line, block.lead or block.text[:60])
            yield Part(role, Section(heading, blocks[index + 1 : end]), value, section)


def _belongs(block: Block, label: Block, may_follow: bool, value: Block | None) -> bool:
    """A label owns what is indented under it; one that stands alone owns the text up to the next label too."""
    if label.kind == "item":
        return block.depth > label.depth or (block.depth == label.depth and block.kind != "item")
    return may_follow or (value is None and block.depth > label.depth + 1)


def _split_fields(block: Block, vocabulary: Vocabulary) -> Iterator[Block]:
    """Separate fields that share one paragraph."""
    start, line = 0, block.line
    if block.kind in ("paragraph", "item") and _LABEL_SIGN.search(block.text):
        for gap in compiled(_NEXT_FIELD).finditer(block.text):
            if _opens_a_field(block, gap, vocabulary):
                yield block._replace(text=block.text[start : gap.start()], line=line, lead="" if start else block.lead)
                line += block.text.count("\n", start, gap.end())
                start = gap.end()
    yield block._replace(text=block.text[start:], line=line, lead="") if start else block


def _opens_a_field(block: Block, gap: re.Match[str], vocabulary: Vocabulary) -> bool:
    label = _LABEL.match(block.text, gap.end())
    role = vocabulary.role(label[1] or label[2]) if label else None
    if not label or not role:
        return False
    if role == "rejected" and label[0][0].islower() and block.text[0].isupper():
        return False  # a sentence that wrapped there
    if is_only("bare_verdict", label[1] or label[2]) and (block.kind == "item" or block.lead):
        # In "Kafka. Rejected: too heavy", the verdict is on the block's own subject.
        return _split_label(block, vocabulary) is not None
    return len(gap[0]) > 1 or gap[0] == "\n" or role in ("rejected", "alternatives", "status")


def _split_label(block: Block, vocabulary: Vocabulary) -> tuple[str, Block | None] | None:
    if block.kind == "code":
        return None
    if block.cells:
        role = vocabulary.role(block.cells[0]) if len(block.cells) == 2 else None
        # A header is a row of labels, unless the table has no header of its own and opens with the status.
        if not role or (block.kind == "header" and not (role == "status" and vocabulary.status(fold(block.cells[1])))):
            return None
        return role, block._replace(kind="paragraph", text=block.cells[1], cells=())
    role, end = next(((role, end) for text, end in _possible_labels(block) if (role := vocabulary.role(text))), ("", 0))
    if not role:
        return None
    text = block.text[end:].lstrip()
    line = block.line_at(len(block.text) - len(text))
    return role, block._replace(kind="paragraph", text=text, line=line, lead="") if text else None


def _possible_labels(block: Block) -> Iterator[tuple[str, int]]:
    """Give each opening that may be a label, with where its value starts."""
    if label := _LABEL.match(block.text):
        yield label[1] or label[2], label.end()
    if block.lead and (block.lead == block.text or block.lead.endswith((".", ":", "：", "。"))):
        yield block.lead, len(block.lead)
    if (loose := compiled(_LOOSE_METADATA).match(block.text)) and (loose[2].strip() or loose[1] == block.lead):
        yield loose[1], loose.end()
    if block.kind == "paragraph" and block.text.replace(" ", "").isalpha() and len(block.text.split()) <= 2:
        yield block.text, len(block.text)  # a heading with no markup


def _columns(blocks: list[Block], index: int, section: Section, vocabulary: Vocabulary) -> Iterator[Part]:
    """Read a table whose header holds the labels. Where the rows are a history, the latest one counts."""
    roles = [vocabulary.role(cell) for cell in blocks[index].cells]
    end = index + 1
    while end < len(blocks) and blocks[end].kind == "row":
        end += 1
    is_history = "status" in roles[:3] and "date" in roles[:2]
    if end > index + 1 and (is_history or (end == index + 2 and ("status" in roles or sum(map(bool, roles)) > 1))):
        row = max(reversed(blocks[index + 1 : end]), key=lambda each: parse_date(each.text) or "")
        for role, label, cell in zip(roles, blocks[index].cells, row.cells, strict=False):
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
