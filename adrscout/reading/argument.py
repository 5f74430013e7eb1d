"""Reading a record's whole argument: the options, the decision, and the refusals around them."""

import re
from typing import NamedTuple

from adrscout.markup.outline import Block, Section
from adrscout.model import LEFT_OPEN, TURNED_DOWN, Option, Statement, Status
from adrscout.reading.decision import Decision, decision_blocks, decision_sentences, read_decision
from adrscout.reading.likeness import covered, pieces
from adrscout.reading.options.candidate import Candidate
from adrscout.reading.options.groups import find_groups
from adrscout.reading.options.outcomes import settle
from adrscout.reading.options.reasons import with_reasons
from adrscout.reading.parts import OPTION_ROLES, Part, with_role
from adrscout.reading.phrases import is_only
from adrscout.reading.rejections.contrast import contrasted
from adrscout.reading.rejections.passed_over import new_losers, passed_over
from adrscout.reading.rejections.refusals import Refusal, find_refusals
from adrscout.text.prose import QUOTE_LENGTH, quote
from adrscout.text.vocabulary import Vocabulary

_OPENING_SENTENCES = 3
_SIDE_ROLES = ("pros", "cons", "revisit", "status", *OPTION_ROLES)
"""A negative sentence in these parts refuses nothing."""


class Argument(NamedTuple):
    candidates: list[Candidate]
    options: list[Option]
    """The candidates, frozen, in the same order."""
    decision: Decision
    refusals: list[Refusal]


def read_argument(
    body: Section, parts: list[Part], status: Status, title: Statement, vocabulary: Vocabulary
) -> Argument:
    blocks = body.content()
    if status in TURNED_DOWN:
        parts = [part._replace(role="why_not") if _is_bare_verdict(part) else part for part in parts]
    candidates = settle(find_groups(body, parts, vocabulary), parts, status, title.text)
    of_losers = _lines_of([each for each in candidates if each.outcome != "chosen"])
    deciding = [block for block in decision_blocks(parts, vocabulary) if block.line not in of_losers]
    sentences = decision_sentences(deciding, parts, blocks, status)
    decision = read_decision(sentences, parts, blocks, status, title)

    refusals: list[Refusal] = []
    if decision.says_no or status not in TURNED_DOWN:  # what a turned-down proposal argued against has not lost
        aside = of_losers | {block.line for part in with_role(parts, *_SIDE_ROLES) for block in part.content()}
        of_winners = _lines_of([each for each in candidates if each.outcome == "chosen"])
        aside -= of_winners
        if not deciding and decision.says_no:  # a list of things that will not be done
            deciding = blocks
        refusals = list(
            find_refusals([each for each in blocks if each.line not in aside], _block_lines(deciding), of_winners)
        )
        in_prose = list(passed_over(list(body.walk()), of_losers, is_decided=status not in LEFT_OPEN))
        in_prose += [] if status in LEFT_OPEN else contrasted(title, sentences[:1], blocks)
        candidates += new_losers(in_prose, candidates, [title, *sentences[:_OPENING_SENTENCES]])
        candidates.sort(key=lambda each: each.line)

    options = with_reasons(candidates, parts, vocabulary)
    return Argument(candidates, options, decision._replace(text=_what_stands(decision.text, options)), refusals)


def _lines_of(candidates: list[Candidate]) -> set[int]:
    return {line for each in candidates for line in each.lines()}


def _block_lines(blocks: list[Block]) -> set[int]:
    return {block.line for block in blocks}


def _is_bare_verdict(part: Part) -> bool:
    """In a turned-down record, a bare "Rejected" opens the reason, not a list of options."""
    return part.role == "rejected" and is_only("bare_verdict", re.split("[:：]", part.section.heading.text)[0])


def _what_stands(decision: str | None, options: list[Option]) -> str | None:
    """Quote the decision, unless it only points at the winner, as "We take option 2" does."""
    winners = [option.name for option in options if option.outcome == "chosen"]
    if winners and all(covered(pieces(name), pieces(decision or "")) < 0.3 for name in winners):
        return quote(winners, enough=QUOTE_LENGTH)
    return re.sub(r'^"([^"]*)"\.?$', r"\1", decision) if decision else None
