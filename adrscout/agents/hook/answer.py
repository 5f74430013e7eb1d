"""One event in, at most one JSON object out. It never carries a decision on the prompt or the tool call."""

import contextlib
from collections.abc import Mapping, Sequence
from typing import Any

from adrscout.agents.hook.context import Note, fitting, render
from adrscout.agents.hook.event import Event, read_event
from adrscout.agents.hook.gather import PartlyCheckedError, finding_notes, rule_notes, scope_notes
from adrscout.agents.hook.memory import Memory
from adrscout.agents.hook.targets import design_documents, touched_paths
from adrscout.errors import AdrscoutError, IndexBusyError, NoRecordsError
from adrscout.scout import Scout
from adrscout.system.textfile import printable

INDEXING_SECONDS = 5


def answer(payload: Mapping[str, Any]) -> dict[str, Any]:
    """Give the hook's output; an empty one means that there is nothing to say."""
    event = read_event(payload)
    if not (event.request or event.plan or event.touches):
        return {}
    output: dict[str, Any] = {}
    troubles: list[Exception] = []
    try:
        with contextlib.chdir(event.cwd):  # the host's own folder does not follow a worktree or `cd`
            if context := _context(event, troubles):
                output["hookSpecificOutput"] = {"hookEventName": event.name, "additionalContext": context}
    except Exception as error:  # whatever went wrong, the user must not take silence for a clean check
        troubles.append(error)
    if untold := [_notice(each) for each in troubles if Memory(event.session).claim(_trouble_key(each))]:
        output["systemMessage"] = "\n".join(untold)
    return output


def _context(event: Event, troubles: list[Exception]) -> str:
    scout = Scout(timeout=INDEXING_SECONDS)
    texts = {name: text for name, text in (("", event.request), ("-", event.plan)) if text}
    texts |= design_documents(event.touches)
    paths = touched_paths(event.touches, scout.root)
    if not (texts or paths):
        return ""
    settings = scout.settings
    sources = [finding_notes(scout, texts)] if texts else []
    sources += [scope_notes(scout, paths), rule_notes(scout, paths)] if paths else []
    notes: list[Note] = []
    for source in sources:
        try:
            notes += source
        except AdrscoutError as error:
            troubles.append(error)
            if isinstance(error, IndexBusyError):
                break
    fates = _deliver(notes, Memory(event.session, event.agent), settings.on_conflict)
    if settings.hook_log:
        from adrscout.agents.hook.journal import append_entry

        listed = {fate: [f"{each.kind} {each.place}" for each in some] for fate, some in fates.items()}
        about = {"session": event.session, "event": event.name, "tool": event.tool}
        append_entry(scout.root, about | listed | {"trouble": list(map(str, troubles))})
    return render(fates["delivered"], len(fates["no_room"]), settings.on_conflict) if fates["delivered"] else ""


def _deliver(notes: Sequence[Note], memory: Memory, on_conflict: str) -> dict[str, list[Note]]:
    """Sort the notes by what becomes of them, and remember those that are delivered."""
    fates: dict[str, list[Note]] = {"delivered": [], "repeated": [], "no_room": [], "weak": []}
    fresh: list[Note] = []
    keys: set[str] = set()
    for note in notes:
        if note.kind == "weak":
            fates["weak"].append(note)
        elif note.keys[0] in keys or memory.has(note.keys[0]):
            fates["repeated"].append(note)
        elif note.is_outranked:
            fates["no_room"].append(note)
        else:
            fresh.append(note)
            keys.update(note.keys)
    chosen = fitting(fresh, len(fates["no_room"]), on_conflict)
    fates["no_room"] += fresh[len(chosen) :]
    for note in chosen:
        claimed = [memory.claim(key) for key in note.keys]
        fates["delivered" if claimed[0] else "repeated"].append(note)
    if chosen:
        memory.forget_old()
    return fates


def _trouble_key(error: Exception) -> str:
    """These two messages vary from call to call while the trouble stays the same."""
    return type(error).__name__ if isinstance(error, IndexBusyError | NoRecordsError) else repr(error)


def _notice(error: Exception) -> str:
    reason = str(error) if isinstance(error, AdrscoutError | OSError) else repr(error)
    outcome = "checked only in part" if isinstance(error, PartlyCheckedError) else "could not check"
    return f"adrscout {outcome}: {printable(' '.join(reason.split()))[:500]}"
