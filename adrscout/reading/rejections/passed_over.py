"""Weighing an option in running prose and dropping it: "We looked at Thrift, but…"."""

from collections.abc import Iterator

from adrscout.markup.outline import Block, statements
from adrscout.model import Statement
from adrscout.reading.likeness import covered, pieces
from adrscout.reading.options.candidate import Candidate
from adrscout.reading.options.lists import listed_names
from adrscout.reading.options.names import is_vague, short_name
from adrscout.reading.options.winners import affirmed_in, is_negative
from adrscout.reading.phrases import capture, hints_at, opens_with, says
from adrscout.reading.rejections.faulted import faulted_in
from adrscout.reading.rejections.refusals import is_pro_or_con

_SENTENCES_IN_REPLY = 3
"""An objection to a floated idea comes within this many sentences."""
_SAME_THING = 0.8
_MOST_COMPARED = 200


def passed_over(blocks: list[Block], taken: set[int], arguing: set[int], is_decided: bool) -> Iterator[Candidate]:
    """Give the losers that the prose names outside the `taken` lines. An undecided record needs a plain verdict.

    On the `arguing` lines, which make the case for the decision, to find fault with a thing is to turn it down.
    """
    record_text = "\n".join(block.text for block in blocks[:_MOST_COMPARED])
    for block in blocks:
        is_prose = block.kind in ("paragraph", "item") and block.line not in taken
        if is_prose and hints_at("weighing_hint", block.text) and not is_pro_or_con(block):
            yield from _losers_in(block, record_text, is_decided, block.line in arguing)


def _losers_in(block: Block, record_text: str, is_decided: bool, is_arguing: bool) -> Iterator[Candidate]:
    sentences = list(statements([block]))
    for index, sentence in enumerate(sentences):
        if not hints_at("weighing_hint", sentence.text):
            continue
        replies = sentences[index + 1 : index + 1 + _SENTENCES_IN_REPLY]
        words = _turned_down(sentence)
        if is_decided and not words:
            words = _objected_to(sentence, replies) or faulted_in(sentence.text, record_text, is_arguing)
        for name in names_in(words) if words else ():
            body = [Block("paragraph", line, text) for text, line in (sentence, *replies)]
            yield Candidate(name, sentence.line, body, outcome="rejected")


def _turned_down(sentence: Statement) -> str | None:
    found = capture("passed_over", sentence.text)
    return found.words if found and not says("subordinate", found.before) else None


def _objected_to(sentence: Statement, replies: list[Statement]) -> str | None:
    """An idea that is floated as an alternative needs any objection; a mere "we could" needs a plain "but"."""
    if found := capture("floated", sentence.text):
        said_of_it = [found.words, found.after, *(reply.text for reply in replies)]
        if any(map(_objects, said_of_it)):
            return found.words
    elif (found := capture("supposed", sentence.text)) and not says("subordinate", found.before):
        is_answered = bool(replies) and opens_with("turning", replies[0].text)
        if (is_answered or says("turning", f"{found.words} {found.after}")) and not says("someday", sentence.text):
            return found.words
    return None


def _objects(text: str) -> bool:
    return says("turning", text) or (says("objection", text) and not says("praise", text))


def names_in(words: str) -> list[str]:
    """Give each of "Thrift, Avro and Cap'n Proto", or else the one name."""
    name = short_name(words)
    return [] if is_vague(name) else listed_names(name) or [name]


def new_losers(found: list[Candidate], listed: list[Candidate], decision: list[Statement]) -> list[Candidate]:
    """Drop what the record lists anyway, and what its decision takes up after all."""
    if not found:
        return []
    known = [pieces(option.name) for option in listed[:_MOST_COMPARED]]
    affirming = [each for each in decision if not is_negative(each.text)]
    kept = []
    for option in found:
        name = pieces(option.name)
        own = [block.text for block in option.body[:1]]
        taken_up = [pieces(affirmed_in(each.text)) for each in affirming if each.text not in own]
        if name and all(covered(name, other) < _SAME_THING for other in [*known[-_MOST_COMPARED:], *taken_up]):
            kept.append(option)
            known.append(name)
    return kept
