"""Markdown and MDX, with the HTML that people write inside them."""

from adrscout.markup.markdown.blocks import read_blocks
from adrscout.markup.markdown.tidy import tidy
from adrscout.markup.outline import Block


def read_markdown(text: str) -> list[Block]:
    return read_blocks(tidy(text))
