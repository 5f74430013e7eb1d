"""Working out the reply to one event."""

import contextlib
import shlex
from collections.abc import Iterable, Iterator

from adrscout.agents.hook.conversation import Conversation
from adrscout.agents.hook.events.event import Event
from adrscout.agents.hook.events.names import TASK_KEYS
from adrscout.agents.hook.events.targets import design_documents, touched_paths
from adrscout.agents.hook.memory import Memory
from adrscout.agents.hook.notes.context import OPENING_TAG, Note, Wording
from adrscout.agents.hook.notes.delivery import Delivery, deliver
from adrscout.agents.hook.notes.gather import change_notes, rule_notes, scope_notes, shortlist_notes
from adrscout.agents.hosts.host import Dialect, Json, Reply
from adrscout.errors import AdrscoutError, IndexBusyError
from adrscout.model import Report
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
        report = self._check_change()
        if report and (denial := self._denial(report)):
            return Reply(denial=denial)
        findings = self._text_notes()
        changes = self._gather(change_notes(report)) if report else []
        self.delivery = deliver([*changes, *findings, *self._path_notes()], self._memory, self._wording)
        task = self._pass_to_subagent(findings, tool_input)
        if self._is_mute:
            if self.delivery.text:
                self._memory.keep("unsaid", self.delivery.text)
            return Reply(task=task)
        notes = self._with_what_waited(self.delivery.text)
        return Reply(context="\n".join(filter(None, [self._brief(beside=notes), notes])), task=task)

    def _check_change(self) -> Report | None:
        event = self._event
        if not (event.command or event.patch or event.rewrites):
            return None
        from adrscout.agents.hook.events.edits import edits_of
        from adrscout.proposals.code.mentions import command_has_names, edits_have_names
        from adrscout.search.names.place import Place

        with self._noting_trouble():
            if event.command and command_has_names(event.command):
                with_folder = f"cd {shlex.quote(event.folder)}; {event.command}" if event.folder else event.command
                return self._scout.check_command(with_folder)
            if (edits := edits_of(event, Place.at(self._scout.start).repository)) and edits_have_names(edits):
                return self._scout.check_edits(edits)
        return None

    def _denial(self, report: Report) -> str:
        """A conflict is stopped only if that can be remembered, or the call could never be repeated."""
        conflicts = [each for each in report.findings if each.relation == "conflict"]
        if not (conflicts and self._wording.on_conflict == "stop" and self._event.moment == "before tool"):
            return ""
        action = repr(sorted((each.id, each.change.text if each.change else "") for each in conflicts))
        notes = [note for note in self._gather(change_notes(report)) if note.card]
        is_first = self._memory.claim(action)
        if not self._memory.has(action):
            return ""
        for key in (key for note in notes for key in note.keys):
            self._memory.claim(key)
        if is_first:
            self.delivery = deliver(notes, Memory(""), self._wording._replace(is_denial=True))
        return self.delivery.text

    def _text_notes(self) -> list[Note]:
        """A request that the index is not ready for waits for the next event."""
        event = self._event
        own = self._conversation.task_left_for_it() if event.moment == "subagent start" else event.request
        request = "\n\n".join(filter(None, [*self._memory.take("unchecked"), own]))
        texts = {name: text for name, text in (("", request), ("-", event.plan)) if text}
        if not self._is_mute:  # such a host sends the call again once it has run
            texts |= design_documents(event.touches)
        notes = self._gather(shortlist_notes(self._scout, texts)) if texts else []
        if request and self._is_index_busy():
            self._memory.keep("unchecked", request)
        return notes

    def _path_notes(self) -> list[Note]:
        paths = [] if self._is_mute else touched_paths(self._event.touches, self._scout.root)
        if not paths:
            return []
        return self._gather(scope_notes(self._scout, paths)) + self._gather(rule_notes(self._scout, paths))

    def _pass_to_subagent(self, notes: list[Note], tool_input: Json) -> Json | None:
        """Context on the tool that starts a subagent reaches only its parent. Give the tool's new input, if any."""
        event, way = self._event, self._dialect.reaches_subagent_by
        if event.moment == "prompt" and not event.agent:
            self._conversation.drop_tasks()
        if not (event.is_task and event.request and event.moment == "before tool"):
            return None
        if way == "its start":
            self._conversation.leave_task_for_subagent(event.request)
        key = next(key for key in TASK_KEYS if isinstance(tool_input.get(key), str) and tool_input[key])
        if way != "its task" or OPENING_TAG in tool_input[key]:
            return None
        shortlist = deliver(notes, Memory(""), self._wording).text  # all of it: the subagent has been told nothing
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
        if not (self._scout.settings.brief_budget and self._conversation.wants_brief()) or self._is_index_busy():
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
