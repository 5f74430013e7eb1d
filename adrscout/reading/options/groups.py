"""Finding the options that a record lists, before anything is known of who won."""

import re
from collections.abc import Iterator

from adrscout.limits import MAX_PARTS, refuse_past
from adrscout.markup.outline import Block, Section, statements
from adrscout.model import Statement
from adrscout.reading.options.candidate import GUESSED, Candidate, Group
from adrscout.reading.options.lists import from_block, from_inline, listed_names
from adrscout.reading.options.marks import has_named_label
from adrscout.reading.options.paragraphs import framed_options
from adrscout.reading.options.sections import by_question, from_heading, option_sets, sets_in_list
from adrscout.reading.options.tables import compares_options, from_table, names_options
from adrscout.reading.parts import OPTION_ROLES, Part, names_an_option, with_role
from adrscout.reading.phrases import capture, compiled, is_only, opens_with, pattern, says
from adrscout.text.vocabulary import Vocabulary

_LABEL_THEN_NAME = re.compile(r"[^.。]{3,14}(?:\.\d)?[:：—(（]")
_LOST_IN_BRACKETS = r"[(（]<lost>[)）]"
_LEAD_IN = 200
"""The end of a paragraph that may announce a list, in characters."""


def find_groups(body: Section, parts: list[Part], vocabulary: Vocabulary) -> list[Group]:
    labelled = with_role(parts, *OPTION_ROLES)
    groups = [Group(part.role, options, part.parent) for part in labelled for options in _sets_of(part, vocabulary)]
    claimed = {block.line for part in labelled for block in (part.section.heading, *part.content())}
    for section in body.walk():
        groups += _unlabelled_groups(section, claimed, vocabulary)
    for group in groups:
        group.candidates[:] = [each for each in group.candidates if not is_only("nothing", each.name)]
    refuse_past(MAX_PARTS, sum(len(group.candidates) for group in groups), "options in one record")
    return [group for group in groups if group.candidates]


def unread_parts(parts: list[Part], options: list[Candidate]) -> tuple[Statement, ...]:
    """Give the headings of the parts that are meant for options and have text, but gave none."""
    read = {line for option in options for line in option.lines()}
    unread = []
    for part in with_role(parts, "rejected", "alternatives", "options"):
        content = part.content()
        heading = part.section.heading
        if content and not says("no_options", content[0].text) and not is_only("nothing", content[0].text):
            unread += [] if any(block.line in read for block in content) else [Statement(heading.text, heading.line)]
    return tuple(unread)


def _sets_of(part: Part, vocabulary: Vocabulary) -> list[list[Candidate]]:
    sets = option_sets(part.section, part.role, vocabulary)
    if part.value is None:
        return sets
    leads_in = part.value.text.endswith((":", "：")) or not part.section.blocks
    if any(sets) and leads_in:
        return sets
    is_prose = says("introduces_options", part.value.text) or opens_with("remark", part.value.text)
    return [framed_options(part.value) if is_prose else from_inline(part.value)]


def _unlabelled_groups(section: Section, claimed: set[int], vocabulary: Vocabulary) -> Iterator[Group]:
    """Find options outside any part meant for them."""
    children = [child for child in section.children if child.heading.line not in claimed]
    if headed := [child for child in children if names_an_option(child, vocabulary)]:
        yield from (Group("options", some, section) for some in by_question([from_heading(each) for each in headed]))
        claimed.update(block.line for child in headed for block in child.content())
    blocks = [block for block in section.blocks if block.line not in claimed]
    for index, block in enumerate(blocks):
        if block.line not in claimed:
            for role, options in _announced_by(blocks, index):
                yield Group(role, options, section)
                claimed.update(line for option in options for line in option.lines() if role != GUESSED)
    loose = [block for block in blocks if block.line not in claimed and block.kind in ("paragraph", "item")]
    labelled = [block for block in loose if _LABEL_THEN_NAME.match(block.text) and has_named_label(block.text)]
    if len(labelled) > 1:
        yield from (Group("options", some, section) for some in by_question([from_block(each) for each in labelled]))
    else:
        marked = (
            from_block(block) for block in loose if compiled(f"(?i){_LOST_IN_BRACKETS}").search(block.text, 0, 120)
        )
        yield Group("rejected", [option for option in marked if option.outcome == "rejected"], section)


def _announced_by(blocks: list[Block], index: int) -> Iterator[tuple[str, list[Candidate]]]:
    """Give the options that a block announces, with the role that it gives them."""
    block = blocks[index]
    if names_options(block):
        options = from_table(blocks[index:])
        is_judged = any(option.outcome or option.label for option in options)
        yield from [("options", options)] if is_judged or says("weighed_column", block.text) else []
    elif compares_options(block):
        yield GUESSED, from_table(blocks[index:])
    elif block.kind in ("paragraph", "item") and (neglected := _neglected(block)):
        yield "rejected", from_inline(neglected)
    elif block.kind == "paragraph" and (either := _either_or(block)):
        yield "options", either
    elif block.kind == "paragraph" and (named := _named_in_a_sentence(block)):
        yield GUESSED, named
    elif block.kind == "paragraph" and (listed := _list_after(blocks, index)):
        if says("introduces_losers", block.text[-_LEAD_IN:]):
            yield from (("rejected", options) for options in sets_in_list(listed, "rejected"))
        elif len(listed) > 1 and says("introduces_options", block.text[-_LEAD_IN:]):
            yield from (("options", options) for options in sets_in_list(listed, "options"))
        elif len(listed) > 1 and says("may_introduce_options", block.text[-_LEAD_IN:]):
            yield from ((GUESSED, options) for options in sets_in_list(listed, "options"))


def _neglected(block: Block) -> Block | None:
    """Give the list in a Y-statement's "and neglected A and B"."""
    if "neglected" not in block.text and "e decided" not in block.text:
        return None
    match = compiled("(?is)<y_neglected>").search(block.text, 0, 3000)
    return block._replace(text=match[1], line=block.line_at(match.start(1))) if match else None


def _named_in_a_sentence(block: Block) -> list[Candidate]:
    """Read "We compared Jest, Mocha and Vitest"."""
    if "," not in block.text or not pattern("weighing_hint").search(block.text.lower()):
        return []
    for text, line in statements([block]):
        if (found := capture("lists_options", text)) and (names := listed_names(found.words)):
            return [Candidate(name, line) for name in names]
    return []


def _either_or(block: Block) -> list[Candidate]:
    """Read "We must decide whether to buy it or build it"."""
    if not pattern("dilemma_hint").search(block.text):
        return []
    for text, line in statements([block]):
        if found := capture("dilemma", text):
            options = from_inline(Block("item", line, found.words))
            return options if len(options) == 2 else []
    return []


def _list_after(blocks: list[Block], index: int) -> list[Block]:
    """Give the list or table that follows a paragraph. Bold lines that only head its stretches are left out."""
    listed = []
    is_grouped = index + 1 < len(blocks) and _heads_a_stretch(blocks[index + 1])
    for position in range(index + 1, len(blocks)):
        block = blocks[position]
        if block.depth or block.cells:
            listed.append(block)
        elif not (is_grouped and _heads_a_stretch(block) and not _heads_a_stretch(blocks[index])):
            break
    return listed


def _heads_a_stretch(block: Block) -> bool:
    return block.kind == "paragraph" and block.text.rstrip(":：") == block.lead.rstrip(":：")
