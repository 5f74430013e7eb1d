"""The items of a document: the smallest things that a rewrite can lose."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from adrscout.discover.naming import split_heading
from adrscout.markup.dispatch import read_outline
from adrscout.markup.outline import Block, statements
from adrscout.reading.options.marks import has_named_label
from adrscout.text.language import language_of
from adrscout.text.prose import shorten, unwrap
from adrscout.text.vocabulary import Vocabulary, reading_in
from adrscout.upkeep.guard.loss import Loss, LossKind
from adrscout.upkeep.guard.thinning.metadata import masked_blocks, masked_field
from adrscout.upkeep.guard.thinning.words import Wording, read_wording

_ASIDE = re.compile(r"(?:(?<![A-Za-z0-9_])\(|（)((?:[^()（）]|[(（][^()（）]*[)）])++)[)）]")
_NUMBERING = re.compile(
    r"(?:\d{1,3}(?:[.-]\d{1,3})*[.)．）](?!\d)|[A-Z][.)] |[IVX]+\. |[①-⑳]|[(（]\w[)）]|\[[ xX]\])\s*"
)
_SECTION_NUMBER = re.compile(r"\d{1,2}(?:[.-]\d{1,2})*\s+")
_ROW_NUMBER = re.compile(r"\d{1,4}\.? \| ")
_OPTION_LABEL = re.compile(r"^[^:：]{1,14}[:：]")
_EMPTY_VALUES = ("", "null", "~", "none")


class Item(NamedTuple):
    path: str
    line: int
    kind: LossKind
    text: str
    own: Wording
    """Without its asides, which are items themselves."""
    whole: Wording
    alias: str = ""
    """What a renamed heading or a moved link would have in common with it."""

    def as_loss(self) -> Loss:
        return Loss(self.path, self.line, self.kind, shorten(self.text))


def read_items(text: str, path: str, vocabulary: Vocabulary) -> list[Item]:
    with reading_in(language_of(text)):
        return _items(text, path, vocabulary)


def _items(text: str, path: str, vocabulary: Vocabulary) -> list[Item]:
    fields, blocks = read_outline(text, path)
    items = []
    for field in fields:
        if field.value.lower() not in _EMPTY_VALUES:
            compared = f"{field.name}: {masked_field(field, vocabulary)}"
            items += _with_asides(path, field.line, "field", compared)
    for block in masked_blocks(blocks, vocabulary):
        items += _block_items(block, path, vocabulary)
        for label, target in block.links:
            if "://" in target and label != target:
                address = read_wording(target)
                items.append(Item(path, block.line, "link", target, address, address, f"link {unwrap(label)}"))
    return [item for item in items if item.own.clauses]


def _block_items(block: Block, path: str, vocabulary: Vocabulary) -> Iterator[Item]:
    text = _unnumbered(block)
    if block.kind == "code":
        wording = read_wording(block.text.replace("\n", ";"))
        yield Item(path, block.line, "code block", unwrap(block.text), wording, wording)
    elif block.kind == "heading":
        heading, *asides = _with_asides(path, block.line, "heading", unwrap(text))
        role = vocabulary.role(text)
        # "Consequences", "Risks" and "Links" share a role, but none is another name for the others.
        yield heading._replace(alias=f"heading {role}" if role and role != "aftermath" else "")
        yield from asides
    elif block.cells:
        yield from _with_asides(path, block.line, "table row", unwrap(text))
    else:
        for position, (sentence, line) in enumerate(statements([block._replace(text=text)])):
            is_item = block.kind == "item" and not position
            yield from _with_asides(path, line, "list item" if is_item else "sentence", sentence)


def _unnumbered(block: Block) -> str:
    text = block.text
    if block.kind == "heading" and split_heading(text)[0]:
        text = split_heading(text)[1]
    if has_named_label(text):
        text = _OPTION_LABEL.sub("", text) or text
    own_form = _SECTION_NUMBER if block.kind == "heading" else _ROW_NUMBER
    number = _NUMBERING.match(text) or own_form.match(text)
    return text[number.end() :] if number else text


def _with_asides(path: str, line: int, kind: LossKind, text: str) -> list[Item]:
    whole = read_wording(text)
    asides = [(match[0], read_wording(match[1])) for match in _ASIDE.finditer(text)]
    own = read_wording(_ASIDE.sub(" ", text)) if asides else whole
    return [
        Item(path, line, kind, text, own, whole),
        *(Item(path, line, "aside", aside, wording, wording) for aside, wording in asides),
    ]
