"""Naming the loser in the title: "Use Podman instead of Docker", "Tabs over spaces"."""

from adrscout.markup.outline import Block, statements
from adrscout.model import Statement
from adrscout.reading.likeness import pieces
from adrscout.reading.options.candidate import Candidate
from adrscout.reading.options.names import is_vague, short_name
from adrscout.reading.phrases import capture, says

_MOST_BLOCKS = 60


def loser_in_title(title: Statement, blocks: list[Block]) -> list[Candidate]:
    found = capture("title_loser", title.text)
    name = short_name(found.words) if found else ""
    if not found or is_vague(name):
        return []
    wanted = pieces(name)
    about_it = (each for each in statements(blocks[:_MOST_BLOCKS]) if wanted <= pieces(each.text))
    objections = [Block("paragraph", line, text) for text, line in about_it if says("objection", text)]
    return [Candidate(name, title.line, objections[:2], outcome="rejected")]
