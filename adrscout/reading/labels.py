"""Finding `Label: value` in a block, however the label is set off."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from adrscout.markup.outline import Block
from adrscout.reading.phrases import compiled, is_only
from adrscout.text.prose import fold
from adrscout.text.vocabulary import Vocabulary

_LABEL = re.compile(r"([^:：\n]{1,60})[:：]|【([^】\n]{1,30})】")
_LABEL_SIGN = re.compile("[:：【]")
_LOOSE_METADATA = r"(?i)(<loose_label>)(\s[-–—]\s|\s)"
_NEXT_FIELD = (
    r"(?<=\d)\s+(?=(?i:<loose_label>)[:：])|"
    r"\s[·|/]\s(?=[^:：·|]{1,25}[:：])|\n|(?<=[.。])\s?(?=[^\s:：.。][^:：.。\n]{1,30}[:：])"
)


class Labelled(NamedTuple):
    role: str
    value: Block | None
    """What follows the label in the same block."""


def split_fields(block: Block, vocabulary: Vocabulary) -> Iterator[Block]:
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
        return split_label(block, vocabulary) is not None
    return len(gap[0]) > 1 or gap[0] == "\n" or role in ("rejected", "alternatives", "status")


def split_label(block: Block, vocabulary: Vocabulary) -> Labelled | None:
    if block.kind == "code":
        return None
    if block.cells:
        return _labelled_row(block, vocabulary)
    for label, end in _possible_labels(block):
        if role := vocabulary.role(label):
            text = block.text[end:].lstrip()
            line = block.line_at(len(block.text) - len(text))
            return Labelled(role, block._replace(kind="paragraph", text=text, line=line, lead="") if text else None)
    return None


def _labelled_row(row: Block, vocabulary: Vocabulary) -> Labelled | None:
    """A header is a row of labels, unless the table has no header of its own and opens with the status."""
    role = vocabulary.role(row.cells[0]) if len(row.cells) == 2 else None
    if not role:
        return None
    states_status = role == "status" and vocabulary.status(fold(row.cells[1]))
    if row.kind == "header" and not states_status:
        return None
    return Labelled(role, row._replace(kind="paragraph", text=row.cells[1], cells=()))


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
