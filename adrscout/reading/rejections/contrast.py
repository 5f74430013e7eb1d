"""Naming the loser beside the winner, in a title, a heading or the decision's opening: "Podman instead of Docker"."""

from collections.abc import Iterator

from adrscout.markup.outline import Block, Section, statements
from adrscout.model import Statement
from adrscout.reading.likeness import pieces
from adrscout.reading.options.candidate import Candidate
from adrscout.reading.phrases import capture, says
from adrscout.reading.rejections.passed_over import names_in

_MOST_BLOCKS = 60


def contrasted(title: Statement, opening: list[Statement], body: Section) -> Iterator[Candidate]:
    for section in body.walk():
        if found := capture("why_rather", section.heading.text):
            for name in names_in(found.words):
                yield Candidate(name, section.heading.line, section.content(), outcome="rejected")
    for cue, sentences in (("set_against", opening), ("title_loser", [title])):
        for text, line in sentences:
            found = capture(cue, text)
            if found and not says("subordinate", found.before) and not says("because", text):
                for name in names_in(found.words):
                    yield Candidate(name, line, _objections(name, text, body.content()), outcome="rejected")


def _objections(name: str, naming: str, blocks: list[Block]) -> list[Block]:
    """Give the first sentences that speak against a thing, other than the one that named it."""
    objecting = (each for each in statements(blocks[:_MOST_BLOCKS]) if says("objection", each.text))
    about_it = [each for each in objecting if each.text != naming and pieces(name) <= pieces(each.text)]
    return [Block("paragraph", line, text) for text, line in about_it[:2]]
