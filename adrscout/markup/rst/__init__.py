"""reStructuredText, read line by line. docutils gives much the same outline, but takes ten times as long."""

from adrscout.markup.outline import Block
from adrscout.markup.rst.body import BodyReader
from adrscout.markup.rst.lines import Lines


def read(text: str) -> list[Block]:
    lines = Lines([line.expandtabs().rstrip() for line in text.split("\n")], first=1)
    return [block for block in BodyReader(lines).read() if block.text.strip()]
