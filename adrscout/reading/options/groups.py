"""Finding the options that a record lists, before anything is known of who won."""

import re
from collections.abc import Iterator

from adrscout.limits import MAX_PARTS, refuse_past
from adrscout.markup.outline import Block, Section, statements
from adrscout.model import Statement
from adrscout.reading.options.candidate import GUESSED, Candidate, Group
from adrscout.reading.options.lists import MOST_WORDS_IN_A_NAME, from_block, from_inline
from adrscout.reading.options.marks import has_named_label
from adrscout.reading.options.paragraphs import framed_options
from adrscout.reading.options.sections import by_question, from_heading, option_sets, sets_in_list
from adrscout.reading.options.tables import compares_options, from_table, names_options
from adrscout.reading.parts import OPTION_ROLES, Part, names_an_option, with_role
from adrscout.reading.phrases import capture, compiled, hints_at, is_only, opens_with, pattern, says, without_asides
from adrscout.text.prose import fold
from adrscout.text.vocabulary import Vocabulary

_LABEL_THEN_NAME = re.compile(r"[^.。]{3,14}(?:\.\d)?[:：—(（]")
_LOST_IN_BRACKETS = r"[(（]<lost>[)）]"
_LEAD_IN = 200
"""The end of a paragraph that may announce a list, in characters."""


def find_groups(body: Section, parts: list[Part], vocabulary: Vocabulary) -> list[Group]:
    labelled = with_role(parts, *OPTION_ROLES)
    groups = [Group(part.role, options, part.parent) for part in labelled for options in _sets_of(part, vocabulary)]
    listed = {fold(each.name) for group in groups for each in group.candidates}
    claimed = {block.line for part in labelled for block in (part.section.heading, *part.content())}
    for section in body.walk():
        groups += (each for each in _unlabelled_groups(section, claimed, vocabulary) if not _repeats(each, listed))
    for group in groups:
        group.candidates[:] = [each for each in group.candidates if not is_only("nothing", each.name)]
    refuse_past(MAX_PARTS, sum(len(group.candidates) for group in groups), "options in one record")
    return [group for group in groups if group.candidates]


def _repeats(group: Group, listed: set[str]) -> bool:
    """Tell whether a group only names, in passing, options that the record lists under a heading."""
    return all(fold(each.name) in listed and not each.body and not each.outcome for each in group.candidates)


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
    if says("mixed_heading", part.section.heading.text):
        sets = [list(_apart_from_reasons(options, vocabulary)) for options in sets]
    if part.value is None:
        return sets
    leads_in = part.value.text.endswith((":", "：")) or not part.section.blocks
    if any(sets) and leads_in:
        return sets
    is_prose = says("introduces_options", part.value.text) or opens_with("remark", part.value.text)
    return [framed_options(part.value) if is_prose else from_inline(part.value)]


def _apart_from_reasons(entries: list[Candidate], vocabulary: Vocabulary) -> Iterator[Candidate]:
    """Under "Rationale and alternatives", an entry that is one plain statement is a reason."""
    for entry in entries:
        if entry.body and vocabulary.role(entry.name) in OPTION_ROLES:  # "Alternative considered: X"
            yield from_block(entry.body[0])
        elif entry.body or entry.outcome or entry.label or not says("full_sentence", entry.name.rstrip("。.")):
            yield entry


def _unlabelled_groups(section: Section, claimed: set[int], vocabulary: Vocabulary) -> Iterator[Group]:
    """Find options outside any part meant for them."""
    if section.heading.line not in claimed and is_only("may_head_options", section.heading.text):
        yield from (Group(GUESSED, options, section) for options in option_sets(section, "options", vocabulary))
    children = [child for child in section.children if child.heading.line not in claimed]
    headed = [child for child in children if names_an_option(child, vocabulary)]
    if not headed and vocabulary.role(section.heading.text) == "context":
        headed = _with_pros_and_cons(children, vocabulary)
    if headed:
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


def _with_pros_and_cons(sections: list[Section], vocabulary: Vocabulary) -> list[Section]:
    """Give the sections that are weighed against each other: two or more, each with its own pros and cons."""
    weighed = []
    for section in sections:
        roles = {vocabulary.role(block.text.replace("：", ":").partition(":")[0]) for block in section.content()}
        if {"pros", "cons"} <= roles and vocabulary.role(section.heading.text) is None:
            weighed.append(section)
    return weighed if len(weighed) > 1 else []


def _announced_by(blocks: list[Block], index: int) -> list[tuple[str, list[Candidate]]]:
    """Give the sets of options that a block holds or announces, each with the role that it gives them."""
    block = blocks[index]
    if block.kind == "header":
        return _in_table(block, blocks[index : index + 2 * MAX_PARTS])
    if block.kind in ("paragraph", "item") and (neglected := _neglected(block)):
        return [("rejected", from_inline(neglected))]
    if block.kind != "paragraph":
        return []
    listed = _list_after(blocks, index)
    role = _role_of_list(block.text[-_LEAD_IN:], listed) if listed else None
    if role:
        return [(role, options) for options in sets_in_list(listed, "rejected" if role == "rejected" else "options")]
    return _in_a_sentence(block)


def _in_table(header: Block, blocks: list[Block]) -> list[tuple[str, list[Candidate]]]:
    if names_options(header):
        options = from_table(blocks)
        is_judged = any(option.outcome or option.label for option in options) or says("weighed_column", header.text)
        return [("options" if is_judged else GUESSED, options)]
    return [(GUESSED, from_table(blocks))] if compares_options(header) else []


def _role_of_list(lead_in: str, listed: list[Block]) -> str | None:
    if says("introduces_losers", lead_in):
        return "rejected"
    if len(listed) < 2:
        return None
    if says("introduces_options", lead_in):
        return "options"
    return GUESSED if says("may_introduce_options", lead_in) else None


def _in_a_sentence(block: Block) -> list[tuple[str, list[Candidate]]]:
    """Read "We must decide whether to buy it or build it", and "We compared Jest, Mocha and Vitest"."""
    for text, line in statements([block] if hints_at("listing_hint", block.text) else []):
        if found := capture("dilemma", text):
            options = from_inline(Block("item", line, found.words))
            return [("options", options)] if len(options) == 2 else []
        if (found := capture("lists_options", text)) and (options := _named_in(found.words, line)):
            return [(GUESSED, options)]
    return []


def _named_in(listing: str, line: int) -> list[Candidate]:
    """Give the entries of a list inside a sentence, if each is short enough to be a name."""
    options = from_inline(Block("item", line, pattern("list_joint").sub(", ", listing)))
    are_names = all(len(without_asides(each.name).split()) <= MOST_WORDS_IN_A_NAME for each in options)
    return options if are_names and len(options) > 1 else []


def _neglected(block: Block) -> Block | None:
    """Give the list in a Y-statement's "and neglected A and B"."""
    if "neglected" not in block.text and "e decided" not in block.text:
        return None
    match = compiled("(?is)<y_neglected>").search(block.text, 0, 3000)
    return block._replace(text=match[1], line=block.line_at(match.start(1))) if match else None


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
