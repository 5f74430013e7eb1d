"""Checking what a tool call would install or edit, and stopping it once where the settings ask for that."""

import shlex

from adrscout.agents.hook.events.edits import edits_of
from adrscout.agents.hook.events.event import Event
from adrscout.agents.hook.memory import Memory
from adrscout.agents.hook.notes.context import Note, Wording
from adrscout.agents.hook.notes.delivery import Delivery, deliver
from adrscout.model import Report
from adrscout.proposals.code.mentions import command_has_names, edits_have_names
from adrscout.scout import Scout
from adrscout.search.names.place import Place


def check_action(event: Event, scout: Scout) -> Report | None:
    """Most calls add and remove no name. For those there is no report, and the index is not opened."""
    if event.command:
        command = f"cd {shlex.quote(event.folder)}; {event.command}" if event.folder else event.command
        return scout.check_command(command) if command_has_names(command) else None
    edits = edits_of(event, Place.at(scout.start).repository)
    return scout.check_edits(edits) if edits and edits_have_names(edits) else None


def denial(report: Report, notes: list[Note], memory: Memory) -> Delivery | None:
    """Give the reason to deny an action, unless it has been denied before.

    Either way the cards in that reason count as told. Those that did not fit come when the call is repeated.
    """
    conflicts = [each for each in report.findings if each.relation == "conflict"]
    if not conflicts:
        return None
    action = repr(sorted((each.id, each.change.text if each.change else "") for each in conflicts))
    is_first = memory.claim(action)
    if not memory.has(action):  # if it cannot be remembered, the call could never be repeated
        return None
    reason = deliver([note for note in notes if note.card], Memory.blank(), Wording("stop", is_denial=True))
    for note in reason.delivered:
        memory.claim_all(note.keys)
    return reason if is_first else None
