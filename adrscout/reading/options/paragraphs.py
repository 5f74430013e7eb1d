"""Options argued in plain paragraphs, in a part of the record that is meant for options."""

from adrscout.markup.outline import Block, statements
from adrscout.reading.options.candidate import Candidate
from adrscout.reading.options.lists import from_block, listed_names
from adrscout.reading.options.names import is_vague, short_name
from adrscout.reading.phrases import capture, opens_with, says

_FRAMES = ("passed_over", "floated", "supposed")


def from_paragraphs(blocks: list[Block], lists_losers: bool) -> list[Candidate]:
    """A paragraph may bring up options in so many words, or open with one. Any other goes on with the last."""
    found: list[Candidate] = []
    is_framed = False
    for block in blocks:
        if block.kind != "paragraph" or block.depth:
            named = []
        elif names := listed_names(block.text.rstrip(".。")):
            named = [Candidate(name, block.line) for name in names]
        elif named := framed_options(block):
            is_framed = True
        elif lists_losers and not is_framed:  # a writer who brings one up in words does so with the next
            named = _opening_option(block, is_first=not found)
        if named:
            found += named
        elif found:
            found[-1].body.append(block)
    return found


def framed_options(block: Block) -> list[Candidate]:
    """Give what the block's sentences bring up with a phrase such as "another way would be"."""
    found: list[Candidate] = []
    for text, line in statements([block]):
        # After the first, "we could" only spells out the option at hand.
        captures = (capture(frame, text) for frame in (_FRAMES[:2] if found else _FRAMES))
        framed = next((each for each in captures if each and not is_vague(short_name(each.words))), None)
        if framed:
            found.append(Candidate(short_name(framed.words), line))
        if found:
            found[-1].body.append(Block("paragraph", line, text))
    return found


def _opening_option(block: Block, is_first: bool) -> list[Candidate]:
    if opens_with("remark", block.text) or says("introduces_options", block.text):
        return []
    if not is_first and opens_with("carries_on", block.text):
        return []
    option = from_block(block)
    if subject := capture("subject", option.name):
        option = Candidate(subject.words, block.line, [block])
    return [] if is_vague(option.name) else [option]
