"""When a decision, or one rejection, may be reopened."""

from adrscout.markup.outline import Block, statements
from adrscout.reading.parts import Part, with_role
from adrscout.reading.phrases import hints_at, is_only, says
from adrscout.text.prose import shorten

_MOST_CONDITIONS = 8


def read_revisit(parts: list[Part], blocks: list[Block], discussed: set[int]) -> tuple[str, ...]:
    """Give the record's conditions. Those on the `discussed` lines belong to a single option."""
    listed = [block for part in with_role(parts, "revisit") for block in part.content() if block.kind != "code"]
    conditions = [block for block in listed[:-1] if not says("leads_in", block.text)] + listed[-1:]
    found = tuple(shorten(block.text) for block in conditions if not is_only("nothing", block.text))
    found = found or conditions_in([block for block in blocks if block.line not in discussed])
    return tuple(dict.fromkeys(found))[:_MOST_CONDITIONS]


def conditions_in(blocks: list[Block]) -> tuple[str, ...]:
    hinted = (block for block in blocks if hints_at("revisit_hint", block.text))
    return tuple(shorten(each.text) for each in statements(hinted) if says("revisit", each.text))
