"""The options under one heading or label, whichever way they are laid out."""

import re
from collections.abc import Iterator
from itertools import groupby

from adrscout.markup.outline import Block, Section, statements
from adrscout.reading.options.candidate import LOSER_ROLES, Candidate
from adrscout.reading.options.lists import from_openers
from adrscout.reading.options.marks import (
    has_named_label,
    label_of,
    looks_like_option,
    mark_in_name,
    verdict_in,
    without_label,
    worded_mark,
)
from adrscout.reading.options.paragraphs import framed_options, from_paragraphs
from adrscout.reading.options.tables import from_table, names_options
from adrscout.reading.parts import OPTION_ROLES
from adrscout.reading.phrases import opens_with, says
from adrscout.text.vocabulary import Vocabulary

_DETAIL_ROLES = ("pros", "cons", "reasons", "why_not", "aftermath", "decision", "proposal", "context", "revisit")
_LONGEST_LABEL = 70
_NUMBERED_LABEL = re.compile(r"(\D{2,15})\d[:：.]")


def option_sets(section: Section, role: str, vocabulary: Vocabulary) -> list[list[Candidate]]:
    """Give the options in sets, one for each question that the section weighs."""
    children = [child for child in section.children if not _is_detail(child.heading.text, vocabulary)]
    if not children:
        return _sets_in_blocks(section.blocks, role, vocabulary)
    if _argues_one_option(section.blocks, role):
        reasons = [child.heading._replace(kind="paragraph", depth=1) for child in children]
        return _sets_in_blocks(section.blocks + reasons, role, vocabulary)
    own: list[Candidate] = []
    sets = [own]
    for child in children:
        if not _is_topic(child, role, vocabulary):
            own.append(from_heading(child))
            continue
        if role == "rejected" and child.blocks and child.children:  # a general idea, with its variants below
            own.append(Candidate(child.heading.text, child.heading.line, child.blocks))
        sets += option_sets(child, role, vocabulary)
    return sets


def from_heading(section: Section) -> Candidate:
    name = section.heading.text
    body = section.content()
    if not without_label(name) and body:  # a bare "Option 2" is named by its first sentence
        first_sentence = next((text for text, _ in statements(body)), "")
        name = f"{name.rstrip(':：')}: {first_sentence}"
    return Candidate(name, section.heading.line, body, label_of(name), mark_in_name(name))


def _is_detail(heading: str, vocabulary: Vocabulary) -> bool:
    numbered = _NUMBERED_LABEL.match(heading)  # "Reason 2: …"
    if numbered and vocabulary.role(numbered[1]) in ("reasons", "pros", "cons"):
        return True
    return vocabulary.role(heading) in (*_DETAIL_ROLES, *OPTION_ROLES)


def _is_topic(section: Section, role: str, vocabulary: Vocabulary) -> bool:
    """Tell whether a heading among options is a question with options of its own."""
    if looks_like_option(section.heading.text) or mark_in_name(section.heading.text):
        return False
    if says("topic_heading", section.heading.text):
        return True
    inner = [child for child in section.children if vocabulary.role(child.heading.text) is None]
    if len(inner) > 1 and (role == "rejected" or not section.blocks):
        return True
    if any(vocabulary.role(child.heading.text) in OPTION_ROLES for child in section.children):
        return True
    plain_options = [child for child in inner if looks_like_option(child.heading.text)]
    plain_blocks = [block for block in section.blocks if is_plainly_option(block)]
    if len(plain_options) + len(plain_blocks) > 1 or any(map(names_options, section.blocks)):
        return True
    return _is_a_choice([block for block in section.blocks if block.kind == "item" and block.depth == 1])


def _is_a_choice(items: list[Block]) -> bool:
    """Tell whether list items are options, since one is marked as the winner, or all have labels such as "A1"."""
    has_winner = any(is_plainly_option(item) and worded_mark(item.text) == "chosen" for item in items)
    return len(items) > 1 and (has_winner or all(label_of(item.text) for item in items))


def is_plainly_option(block: Block) -> bool:
    """Tell whether a block opens with an option's label, or has a verdict after its name."""
    if block.kind not in ("paragraph", "item"):
        return False
    return has_named_label(block.text) or (worded_mark(block.text) is not None and verdict_in(block.text) is None)


def _argues_one_option(blocks: list[Block], role: str) -> bool:
    """Tell whether the text names a loser and announces its faults, so that what follows is no list of options."""
    opening = blocks[:1]
    if role not in LOSER_ROLES or not opening or opening[0].kind != "paragraph":
        return False
    announces_faults = introduces_reasons(opening[0]) or says("counts_reasons", opening[0].text[-150:])
    return announces_faults and bool(framed_options(opening[0]))


def introduces_reasons(block: Block) -> bool:
    return block.text.endswith((":", "：")) and says("introduces_reasons", block.text[-150:])


def _sets_in_blocks(blocks: list[Block], role: str, vocabulary: Vocabulary) -> list[list[Candidate]]:
    end = next((index for index, block in enumerate(blocks) if _is_subgroup(block, vocabulary)), len(blocks))
    return sets_in_list(list(_with_details_indented(blocks[:end], vocabulary)), role)


def _is_subgroup(block: Block, vocabulary: Vocabulary) -> bool:
    return block.kind == "paragraph" and bool(block.lead) and vocabulary.role(block.text) in OPTION_ROLES


def _with_details_indented(blocks: list[Block], vocabulary: Vocabulary) -> Iterator[Block]:
    """Indent "Pros:" and "Rejected:" lines, and any list of reasons, so that they stay with the option before them."""
    in_reasons = False
    for index, block in enumerate(blocks):
        label = block.text[:_LONGEST_LABEL].replace("：", ":").partition(":")[0]
        is_verdict = block.kind == "paragraph" and verdict_in(block.text) is not None
        is_detail = index > 0 and (is_verdict or vocabulary.role(label) in _DETAIL_ROLES)
        if block.kind == "paragraph" and not block.depth:
            announces = introduces_reasons(block) and not says("introduces_options", block.text)
            in_reasons = announces or (is_detail and len(block.text) <= len(label) + 1)
        if is_detail or (in_reasons and block.depth and not is_plainly_option(block)):
            block = block._replace(kind="paragraph", depth=block.depth + 1)
        yield block


def sets_in_list(blocks: list[Block], role: str) -> list[list[Candidate]]:
    """Read blocks with no headings among them: a list, paragraphs led by a name, a table, or plain prose."""
    plain = [block for block in blocks if is_plainly_option(block)]
    openers = _openers(blocks)
    argues_one_loser = role in LOSER_ROLES and not plain and _lists_reasons_of_a_loser(blocks, openers)
    describes_one_thing = sum(opens_with("of_the_above", block.text[:30]) for block in openers) * 2 > len(openers)
    if not openers or argues_one_loser or describes_one_thing:
        return [from_table(blocks) or from_paragraphs(blocks, lists_losers=role in LOSER_ROLES)]
    if len(plain) > 1 and not any(map(is_plainly_option, openers)):
        return _sets_under_topics(blocks, openers, min(block.depth for block in plain))
    return by_question(from_openers(blocks, openers))


def _openers(blocks: list[Block]) -> list[Block]:
    """Give the blocks that each open an option: the outer items, or the led paragraphs if those come first."""
    top = min((block.depth for block in blocks if block.kind == "item"), default=1)
    items = [block for block in blocks if block.kind == "item" and block.depth == top]
    led = [block for block in blocks if block.kind == "paragraph" and block.depth < top and _is_led(block)]
    if led and (not items or led[0].line < items[0].line):
        are_labelled = sum(has_named_label(block.text) for block in led) > 1
        return [block for block in led if is_plainly_option(block)] if are_labelled else led
    if items and items[0].lead and items[0].text.endswith(":"):  # the items between give its details
        return [item for item in items if item.lead]
    return items


def _is_led(block: Block) -> bool:
    return bool(block.lead or label_of(block.text)) or has_named_label(block.text)


def _lists_reasons_of_a_loser(blocks: list[Block], openers: list[Block]) -> bool:
    """Tell whether a paragraph names a loser before the list, which then holds no further options."""
    if not openers or openers[0].kind != "item" or blocks[0].kind != "paragraph":
        return False
    return not says("introduces_options", blocks[0].text) and bool(framed_options(blocks[0]))


def _sets_under_topics(blocks: list[Block], topics: list[Block], depth: int) -> list[list[Candidate]]:
    """The outer entries are topics, and the options stand one level inside them."""
    starts = {id(topic) for topic in topics}
    stretches: list[list[Block]] = [[]]
    for block in blocks:
        if id(block) in starts:
            stretches.append([])
        else:
            stretches[-1].append(block)
    return [
        from_openers(stretch, [block for block in stretch if block.kind == "item" and block.depth == depth])
        for stretch in stretches
    ]


def by_question(options: list[Candidate]) -> list[list[Candidate]]:
    """Options 1.1 and 1.2 answer one question, and 2.1 and 2.2 another."""
    if not all("." in option.label for option in options):
        return [options]
    return [list(some) for _, some in groupby(options, key=lambda option: option.label.partition(".")[0])]
