"""Settling each option's outcome. A winner is never called rejected on a guess."""

from typing import NamedTuple

from adrscout.markup.outline import statements
from adrscout.model import LEFT_OPEN, TURNED_DOWN, Outcome, Status
from adrscout.reading.likeness import covered, pieces
from adrscout.reading.options.candidate import GUESSED, Candidate, Group
from adrscout.reading.options.marks import verdict_in
from adrscout.reading.options.merging import merge_mentions
from adrscout.reading.options.winners import Arguments, is_negative, likely_winners, mentioned_winners, named_winners
from adrscout.reading.parts import Part, with_role
from adrscout.reading.phrases import says

_MOST_DECISION_BLOCKS = 60


class _Evidence(NamedTuple):
    """What a record says that may show who won one group."""

    decision: list[str]
    title: str
    arguments: Arguments


def settle(groups: list[Group], parts: list[Part], status: Status, title: str) -> list[Candidate]:
    """Give every option once, in reading order, with its outcome."""
    listed = [group for group in groups if group.role != GUESSED]
    weighs_options = any(group.role != "deferred" for group in listed)
    if not weighs_options and status not in (*LEFT_OPEN, *TURNED_DOWN):
        listed += [group for group in groups if group.role == GUESSED and _is_borne_out(group, parts, title)][:1]
    groups = merge_mentions(listed)
    arguments = Arguments(parts)
    for group in groups:
        for option in group.candidates:
            option.outcome = option.outcome or _stated_verdict(option)
        if group.role in ("rejected", "deferred"):
            _fill(group, "deferred" if group.role == "deferred" else "rejected")
        elif status in LEFT_OPEN:
            _leave_open(group)
        else:
            _settle_group(group, _Evidence(_decision_for(group, parts), title, arguments), status)
        _note_winners(group)
    options = dict.fromkeys(option for group in groups for option in group.candidates)
    return sorted(options, key=lambda option: option.line)


def _is_borne_out(group: Group, parts: list[Part], title: str) -> bool:
    return len(mentioned_winners(group.candidates, [*_decision_for(group, parts)[:1], title])) == 1


def _fill(group: Group, outcome: Outcome) -> None:
    for option in group.candidates:
        option.outcome = option.outcome or outcome


def _leave_open(group: Group) -> None:
    """A mere proposal has only recommended its favourite."""
    for option in group.candidates:
        if option.outcome in (None, "chosen"):
            option.outcome = "undecided"


def _note_winners(group: Group) -> None:
    winners = tuple(option.name for option in _with_outcome(group, "chosen"))
    for option in _with_outcome(group, "rejected"):
        option.beaten_by = option.beaten_by or winners


def _with_outcome(group: Group, outcome: Outcome | None) -> list[Candidate]:
    return [option for option in group.candidates if option.outcome == outcome]


def _stated_verdict(option: Candidate) -> Outcome | None:
    verdicts = {verdict_in(sentence.text) for sentence in statements(option.body)} - {None}
    if verdicts == {"rejected", "deferred"}:
        return "rejected"
    return verdicts.pop() if len(verdicts) == 1 else None


def _decision_for(group: Group, parts: list[Part]) -> list[str]:
    """Give the sentences that may name this group's winner: those of its own section first."""
    decisions = with_role(parts, "decision") or with_role(parts, "proposal")
    near = [part for part in decisions if group.parent in (part.parent, part.section)] or decisions
    own = {line for option in group.candidates for line in option.lines()}
    blocks = [
        block
        for part in near[:5]
        for block in part.content()[:_MOST_DECISION_BLOCKS]
        if block.line not in own or block is part.value
    ]
    return [sentence.text for sentence in statements(blocks)]


def _settle_group(group: Group, evidence: _Evidence, status: Status) -> None:
    marked = _with_outcome(group, "chosen")
    if _with_outcome(group, None) and not marked:
        _mark_winners(group, evidence)
    winners = _with_outcome(group, "chosen")
    if status in TURNED_DOWN and not _won_against_the_proposal(winners, evidence):
        for option in winners:
            if covered(pieces(option.name), pieces(evidence.title)) >= 0.5:
                option.outcome = "rejected"
            elif not marked:
                option.outcome = "undecided"  # the proposal's favourite fell with it
        _fill(group, "undecided")  # the alternatives to a turned-down proposal may be what won
    elif winners or _with_outcome(group, "undecided") or _lists_losers(group, evidence.arguments):
        _fill(group, "rejected")
    else:
        _fill(group, "undecided")


def _won_against_the_proposal(winners: list[Candidate], evidence: _Evidence) -> bool:
    """In a turned-down record, tell a real winner from the proposal that the record would have chosen."""
    refuses = any(is_negative(sentence) for sentence in [evidence.title, *evidence.decision[:2]])
    return bool(winners) and (refuses or any(says("status_quo", option.name) for option in winners))


def _lists_losers(group: Group, arguments: Arguments) -> bool:
    """Alternatives are usually losers alone. Bare ones with their case argued elsewhere include the winner."""
    return group.role == "alternatives" and (_are_argued(group) or not arguments.against)


def _are_argued(group: Group) -> bool:
    return sum(bool(option.body) for option in group.candidates) * 2 > len(group.candidates)


def _mark_winners(group: Group, evidence: _Evidence) -> None:
    winners, is_sure = named_winners(group.candidates, evidence.decision), True
    if not winners and len(group.candidates) > 1:
        winners, is_sure = _unnamed_winners(group, evidence)
    for option in winners:
        option.outcome = option.outcome or ("chosen" if is_sure else "undecided")


def _unnamed_winners(group: Group, evidence: _Evidence) -> tuple[list[Candidate], bool]:
    """Give the options that the decision or the title speaks of, and whether it is plain that they won."""
    options, (decision, title, arguments) = group.candidates, evidence
    mentions = (mentioned_winners(options, said) for said in (decision[:1], [title], decision[1:2]))
    winners = next(filter(None, mentions), [])
    if group.role == "alternatives" and _are_argued(group):  # losers echo the decision's words too
        is_sure = not any(map(_is_argued_against, winners))
        return winners if is_sure or len(winners) == 1 else [], is_sure
    if winners:
        return winners, True
    said = [*decision[:1], title, *decision[1:]]
    winners, is_sure = likely_winners(options, said, arguments)
    if _lists_losers(group, arguments):  # there a loose likeness is no sign of a winner
        opening = pieces(" ".join(said[:3]))
        winners = [each for each in winners if covered(pieces(each.name), opening) >= 0.6]
    return winners, is_sure


def _is_argued_against(option: Candidate) -> bool:
    return any(says("objection", sentence.text) for sentence in list(statements(option.body))[:2])
