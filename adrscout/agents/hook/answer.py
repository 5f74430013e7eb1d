"""One event in, at most one JSON object out."""

import contextlib
from typing import Any

from adrscout.agents.hook.conversation import Conversation
from adrscout.agents.hook.events.event import Event, read_event
from adrscout.agents.hook.journal import note_turn
from adrscout.agents.hook.memory import Memory
from adrscout.agents.hook.notes.gather import PartlyCheckedError
from adrscout.agents.hook.turn import Turn
from adrscout.agents.hosts.host import Dialect, Json, Reply, is_above_projects
from adrscout.agents.hosts.known import caller_of
from adrscout.errors import AdrscoutError, IndexBusyError, NoRecordsError
from adrscout.scout import Scout
from adrscout.system.textfile import printable

# How long a first index may hold things up. The brief and the first prompt, which states the task, are worth a wait.
INDEXING_SECONDS = {"start": 25, "prompt": 25, "other": 5}
_SECONDS_UNDER_UNKNOWN_TIMEOUT = 8
_LONGEST_NOTICE = 500


def answer(payload: Json, named_host: str = "", is_for_user: bool = False) -> dict[str, Any]:
    """Give the hook's output; an empty one means that there is nothing to say.

    A hook that `is_for_user` runs in all of a person's repositories, so it is silent where there is no log.
    """
    event = read_event(payload)
    if not event.moment:
        return {}
    host, dialect = caller_of(payload, named_host)
    reply = Reply()
    troubles: list[Exception] = []
    try:
        with contextlib.chdir(event.cwd):  # the host's own folder does not follow a worktree or `cd`
            scout = Scout(timeout=_patience(event, is_set_up=bool(named_host or is_for_user)))
            if is_for_user and (is_above_projects(scout.root) or not scout.sources()):
                return {}
            conversation = Conversation(event, payload, dialect, sender=f"{named_host} {is_for_user}")
            turn = Turn(event, dialect, conversation, scout)
            troubles = turn.troubles
            reply = turn.reply(payload.get("tool_input") or {})
            note_turn(scout, host.name, event, turn)
    except Exception as error:  # whatever went wrong, the user must not take silence for a clean check
        troubles.append(error)
    if is_for_user:
        troubles = [each for each in troubles if not isinstance(each, NoRecordsError)]
    reply = reply._replace(notice=_notice_of(troubles, event, dialect))
    return dialect.output(event.name, reply if dialect.shows_notices else reply.with_notice_as_context())


def _patience(event: Event, is_set_up: bool) -> float:
    """A hook that `install` did not write may have a short timeout."""
    seconds = INDEXING_SECONDS.get(event.moment, INDEXING_SECONDS["other"])
    return seconds if is_set_up else min(seconds, _SECONDS_UNDER_UNKNOWN_TIMEOUT)


def _notice_of(troubles: list[Exception], event: Event, dialect: Dialect) -> str:
    """Word the troubles that the session has not been told of."""
    is_unheard = event.moment in dialect.mute_moments and not dialect.shows_notices
    if is_unheard or event.moment == "compaction":  # the next event meets the same troubles
        return ""
    session = Memory(event.session)
    return "\n".join(_worded(each) for each in troubles if session.claim(_trouble_key(each)))


def _trouble_key(error: Exception) -> str:
    """These two messages vary from call to call while the trouble stays the same."""
    return type(error).__name__ if isinstance(error, IndexBusyError | NoRecordsError) else repr(error)


def _worded(error: Exception) -> str:
    reason = str(error) if isinstance(error, AdrscoutError | OSError) else repr(error)
    outcome = "checked only in part" if isinstance(error, PartlyCheckedError) else "could not check"
    one_line = printable(" ".join(reason.split()))
    return f"adrscout {outcome}: {one_line[:_LONGEST_NOTICE]}"
