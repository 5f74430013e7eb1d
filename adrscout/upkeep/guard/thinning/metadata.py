"""Masking the values that are meant to be updated: a status, a date, a successor, a number."""

import re
from bisect import bisect_right

from adrscout.discover.naming import parse_date
from adrscout.markup.outline import Block, Field, nest
from adrscout.model import TURNED_DOWN
from adrscout.reading.parts import find_parts, with_role
from adrscout.reading.status_value import parse_status
from adrscout.text.prose import fold, split_sentences
from adrscout.text.vocabulary import Vocabulary

_ROLES = ("status", "date", "superseded_by", "amended_by")
_STATUS = "[status value]"
_TAG = re.compile(r"(?<=[(（\[])[^()（）\[\]]{2,40}(?=[)）\]]$)|(?<= [-–—|] )[^|–—]{2,60}(?= \||$)")
_NUMBER_FIELD = re.compile(r"id|adr|pep|num(?:ber)?|weight|\w*(?:order|position)")
_LONGEST_REMARK = 100
_LONGEST_TAIL_BYTES = 12
"""A few letters after a status are an ending or a name, not a reason."""


def masked_field(field: Field, vocabulary: Vocabulary) -> str:
    role = vocabulary.role(field.name)
    if role in _ROLES:
        return _masked_value(field.value, role, vocabulary)
    is_date = len(field.value) <= len("2026-01-01T00:00:00+09:00") and parse_date(field.value)
    if is_date:
        return "[date]"
    return "[number]" if _NUMBER_FIELD.fullmatch(fold(field.name)) else field.value


def masked_blocks(blocks: list[Block], vocabulary: Vocabulary) -> list[Block]:
    """A mask stays in each value's place, so that removing a status altogether is still a loss."""
    masked = list(blocks)
    lines = [block.line for block in blocks]
    for part in with_role(find_parts([], nest(blocks), vocabulary), *_ROLES):
        for value in [part.value] if part.value else part.section.blocks[:1]:
            position = bisect_right(lines, value.line) - 1
            head, found, tail = masked[position].text.rpartition(value.text)
            if found:
                text = head + _masked_value(value.text, part.role, vocabulary) + tail
                masked[position] = masked[position]._replace(text=text)
    return [_masked_tags(block, vocabulary) if block.kind in ("row", "item") else block for block in masked]


def _masked_value(value: str, role: str, vocabulary: Vocabulary) -> str:
    """Mask a value's opening. What it goes on to say, such as the reason for a rejection, must survive."""
    starts = [offset for offset, _ in split_sentences(value)]
    first_sentence = value[: starts[1]] if len(starts) > 1 else value
    opening = first_sentence.partition("\n")[0].rstrip(" .。")
    status, remark = parse_status(opening, vocabulary) or (None, fold(opening))
    letters = re.sub(r"[\W\d]", "", remark)
    gives_reason = status in (*TURNED_DOWN, "deferred") and len(letters.encode()) > _LONGEST_TAIL_BYTES
    is_long = len(remark) > _LONGEST_REMARK and not remark.startswith(" by")
    kept = remark if gives_reason or is_long else ""
    return f"[{role} value]{kept}{value[len(opening) :]}"


def _masked_tags(block: Block, vocabulary: Vocabulary) -> Block:
    """An index repeats each record's status in a cell, in brackets or after a dash."""

    def mask(tag: re.Match[str]) -> str:
        status, remark = parse_status(tag[0], vocabulary) or (None, "")
        return _STATUS if status == "superseded" or (status and remark in ("", "済み", "中")) else tag[0]

    return block._replace(text=_TAG.sub(mask, block.text))
