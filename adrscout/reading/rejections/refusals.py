"""Saying no in a sentence: "We will not shard", 「キャッシュは持たない」."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from adrscout.markup.outline import Block, statements
from adrscout.model import Statement
from adrscout.reading.options.names import is_vague, short_name
from adrscout.reading.options.sections import introduces_reasons
from adrscout.reading.phrases import capture, hints_at, is_only, opens_with, says, split_at, without_asides
from adrscout.text.negation import affirm
from adrscout.text.prose import quote

_FIRM = ("firm_refusal",)
_PLAIN = (*_FIRM, "refusal", "bare_negative")
_TERSE = (*_PLAIN, "terse_refusal")
"""The forms of refusal that count, from the few that count anywhere to all of them."""


class Refusal(NamedTuple):
    name: str
    """What is refused; empty where the sentence only points at it, as "We will not do this" does."""
    sentence: Statement
    reason: str | None


def refused_in(sentence: str, forms: tuple[str, ...] = _TERSE) -> str | None:
    """Give what a sentence refuses, if a main clause of it says no."""
    if not _may_refuse(sentence) or says("conditional", without_asides(sentence)):
        return None
    for previous, written in pairwise(["", *split_at("clause_break", sentence.strip('"“”'))]):
        clause = _without_last_aside(written.strip())
        usable = _forms_after(previous, clause, forms) if previous else forms
        found = next(filter(None, (capture(form, clause) for form in usable)), None) if _may_refuse(clause) else None
        if found and not says("subordinate", found.before) and not says("no_refusal", clause):
            name = short_name(affirm(found.words))
            return _antecedent(sentence) if is_vague(name) else name
    return None


def _forms_after(previous: str, clause: str, forms: tuple[str, ...]) -> tuple[str, ...]:
    """Further on in a sentence, "no X" only describes, and so does a bare negative that marks no contrast."""
    is_the_point = says("contrasting", clause) or says("reason_clause", previous)
    describing = ("terse_refusal",) if is_the_point else ("terse_refusal", "bare_negative")
    return tuple(form for form in forms if form not in describing)


def _antecedent(sentence: str) -> str:
    """Give the "it" of "Ruby would do, but we will not use it"."""
    first, *others = split_at("clause_break", sentence)
    subject = capture("subject", first) if others else None
    is_named = subject and not opens_with("remark", first) and not is_vague(subject.words)
    return short_name(subject.words) if subject and is_named else ""


def _may_refuse(text: str) -> bool:
    return hints_at("refusal_hint", text)


def refuses_outright(sentence: str) -> bool:
    """Tell whether saying no is a sentence's point, and not an afterthought as in "Derive it; never configure it"."""
    first, *others = split_at("clause_break", sentence.strip('"“”'))
    is_late_verdict = bool(others) and is_only("lost", others[-1])
    return is_late_verdict or (refused_in(sentence) is not None and refused_in(first) is not None)


def offered_instead(sentence: str) -> str | None:
    """Give the "we send vans" of "We will not fly; we send vans": a later clause that takes a thing up."""
    clauses = [clause.strip() for clause in split_at("clause_break", sentence)]
    offers = (each for each in clauses[1:] if says("instead", each) or says("taking_up", each))
    return next((each for each in offers if refused_in(each) is None), None)


def _without_last_aside(clause: str) -> str:
    clause = clause.rstrip(".。!:")
    opening = clause.rfind("(")
    return clause[:opening].rstrip() if clause.endswith(")") and opening > 0 else clause


def find_refusals(blocks: list[Block], deciding: set[int], of_winners: set[int]) -> Iterator[Refusal]:
    """Any form counts on the lines of the decision, and whole sentences on those that describe a winner.

    Elsewhere the writers must plainly speak of their own will.
    """
    forms = dict.fromkeys(of_winners, _PLAIN) | dict.fromkeys(deciding, _TERSE)
    for block in _without_reasons(blocks):
        hint = "refusal_hint" if block.line in forms else "firm_refusal_hint"
        if block.kind != "code" and hints_at(hint, block.text) and not is_pro_or_con(block):
            yield from _refusals_in(block, forms.get(block.line, _FIRM))


def is_pro_or_con(block: Block) -> bool:
    opening = block.text[:30]
    return opens_with("pro_opening", opening) or opens_with("con_opening", opening)


def _without_reasons(blocks: list[Block]) -> Iterator[Block]:
    """Leave out each list that is announced as one of reasons or benefits."""
    announcer: Block | None = None
    for block in blocks:
        if announcer and block.kind != "heading" and block.depth > announcer.depth:
            continue
        announcer = block if block.kind != "heading" and introduces_reasons(block) else None
        yield block


def _refusals_in(block: Block, forms: tuple[str, ...]) -> Iterator[Refusal]:
    pieces = [block._replace(text=cell) for cell in block.cells] if block.kind == "row" else [block]
    for sentence in statements(pieces):
        name = refused_in(sentence.text, forms)
        if name is not None:
            because = capture("own_reason", sentence.text)
            yield Refusal(name, sentence, quote([because.words]) if because else None)
