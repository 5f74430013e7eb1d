"""Following a conversation from event to event: its start, its compactions and its subagents."""

import time

from adrscout.agents.hook.events.event import Event
from adrscout.agents.hook.memory import Memory, all_conversations, forget_old_conversations
from adrscout.agents.hosts.host import TIMEOUT_SECONDS, Dialect, Json
from adrscout.system.cache import checksum

_BRIEF_IS_DUE = "the brief is due"
_BRIEF_WAS_GIVEN = "the brief was given"


class Conversation:
    """The conversation that an event belongs to. Making one notes what the event does to it.

    :param sender: tells apart the hooks that get the same event, such as a plugin's and the repository's.
    """

    def __init__(self, event: Event, payload: Json, dialect: Dialect, sender: str) -> None:
        self._event = event
        self._dialect = dialect
        self._session = Memory(event.session)
        agent = event.agent if dialect.names_subagents else self._running_subagent()
        self.memory = Memory(event.session, agent)
        self._is_subagent = bool(agent)
        self._is_compaction = event.moment == "compaction" or event.source in ("compact", "clear")
        self._is_resume = event.source in ("resume", "fork")

        if self._is_compaction:
            self._forget_once(sender)
        elif self._is_resume and self.memory.take("fleeting"):
            self.memory.release(_BRIEF_WAS_GIVEN)
        elif event.moment == "prompt" and dialect.count_compactions:
            self._forget_if_more_than_before(dialect.count_compactions(payload))
        if event.moment == "prompt" and not agent:
            self._session.take("task")  # one whose subagent failed to start must not go to a later one
        if self._is_beginning() and self.memory.claim(_BRIEF_IS_DUE):
            forget_old_conversations()

    def _is_beginning(self) -> bool:
        if self._event.moment == "prompt":
            return self._dialect.briefs_at_first_prompt
        return self._is_compaction or (self._event.moment == "start" and not self._is_resume)

    def wants_brief(self) -> bool:
        """It stays due until it is given, as the index may not be ready at the start.

        Where nothing can be remembered, every prompt looks like the first, so only a start brings the brief.
        """
        is_due = self._event.moment == "start" or self.memory.has(_BRIEF_IS_DUE)
        return is_due and not (self._is_subagent or self._is_resume or self.memory.has(_BRIEF_WAS_GIVEN))

    def claim_brief(self) -> bool:
        if self._event.moment != "prompt" and self._dialect.resumes_prompts_only:
            self.memory.keep("fleeting", _BRIEF_WAS_GIVEN)
        return self.memory.claim(_BRIEF_WAS_GIVEN)

    def leave_task_for_subagent(self, task: str) -> None:
        """The event that starts a subagent lacks its task. Subagents start in the order of their tasks."""
        self._session.keep("task", task)

    def task_left_for_it(self) -> str:
        return "".join(self._session.take("task", most=1)) if self.memory.claim("its task") else ""

    def _running_subagent(self) -> str:
        """For a host that does not say: all that comes between the start and the end of a task is its subagent's."""
        event = self._event
        if event.moment == "prompt":
            self._session.take("running")
        elif event.is_task and event.moment == "before tool":
            self._session.keep("running", checksum(event.request))
        elif event.is_task:
            self._session.take("running", most=1)
        else:
            return "".join(self._session.look("running")[-1:])
        return ""

    def _forget_once(self, sender: str) -> None:
        """Another hook may have just seen this same compaction. Forgetting again would give the brief twice."""
        from adrscout.system.locks import locked

        with locked(all_conversations()):
            for last in self.memory.look("compaction"):
                when, _, who = last.partition(" ")
                if who != sender and when.isdigit() and time.time() - int(when) < TIMEOUT_SECONDS:
                    return
            self.memory.forget()
            self.memory.take("compaction")
            self.memory.keep("compaction", f"{int(time.time())} {sender}")

    def _forget_if_more_than_before(self, count: int) -> None:
        if count and Memory(self._event.session, "compactions").claim(str(count)):
            self.memory.forget()
