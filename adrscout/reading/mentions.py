"""The files and folders that a record's text names, and how central each is to its decision."""

import posixpath
from collections.abc import Iterator

from adrscout.markup.outline import Block, Section
from adrscout.model import Mention, Record
from adrscout.reading.parts import OPTION_ROLES, Part, with_role
from adrscout.reading.written_paths import paths_in

# What one mention is worth, by where it stands.
_IN_TITLE = 1.0
_IN_LEAD = 0.9
"""In the first few blocks of the decision, which state it; the rest go into detail."""
_IN_DECISION = 0.7
_ELSEWHERE = 0.4
_IN_CONTEXT = 0.2
_LEAD_BLOCKS = 3
_PER_REPEAT = 0.03
_MOST_REPEATS = 3
"""So that no number of repeats lifts a path to the level of a more central place."""
_IN_CODE = 0.5
"""An example counts for this share of what prose in its place does."""
_WORTH_BY_ROLE = {"decision": _IN_DECISION, "instead": _IN_DECISION, "context": _IN_CONTEXT, "reasons": _IN_CONTEXT}
_NOT_BINDING = (*OPTION_ROLES, "why_not", "revisit", "status", "supersedes", "superseded_by")
_MOST_MENTIONS = 40


def read_mentions(record: Record, body: Section, parts: list[Part]) -> tuple[Mention, ...]:
    """Give what looks like a path, the most central first. Whether it exists is for the day it is asked about."""
    found: dict[str, list[Mention]] = {}
    title = Block("heading", record.line, record.title)
    folder = posixpath.dirname(record.path)
    for block, worth in [(title, _IN_TITLE), *_weighed_blocks(record, body, parts)]:
        for path, line in paths_in(block, folder).items():
            found.setdefault(path, []).append(Mention(path, line, worth))
    merged = sorted(map(_merged, found.values()), key=lambda each: -each.weight)
    return tuple(merged[:_MOST_MENTIONS])


def _merged(mentions: list[Mention]) -> Mention:
    best = max(mentions, key=lambda each: each.weight)
    repeats = min(len(mentions) - 1, _MOST_REPEATS)
    return best._replace(weight=round(min(_IN_TITLE, best.weight + repeats * _PER_REPEAT), 2))


def _weighed_blocks(record: Record, body: Section, parts: list[Part]) -> Iterator[tuple[Block, float]]:
    """Give the blocks that speak for the decision, each with what a mention in it is worth."""
    worth_by_line: dict[int, float] = {}
    for part in parts:  # a part comes before those inside it, so the innermost has the last word
        if part.role in _WORTH_BY_ROLE or part.role in _NOT_BINDING:
            worth_by_line |= {block.line: _WORTH_BY_ROLE.get(part.role, 0.0) for block in part.content()}
    decisions = [block.line for part in with_role(parts, "decision")[:1] for block in part.content()]
    worth_by_line |= dict.fromkeys(decisions[:_LEAD_BLOCKS], _IN_LEAD)
    sections = _sections_at({option.line for option in record.options}, body)
    for option in record.options:
        for line in sections.get(option.line, [option.line]):
            if option.outcome == "chosen":
                worth_by_line[line] = max(_IN_DECISION, worth_by_line.get(line, 0.0))
            elif line not in (record.decision_line, body.heading.line):  # those name the winner too
                worth_by_line[line] = 0.0
    for block in body.content():
        if worth := worth_by_line.get(block.line, _ELSEWHERE):
            yield block, worth * _IN_CODE if block.kind == "code" else worth


def _sections_at(lines: set[int], body: Section) -> dict[int, list[int]]:
    """For each of these lines that is a heading below the title, give the lines of its whole section."""
    return {
        section.heading.line: [block.line for block in (section.heading, *section.content())]
        for section in body.walk()
        if section is not body and section.heading.line in lines
    }
