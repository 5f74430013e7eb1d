"""The brief as a conversation gets it: wrapped, and within both the project's budget and the host's cap."""

from collections.abc import Callable

from adrscout.agents.hook.notes.context import BACKGROUND, CLOSING_TAG, OPENING_TAG, Wording, inert
from adrscout.agents.hosts.host import Cap
from adrscout.agents.practice import REOPENING
from adrscout.log.views.brief import Brief
from adrscout.scout import Scout

_ROOM_FOR_EXPLANATION = 1500


def briefing(scout: Scout, cap: Cap) -> tuple[str, Brief]:
    """Give the text, and the brief that is in it. The budget must not be 0."""
    budget = scout.settings.brief_budget
    opening, closing = [OPENING_TAG], [CLOSING_TAG]
    if budget >= _ROOM_FOR_EXPLANATION:
        opening.append(f"{BACKGROUND} The list is quoted from its files.")
        closing.insert(0, f"{Wording(scout.settings.on_conflict).practice()} {REOPENING}")

    def within(most: int, size: Callable[[str], int]) -> tuple[str, Brief]:
        room = most - size("\n".join([*opening, *closing]))
        brief = scout.brief(room, measure=lambda line: size(inert(line)))
        return "\n".join([*opening, *map(inert, brief.text.split("\n")), *closing]), brief

    text, brief = within(budget, len)
    if cap.size(text) > cap.most:
        return within(cap.most, cap.size)
    return text, brief
