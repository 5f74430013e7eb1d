"""Working out the reply to one event."""

import contextlib
from collections.abc import Iterable, Iterator

from adrscout.agents.hook.conversation import Conversation
from adrscout.agents.hook.events.event import Event
from adrscout.agents.hook.events.names import TASK_KEYS
from adrscout.agents.hook.events.targets import design_documents, touched_paths
from adrscout.agents.hook.memory import Memory
from adrscout.agents.hook.notes.context import OPENING_TAG, Note, Wording
from adrscout.agents.hook.notes.delivery import Delivery, deliver
from adrscout.agents.hook.notes.gather import PLAN, REQUEST, change_notes, rule_notes, scope_notes, shortlist_notes
from adrscout.agents.hosts.host import Dialect, Json, Reply
from adrscout.errors import AdrscoutError, IndexBusyError
from adrscout.scout import Scout


class Turn:
    """It works in the event's folder. What goes wrong in one step is noted in `troubles`, and the others go on."""

    def __init__(self, event: Event, dialect: Dialect, conversation: Conversation, scout: Scout) -> None:
        self._event = event
        self._dialect = dialect
        self._conversation = conversation
        self._memory = conversation.memory
        self._scout = scout
        self._wording = Wording(scout.settings.on_conflict)
        self._is_mute = event.moment == "compaction" or event.moment in dialect.mute_moments
        self.troubles: list[Exception] = []
        self.delivery = Delivery()
        self.has_briefed = False

    def reply(self, tool_input: Json) -> Reply:
        action_notes, denied = self._check_action()
        if denied:
            self.delivery = denied
            return Reply(denial=denied.text)
        findings = self._text_notes()
        self.delivery = deliver([*action_notes, *findings, *self._path_notes()], self._memory, self._wording)
        task = self._pass_to_subagent(findings, tool_input)
        if self._is_mute:
            if self.delivery.text:
                self._memory.keep("unsaid", self.delivery.text)
            return Reply(task=task)
        notes = self._with_what_waited(self.delivery.text)
        return Reply(context="\n".join(filter(None, [self._brief(beside=notes), notes])), task=task)

    def _check_action(self) -> tuple[list[Note], Delivery | None]:
        """Give the notes on an install or an edit, and the denial of it if there is to be one."""
        event = self._event
        if event.command or event.patch or event.rewrites:
            from adrscout.agents.hook.actions import check_action, denial

            with self._noting_trouble():
                if report := check_action(event, self._scout):
                    notes = self._gather(change_notes(report))
                    may_stop = self._wording.on_conflict == "stop" and event.moment == "before tool"
                    return notes, denial(report, notes, self._memory) if may_stop else None
        return [], None

    def _text_notes(self) -> list[Note]:
        """A request that the index is not ready for waits for the next event."""
        event = self._event
        own = self._conversation.task_left_for_it() if event.moment == "subagent start" else event.request
        waiting = self._memory.take("unchecked")
        request = "\n\n".join(filter(None, [*waiting, own]))
        texts = {REQUEST: request, PLAN: event.plan}
        if not self._is_mute:  # such a host sends the call again once it has run
            texts |= design_documents(event.touches)
        texts = {name: text for name, text in texts.items() if text}
        notes = self._gather(shortlist_notes(self._scout, texts)) if texts else []
        if request and self._is_index_busy():
            self._memory.keep("unchecked", request)
        return notes

    def _path_notes(self) -> list[Note]:
        if self._is_mute or not self._event.touches:
            return []
        from adrscout.search.names.place import Place

        repository = Place.at(self._scout.start).repository  # an agent in one package reaches into the others
        paths = touched_paths(self._event.touches, repository)
        if not paths:
            return []
        return self._gather(scope_notes(self._scout, paths)) + self._gather(rule_notes(self._scout, paths))

    def _pass_to_subagent(self, notes: list[Note], tool_input: Json) -> Json | None:
        """Context on the tool that starts a subagent reaches only its parent. Give the tool's new input, if any."""
        event, way = self._event, self._dialect.reaches_subagent_by
        if not (event.is_task and event.request and event.moment == "before tool"):
            return None
        if way == "its start":
            self._conversation.leave_task_for_subagent(event.request)
        if way != "its task":
            return None
        key = next(key for key in TASK_KEYS if isinstance(tool_input.get(key), str) and tool_input[key])
        if OPENING_TAG in tool_input[key]:  # another hook has added it already
            return None
        shortlist = deliver(notes, Memory.blank(), self._wording).text  # the subagent has been told nothing
        return {**tool_input, key: f"{tool_input[key]}\n\n{shortlist}"} if shortlist else None

    def _with_what_waited(self, text: str) -> str:
        """Add what an earlier event could not carry, as far as the host's cap allows."""
        cap = self._dialect.cap
        for waiting in self._memory.take("unsaid"):
            joined = f"{text}\n{waiting}".strip()
            if cap.size(joined) <= cap.most:
                text = joined
            else:
                self._memory.keep("unsaid", waiting)
        return text

    def _brief(self, beside: str) -> str:
        is_wanted = self._scout.settings.brief_budget > 0 and self._conversation.wants_brief()
        if not is_wanted or self._is_index_busy():
            return ""
        from adrscout.agents.hook.notes.briefing import briefing

        cap = self._dialect.cap
        room = cap.most - cap.size(f"{beside}\n")
        if room < cap.most // 3:  # it stays due
            return ""
        with self._noting_trouble():
            text, _ = briefing(self._scout, cap._replace(most=room))
            self.has_briefed = self._conversation.claim_brief()
            return text if self.has_briefed else ""
        return ""

    def _gather(self, source: Iterable[Note]) -> list[Note]:
        """Keep the notes that come before a trouble."""
        notes: list[Note] = []
        if not self._is_index_busy():
            with self._noting_trouble():
                notes += source
        return notes

    @contextlib.contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except AdrscoutError as error:
            self.troubles.append(error)

    def _is_index_busy(self) -> bool:
        return any(isinstance(each, IndexBusyError) for each in self.troubles)
