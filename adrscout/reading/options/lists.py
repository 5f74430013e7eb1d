"""Options as list items, as paragraphs that open with their name, or run together in one line."""

import re
from itertools import pairwise

from adrscout.markup.outline import Block
from adrscout.reading.options.candidate import Candidate
from adrscout.reading.options.marks import label_of, mark_in_name, verdict_in, without_label
from adrscout.reading.phrases import compiled, mask_asides
from adrscout.text.prose import split_sentences, unwrap

_LONGEST_INLINE_LIST = 5000
MOST_WORDS_IN_A_NAME = 3
_NAME_END = r"\s\((?=<lost>\s)|[(（]|[)）]|：|:\s|\s[-–—]{1,2}\s|—|\s→\s|\.\s(?=(?i:<lost>))|<name_end>"
_MARK_AFTER_LEAD = re.compile(r"\s*(?:[(（][^()（）]{1,40}[)）]|[✓✔✅✗✘❌])")
_ENUMERATOR = re.compile(r"(?:^|(?<=\s))[(（][a-z1-9][)）]\s*")
_SEPARATORS = (  # the strongest that occurs is the one that parts the options
    r"[;；]\s*(?:<conjunction>\s)?",
    r"\s/\s|／|\s\|\s",
    r",\s+(?:<conjunction>\s)?|、",
    r"\s<conjunction>\s",
    "/",
)
_EXPLAINED = re.compile(r"(.+?)\s*[(（](.{12,})[)）]")


def from_openers(blocks: list[Block], openers: list[Block]) -> list[Candidate]:
    """Each opener names an option; the other blocks discuss the option before them."""
    opening = {id(block) for block in openers}
    found: list[Candidate] = []
    for block in blocks:
        if id(block) in opening:
            found.append(from_block(block))
        elif found:
            found[-1].body.append(block)
    return found


def from_block(block: Block) -> Candidate:
    text = block.text
    if block.lead and without_label(block.lead):
        mark = _MARK_AFTER_LEAD.match(text, len(block.lead))
        end = mark.end() if mark else len(block.lead)
    else:
        end = _name_end(text)
    name = unwrap(text[:end]).rstrip(" :：,")
    joint = compiled("<name_end>").match(text, end)
    rest = text[joint.end() if joint else end :].lstrip(" \n:：-–—→、,").removeprefix(". ")
    body = [Block("paragraph", block.line_at(len(text) - len(rest)), rest)] if rest else []
    return Candidate(name, block.line, body, label_of(name) or block.number.lower(), mark_in_name(name))


def _name_end(text: str) -> int:
    """Find where an option's name stops and its discussion starts."""
    if named := compiled("(?i)<before_apposition>").match(text):
        return named.end()
    starts = [offset for offset, _ in split_sentences(text[:1000]) if not offset or _says_something(text[:offset])]
    limit = starts[1] if len(starts) > 1 else len(text)
    depth = 0
    for mark in compiled(_NAME_END).finditer(text, 0, limit):
        if mark[0] in "(（)）":
            depth += 1 if mark[0] in "(（" else -1
        elif depth <= 0 and _says_something(text[: mark.end()]):
            return mark.start()
    return limit


def _says_something(opening: str) -> bool:
    """Tell whether a text is more than a label or a verdict."""
    return bool(without_label(f"{opening} ").strip(" :-–—")) and verdict_in(opening) is None


def from_inline(block: Block) -> list[Candidate]:
    """Split "A, B and C", "A; B", "A / B" or "(a) A (b) B", but never inside brackets."""
    text = block.text[:_LONGEST_INLINE_LIST]
    found = []
    for (_, start), (end, _) in pairwise([(0, 0), *_inline_cuts(text), (len(text), 0)]):
        if piece := text[start:end].strip(" \n,.。"):
            candidate = from_block(Block("item", block.line_at(start), piece))
            if (explained := _EXPLAINED.fullmatch(candidate.name[:400])) and not candidate.outcome:
                candidate.name = explained[1]
                candidate.body.insert(0, Block("paragraph", candidate.line, explained[2]))
            found.append(candidate)
    return found


def listed_names(text: str) -> list[str]:
    """Give each of "Thrift, Avro and Cap'n Proto". Longer stretches are clauses of one option, and give nothing."""
    listed = from_inline(Block("item", 0, text))
    names = [each.name for each in listed] if not any(each.body for each in listed) else []
    are_names = all(len(name.split()) <= MOST_WORDS_IN_A_NAME and name[:1].isupper() for name in names)
    return names if are_names and len(names) > 1 and "/" not in text else []


def _inline_cuts(text: str) -> list[tuple[int, int]]:
    enumerated = [mark.span() for mark in _ENUMERATOR.finditer(text)]
    if len(enumerated) > 1:
        return enumerated
    starts = [offset for offset, _ in split_sentences(text)]
    listing = mask_asides(text[: starts[1]] if len(starts) > 1 else text)
    if ";" not in listing and (reason := compiled(r"(?i)<because>|\s[-–—]\s|:\s").search(listing)):
        listing = listing[: reason.start()] if reason.start() > listing.rfind(" / ") else listing
    for separator in _SEPARATORS:
        if cuts := [mark.span() for mark in compiled(separator).finditer(listing)]:
            start, end = cuts[-1]
            last = compiled(r"\s<conjunction>\s").search(listing, end) if listing[start:end].strip() == "," else None
            return [*cuts, last.span()] if last else cuts
    return []
