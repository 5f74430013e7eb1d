"""Settling each option's outcome. A winner is never called rejected on a guess."""

from adrscout.markup.outline import statements
from adrscout.model import TURNED_DOWN, Outcome, Status
from adrscout.reading.likeness import covered, overlap, pieces
from adrscout.reading.parts import Part, with_role
from adrscout.reading.rejections.candidates import Candidate, Group
from adrscout.reading.rejections.option_names import verdict_in
from adrscout.reading.rejections.winners import Arguments, likely_winners, mentioned_winners, named_winners
from adrscout.text.prose import fold
from adrscout.text.vocabulary import has_cue

_SAME_NAME = 0.75
_MOST_COMPARED = 200
"""Options are matched with one another only among this many neighbours, to keep the work linear."""


def settle(groups: list[Group], parts: list[Part], status: Status, title: str) -> list[Candidate]:
    """Give every option once, in reading order, with its outcome."""
    groups = _merged(groups)
    texts = (
        [block.text for part in with_role(parts, role) for block in part.content()] for role in ("reasons", "why_not")
    )
    arguments = Arguments(*(pieces(" ".join(some)) for some in texts))
    for group in groups:
        for option in group.candidates:
            option.outcome = option.outcome or _stated_verdict(option)
        _settle_group(group, _decision_for(group, parts), title, arguments, status)
    options = sorted({id(each): each for group in groups for each in group.candidates}.values(), key=lambda o: o.line)
    winners = [pieces(option.name) for option in options if option.outcome == "chosen"][:_MOST_COMPARED]
    prose = {id(group.candidates[0]) for group in groups if group.role == "prose"}
    return [each for each in options if id(each) not in prose or not any(won <= pieces(each.name) for won in winners)]


def _merged(groups: list[Group]) -> list[Group]:
    """Join an option's mentions, such as its entry in a list and its section of pros and cons."""
    known: list[tuple[Candidate, frozenset[str], Group]] = []
    kept: list[Group] = []
    for group in groups:
        earlier = known[-_MOST_COMPARED:]
        same_count = [each for each in kept[-3:] if len(each.candidates) == len(group.candidates)]
        repeated = 0
        for position, option in enumerate(group.candidates):
            name = pieces(option.name)
            twin = _twin(option, name, group, earlier)
            if twin is None and group.role == "comparison" and same_count:
                twin = same_count[-1].candidates[position]
            if twin is None or twin in group.candidates[max(0, position - _MOST_COMPARED) : position]:
                known.append((option, name, group))
                continue
            repeated += 1
            twin.body = twin.body + option.body
            twin.outcome = twin.outcome or option.outcome
            if option.body and group.role in ("rejected", "alternatives"):
                twin.line = option.line
            group.candidates[position] = twin
        if group.role == "comparison" and repeated:  # an unmatched heading may be the winner, reworded
            group.candidates[:] = [each for each in group.candidates if each.outcome]
        kept.append(group)
    return [group for group in kept if group.candidates]


def _twin(
    option: Candidate, name: frozenset[str], group: Group, earlier: list[tuple[Candidate, frozenset[str], Group]]
) -> Candidate | None:
    def likeness(entry: tuple[Candidate, frozenset[str], Group]) -> float:
        other, other_name, other_group = entry
        if other_group.role == group.role or {option.outcome, other.outcome} == {"chosen", "rejected"}:
            return 0.0
        if group.role in ("rejected", "deferred", "prose") and name != other_name and option.label != other.label:
            return 0.0
        contained = group.role == "comparison" and max(covered(name, other_name), covered(other_name, name)) == 1
        return overlap(name, other_name) + 0.5 * contained + 0.45 * bool(option.label and option.label == other.label)

    best = max(earlier, key=likeness, default=None)
    return best[0] if best and likeness(best) >= _SAME_NAME else None


def _stated_verdict(option: Candidate) -> Outcome | None:
    verdicts = {verdict_in(sentence.text) for sentence in statements(option.body)} - {None}
    return "rejected" if verdicts == {"rejected", "deferred"} else verdicts.pop() if len(verdicts) == 1 else None


def _decision_for(group: Group, parts: list[Part]) -> list[str]:
    """Give the sentences that may name this group's winner: those of its own section first."""
    decisions = with_role(parts, "decision") or with_role(parts, "proposal")
    near = [part for part in decisions if group.parent in (part.parent, part.section)] or decisions
    own = {block.line for option in group.candidates for block in option.body} | {o.line for o in group.candidates}
    blocks = [
        block for part in near[:5] for block in part.content()[:60] if block.line not in own or block is part.value
    ]
    return [sentence.text for sentence in statements(blocks)]


def _settle_group(group: Group, decision: list[str], title: str, arguments: Arguments, status: Status) -> None:
    options = group.candidates
    open_options = [option for option in options if option.outcome is None]
    rest: Outcome
    if group.role in ("rejected", "deferred"):
        rest = "deferred" if group.role == "deferred" else "rejected"
    elif status in ("proposed", "deferred"):
        rest = "undecided"
        for option in options:
            option.outcome = "undecided" if option.outcome == "chosen" else option.outcome
    else:
        if open_options and group.role != "prose" and not any(option.outcome == "chosen" for option in options):
            _mark_winners(group, decision, title, arguments)
        has_winner = any(option.outcome == "chosen" for option in options)
        someone_won = has_winner or any(option.outcome == "undecided" for option in options)
        rest = "rejected" if someone_won or _lists_losers(group, arguments) else "undecided"
        if status in TURNED_DOWN and not (
            has_winner and any(has_cue("refusal", fold(s)) for s in [title, *decision[:1]])
        ):
            rest = "undecided"  # the alternatives to a turned-down proposal may be what won
            for option in options:
                if option.outcome == "chosen" and covered(pieces(option.name), pieces(title)) >= 0.5:
                    option.outcome = "rejected"
    for option in open_options:
        option.outcome = option.outcome or rest


def _lists_losers(group: Group, arguments: Arguments) -> bool:
    """Alternatives are usually losers alone. Bare ones with their case argued elsewhere include the winner."""
    return group.role == "prose" or (group.role == "alternatives" and (_are_argued(group) or not arguments.against))


def _are_argued(group: Group) -> bool:
    return sum(bool(option.body) for option in group.candidates) * 2 > len(group.candidates)


def _mark_winners(group: Group, decision: list[str], title: str, arguments: Arguments) -> None:
    options = group.candidates
    said = [*decision[:1], title, *decision[1:]]
    winners, sure = named_winners(options, decision), True
    if not winners and len(options) > 1:
        winners = mentioned_winners(options, said)
        if group.role == "alternatives" and _are_argued(group):  # losers echo the decision's words too
            sure = not any(map(_is_argued_against, winners))
            winners = winners if len(winners) == 1 or sure else []
        elif not winners:
            winners, sure = likely_winners(options, said, arguments)
            if _lists_losers(group, arguments):  # there a loose likeness is no sign of a winner
                winners = [each for each in winners if covered(pieces(each.name), pieces(" ".join(said[:3]))) >= 0.6]
    for option in winners:
        option.outcome = option.outcome or ("chosen" if sure else "undecided")


def _is_argued_against(option: Candidate) -> bool:
    return any(has_cue("objection", fold(sentence.text)) for sentence in list(statements(option.body))[:2])
