"""Finding the options that a record names, before anything is known of who won."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, repeat
from typing import NamedTuple

from adrscout.limits import MAX_PARTS, refuse_past
from adrscout.markup.outline import Block, Section, statements
from adrscout.model import Outcome
from adrscout.reading.parts import OPTION_ROLES, Part, names_an_option, with_role
from adrscout.reading.rejections.option_names import (
    has_named_label,
    label_of,
    looks_like_option,
    mark_in_name,
    verdict_in,
    verdict_in_cell,
    without_label,
)
from adrscout.text.prose import fold, split_sentences, unwrap
from adrscout.text.vocabulary import Vocabulary, has_cue, is_cue

_DETAIL_ROLES = ("pros", "cons", "reasons", "why_not", "aftermath", "decision", "proposal", "context", "revisit")
_LONGEST_INLINE_LIST = 5000
_LOSER_ROLES = ("rejected", "alternatives")
_NAME_END = re.compile(r"[(（]|[)）]|：|:\s|\s[-–—]{1,2}\s|—|(?<=案)は、?|\s→\s")
_ENUMERATOR = re.compile(r"(?:^|(?<=\s))[(（][a-z1-9][)）]\s*")
_NEGLECTED = re.compile(
    r"\b(?:and|but) (?:neglected|against|rejected|discarded)\s(.+?)(?:,?\s+to achieve\b|$)", re.S | re.I
)
_CARRIES_ON = re.compile(
    r"(?:It|This|That|These|However|But|Also|Further\w*|Moreover|Finally)\b|これ|この|しかし|また|ただし"
)
_MAY_NAME_A_LOSER = re.compile(
    "onsidered|valuated|ejected|isc[ao]|ismissed|ruled|lternative|looked|tried|against|案|検討"
)
_Y_OPENING = re.compile(r"\bwe decided\b|^and neglected\b", re.I)


@dataclass(eq=False, slots=True)
class Candidate:
    name: str
    line: int
    body: list[Block] = field(default_factory=list)
    label: str = ""
    outcome: Outcome | None = None


class Group(NamedTuple):
    """Options that were weighed against each other."""

    role: str
    candidates: list[Candidate]
    parent: Section | None


def find_groups(body: Section, parts: list[Part], vocabulary: Vocabulary) -> list[Group]:
    groups = []
    for part in with_role(parts, *OPTION_ROLES):
        found = _from_section(part.section, part.role, vocabulary)
        if part.value and not (found and part.value.text.endswith((":", "："))):
            found = found if found and not part.section.blocks else _from_inline(part.value)
        groups.append(Group(part.role, found, part.parent))
    claimed = {block.line for part in with_role(parts, *OPTION_ROLES) for block in part.content()}
    claimed |= {part.section.heading.line for part in with_role(parts, *OPTION_ROLES)}
    for section in body.walk():
        groups += _unlabelled_groups(section, claimed, vocabulary)
    for group in groups:
        group.candidates[:] = [each for each in group.candidates if not is_cue("nothing", fold(each.name))]
    refuse_past(MAX_PARTS, sum(len(group.candidates) for group in groups), "options in one record")
    return [group for group in groups if group.candidates]


def _unlabelled_groups(section: Section, claimed: set[int], vocabulary: Vocabulary) -> Iterator[Group]:
    """Find options outside any part meant for them."""
    children = [child for child in section.children if child.heading.line not in claimed]
    if headed := [child for child in children if names_an_option(child, vocabulary)]:
        yield Group("options", [_from_heading(child) for child in headed], section)
        claimed.update(block.line for child in headed for block in child.content())
    blocks = [block for block in section.blocks if block.line not in claimed]
    for index, block in enumerate(blocks):
        if block.kind not in ("paragraph", "item"):
            continue
        if _Y_OPENING.search(block.text) and (match := _NEGLECTED.search(block.text)):
            neglected = block._replace(text=match[1], line=block.line_at(match.start(1)))
            yield Group("rejected", _from_inline(neglected), section)
        elif block.kind == "paragraph" and (listed := _introduced_list(blocks, index)):
            yield Group("options", _from_blocks(listed, "options"), section)
            claimed.update(each.line for each in listed)
    labelled = [block for block in blocks if block.line not in claimed and _opens_with_label(block)]
    if len(labelled) > 1:
        yield Group("options", [_from_block(block) for block in labelled], section)
        claimed.update(block.line for block in labelled)
    hinted = (block for block in blocks if block.line not in claimed and _MAY_NAME_A_LOSER.search(block.text))
    for sentence in statements(hinted):
        if has_cue("passed_over", fold(sentence.text)):
            reason = Block("paragraph", sentence.line, sentence.text)
            yield Group("prose", [Candidate(sentence.text, sentence.line, [reason])], section)


def _opens_with_label(block: Block) -> bool:
    return block.kind != "code" and has_named_label(block.text) and bool(re.match(r"[^.。]{3,14}[:：—(（]", block.text))


def _introduced_list(blocks: list[Block], index: int) -> list[Block]:
    end = index + 1
    while end < len(blocks) and (blocks[end].depth or blocks[end].cells):
        end += 1
    return (
        blocks[index + 1 : end] if end > index + 2 and has_cue("introduces_options", fold(blocks[index].text)) else []
    )


def _from_section(section: Section, role: str, vocabulary: Vocabulary) -> list[Candidate]:
    found = []
    for child in section.children:
        own = vocabulary.role(child.heading.text)
        if own in (*_DETAIL_ROLES, *OPTION_ROLES):
            continue
        inner = [each for each in child.children if vocabulary.role(each.heading.text) is None]
        is_topic = len(inner) > 1 and not looks_like_option(child.heading.text)
        if is_topic and (role == "rejected" or not child.blocks):
            found += [Candidate(child.heading.text, child.heading.line, child.blocks)] if child.blocks else []
            found += _from_section(child, role, vocabulary)
        else:
            found.append(_from_heading(child))
    blocks = [block for block in section.blocks if not _is_label_of(block, vocabulary)]
    if found:
        return found
    end = next((i for i, block in enumerate(blocks) if _is_subgroup(block, vocabulary)), len(blocks))
    return _from_blocks(_as_details(blocks[:end], vocabulary), role)


def _is_label_of(block: Block, vocabulary: Vocabulary) -> bool:
    return block.kind == "paragraph" and vocabulary.role(block.text) in ("pros", "reasons")


def _is_subgroup(block: Block, vocabulary: Vocabulary) -> bool:
    return block.kind == "paragraph" and bool(block.lead) and vocabulary.role(block.text) in OPTION_ROLES


def _as_details(blocks: list[Block], vocabulary: Vocabulary) -> list[Block]:
    """Indent "Pros:" and "Rejected:" lines, so that they stay with the option before them."""
    return [
        block._replace(depth=block.depth + 1)
        if index and (vocabulary.role(re.split("[:：]", block.text[:70])[0]) in _DETAIL_ROLES or _is_verdict(block))
        else block
        for index, block in enumerate(blocks)
    ]


def _is_verdict(block: Block) -> bool:
    return block.kind == "paragraph" and verdict_in(block.text) is not None


def _from_heading(section: Section) -> Candidate:
    name = section.heading.text
    body = section.content()
    if not without_label(fold(name)) and body:  # a bare "Option 2" is named by its first sentence
        name = f"{name.rstrip(':：')}: {next((text for text, _ in statements(body)), '')}"
    return Candidate(name, section.heading.line, body, label_of(name), mark_in_name(name))


def _from_blocks(blocks: list[Block], role: str) -> list[Candidate]:
    """Pick the kind of block that opens an option here; the other blocks discuss the option before them."""
    top = min((block.depth for block in blocks if block.kind == "item"), default=1)
    led = [b for b in blocks if b.kind == "paragraph" and b.depth < top and (b.lead or has_named_label(b.text))]
    items = [block for block in blocks if block.kind == "item" and block.depth == top]
    if led and (not items or led[0].line < items[0].line):
        openers = led
    elif items and not (role in _LOSER_ROLES and _argues_first(blocks)):
        openers = [item for item in items if item.lead] if items[0].text.endswith(":") and items[0].lead else items
    elif table := _from_table(blocks):
        return table
    elif role in _LOSER_ROLES:
        prose = [block for block in blocks if block.kind == "paragraph" and block.depth < top]
        openers = [block for block in prose if not has_cue("introduces_options", fold(block.text))] or prose
        openers = [each for each in openers if each is openers[0] or not _CARRIES_ON.match(each.text)]
    else:
        return []
    opening = {id(block) for block in openers}
    found: list[Candidate] = []
    for block in blocks:
        if id(block) in opening:
            found.append(_from_block(block))
        elif found:
            found[-1].body.append(block)
    return found


def _argues_first(blocks: list[Block]) -> bool:
    """Tell whether the text opens with a loser, so that a list below gives its reasons and no further options."""
    opening = fold(blocks[0].text)
    return (
        blocks[0].kind == "paragraph" and has_cue("passed_over", opening) and not has_cue("introduces_options", opening)
    )


def _from_table(blocks: list[Block]) -> list[Candidate]:
    header = next((block for block in blocks if block.kind == "header"), None)
    rows = [block for block in blocks if block.kind == "row"]
    if header and len(header.cells) > 2 and is_cue("criteria", fold(header.cells[0])):
        return [
            Candidate(name, header.line, _column(rows, column), label_of(name), mark_in_name(name))
            for column, name in enumerate(header.cells)
            if column
        ]
    found = []
    for row in rows:
        name, *others = row.cells
        if others and without_label(fold(f"{name}: -")) == "":  # the first column only numbers the rows
            name = f"{name}: {others.pop(0)}"
        verdicts = list(map(verdict_in_cell, row.cells[1:], header.cells[1:] if header else repeat("")))
        body = [Block("paragraph", row.line, cell) for cell in others if len(cell) > 1]
        found.append(
            Candidate(name, row.line, body, label_of(name), mark_in_name(name) or next(filter(None, verdicts), None))
        )
    return found


def _column(rows: list[Block], column: int) -> list[Block]:
    return [
        Block("paragraph", row.line, f"{row.cells[0]}: {row.cells[column]}") for row in rows if column < len(row.cells)
    ]


def _from_block(block: Block) -> Candidate:
    text = block.text
    if block.lead and without_label(fold(block.lead)):
        aside = re.match(r"\s*(?:[(（][^()（）]{1,40}[)）]|[✓✔✅✗✘❌])", text[len(block.lead) :])
        end = len(block.lead) + (aside.end() if aside else 0)
    else:
        end = _name_end(text)
    name = unwrap(text[:end]).rstrip(" :：,")
    rest = text[end:].lstrip(" \n:：-–—→、,").removeprefix("は、")
    body = [Block("paragraph", block.line_at(len(text) - len(rest)), rest)] if rest else []
    return Candidate(name, block.line, body, label_of(name) or block.number.lower(), mark_in_name(name))


def _name_end(text: str) -> int:
    """Find where an option's name stops and its discussion starts."""
    starts = [offset for offset, _ in split_sentences(text[:1000])]
    limit = starts[1] if len(starts) > 1 else len(text)
    depth = 0
    for mark in _NAME_END.finditer(text, 0, limit):
        if mark[0] in "(（)）":
            depth += 1 if mark[0] in "(（" else -1
        elif depth <= 0 and _says_something(text[: mark.end()]):
            return mark.start()
    return limit


def _says_something(opening: str) -> bool:
    return bool(without_label(fold(opening) + " ").strip(" :-–—")) and verdict_in(opening) is None


def _from_inline(block: Block) -> list[Candidate]:
    """Split "A, B and C", "A; B", "A / B" or "(a) A (b) B", but never inside brackets."""
    text = block.text[:_LONGEST_INLINE_LIST]
    cuts = [(mark.start(), mark.end()) for mark in _ENUMERATOR.finditer(text)]
    if len(cuts) < 2:
        starts = [offset for offset, _ in split_sentences(text)]
        first = re.sub(
            r"[(（][^()（）]*[)）]", lambda aside: "_" * len(aside[0]), text[: starts[1] if starts[1:] else None]
        )
        separators = (
            r"[;；]\s*(?:and\s)?",
            r"\s/\s|／|\s\|\s",
            r",\s+(?:and\s|or\s)?|、",
            r"\s(?:and|or|vs\.?)\s",
            "/",
        )
        cuts = next(filter(None, ([mark.span() for mark in re.finditer(each, first)] for each in separators)), [])
        if cuts and first[slice(*cuts[-1])].strip() == ",":  # "A, B and C"
            cuts += [mark.span() for mark in re.compile(r"\sand\s").finditer(first, cuts[-1][1])][:1]
    found = []
    for (_, start), (end, _) in pairwise([(0, 0), *cuts, (len(text), 0)]):
        if piece := text[start:end].strip(" \n,.。"):
            candidate = _from_block(Block("item", block.line_at(start), piece))
            if (aside := re.fullmatch(r"(.+?)\s*[(（](.{12,})[)）]", candidate.name[:400])) and not candidate.outcome:
                candidate.name = aside[1]
                candidate.body.insert(0, Block("paragraph", candidate.line, aside[2]))
            found.append(candidate)
    return found
