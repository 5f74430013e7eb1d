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
from adrscout.reading.rejections.non_goals import never_list, non_goals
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
    of_others = _lines_of([each for each in candidates if each.outcome != "chosen"])
    deciding = [block for block in decision_blocks(parts, vocabulary) if block.line not in of_others]
    sentences = decision_sentences(deciding, parts, blocks, status)
    decision = read_decision(sentences, parts, blocks, status, title)

    refusals: list[Refusal] = []
    if decision.says_no or status not in TURNED_DOWN:  # what a turned-down proposal argued against has not lost
        lists_what_is_not_done = decision.says_no and not deciding
        refusing = [block for block in blocks if not block.cells] if lists_what_is_not_done else deciding
        adopted = _proposal_lines(parts) if status == "accepted" and not deciding else set()
        refusals = _refusals(blocks, refusing, adopted, parts, candidates)
        refusals += never_list(title.text, blocks)
        arguing = {block.line for block in deciding} | _lines_under(parts, "reasons")
        in_prose = list(passed_over(blocks, of_others, arguing, is_decided=status not in LEFT_OPEN))
        if decision.says_no:  # the opening's loser is the record's subject, which is reported anyway
            in_prose = [each for each in in_prose if each.body[0].text != decision.opening.text]
        if status not in LEFT_OPEN:
            in_prose += contrasted(title, sentences[:1], body)
        candidates += new_losers(in_prose, candidates, [title, *sentences[:_OPENING_SENTENCES]])
        candidates.sort(key=lambda each: each.line)

    options = with_reasons(candidates, parts, vocabulary)
    return Argument(candidates, options, decision._replace(text=_what_stands(decision.text, options)), refusals)


def _proposal_lines(parts: list[Part]) -> set[int]:
    """Give the lines under "Proposal". Once it is accepted, they are the decision."""
    proposals = [
        each for each in with_role(parts, "proposal") if is_only("proposing_heading", each.section.heading.text)
    ]
    return {block.line for part in proposals for block in part.section.blocks}


def _refusals(
    blocks: list[Block], deciding: list[Block], adopted: set[int], parts: list[Part], options: list[Candidate]
) -> list[Refusal]:
    of_winners = _lines_of([each for each in options if each.outcome == "chosen"])
    aside = _lines_of(options) | _lines_under(parts, *_SIDE_ROLES)
    found = list(non_goals(parts))
    aside |= {each.sentence.line for each in found}
    own = [block for block in blocks if block.line in of_winners or block.line not in aside]
    found += find_refusals(own, {block.line for block in deciding}, of_winners | adopted)
    return sorted(found, key=lambda each: each.sentence.line)


def _lines_of(candidates: list[Candidate]) -> set[int]:
    return {line for each in candidates for line in each.lines()}


def _lines_under(parts: list[Part], *roles: str) -> set[int]:
    return {block.line for part in with_role(parts, *roles) for block in part.content()}


def _is_bare_verdict(part: Part) -> bool:
    """In a turned-down record, a bare "Rejected" opens the reason, not a list of options."""
    return part.role == "rejected" and is_only("bare_verdict", re.split("[:：]", part.section.heading.text)[0])


def _what_stands(decision: str | None, options: list[Option]) -> str | None:
    """Quote the decision, unless it only points at the winner, as "We take option 2" does."""
    winners = [option.name for option in options if option.outcome == "chosen"]
    if winners and all(covered(pieces(name), pieces(decision or "")) < 0.3 for name in winners):
        return quote(winners, enough=QUOTE_LENGTH)
    return re.sub(r'^"([^"]*)"\.?$', r"\1", decision) if decision else None
