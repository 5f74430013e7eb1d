"""Saying no by listing what will not be done: under "Non-goals", or in a record that is one such list."""

from collections.abc import Iterator
from itertools import takewhile

from adrscout.markup.outline import Block, statements
from adrscout.model import Statement
from adrscout.reading.options.lists import from_block
from adrscout.reading.options.names import is_vague, short_name
from adrscout.reading.parts import Part, with_role
from adrscout.reading.phrases import capture, is_only, opens_with, says
from adrscout.reading.rejections.refusals import Refusal, refused_in
from adrscout.text.prose import quote, unwrap


def non_goals(parts: list[Part]) -> Iterator[Refusal]:
    """Give each listed non-goal, unless it is only put off until later."""
    for part in with_role(parts, "non_goals"):
        for item in _outer_items(list(takewhile(_is_text, part.section.blocks))):
            if is_only("nothing", item.text) or says("someday", item.text):
                continue
            entry = from_block(item)
            name = refused_in(entry.name)
            if name is None and not opens_with("remark", entry.name):
                name = short_name(entry.name)
            if name and not is_vague(name):
                reason = quote(unwrap(block.text) for block in entry.body) or part.section.heading.text
                yield Refusal(name, Statement(unwrap(item.text), item.line), reason)


def never_list(title: str, blocks: list[Block]) -> Iterator[Refusal]:
    """Under a title such as "What we will never support", any item that opens in the negative is a refusal."""
    if not says("never_list", title):
        return
    for item in _outer_items(blocks):
        first, *rest = statements([item])
        negative = capture("any_negative", first.text)
        name = refused_in(first.text) or (short_name(negative.words) if negative else None)
        if name:
            yield Refusal(name, first, quote(each.text for each in rest))


def _is_text(block: Block) -> bool:
    """Tell text from a word on a line of its own, which is a heading that lost its markup."""
    return block.kind != "paragraph" or bool(block.depth) or not block.text.isalpha() or not block.text.isascii()


def _outer_items(blocks: list[Block]) -> list[Block]:
    items = [block for block in blocks if block.kind == "item" and block.text.strip()]
    outermost = min((item.depth for item in items), default=0)
    return [item for item in items if item.depth == outermost]
