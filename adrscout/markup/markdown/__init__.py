"""Markdown and MDX, with the HTML that people write inside them."""

import re

from adrscout.markup.markdown.blocks import read_blocks
from adrscout.markup.markdown.tidy import tidy
from adrscout.markup.outline import Block
from adrscout.system.textfile import visible

_ENTITY = re.compile(r"&#?\w{2}")


def read(text: str) -> list[Block]:
    blocks = read_blocks(tidy(text))
    return [_visible(block) for block in blocks] if _ENTITY.search(text) else blocks


def _visible(block: Block) -> Block:
    """An entity can spell an invisible character, which the file's own text has already been cleared of."""
    cells = tuple(map(visible, block.cells))
    links = tuple((visible(text), visible(target)) for text, target in block.links)
    return block._replace(text=visible(block.text), lead=visible(block.lead), cells=cells, links=links)
