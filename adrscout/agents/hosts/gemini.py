"""Google's Gemini CLI."""

import contextlib
import os
from typing import Any

from adrscout.agents.hosts.host import (
    TIMEOUT_SECONDS,
    Cap,
    Dialect,
    Hooks,
    Host,
    Json,
    Places,
    Reply,
    in_home,
    without_empty,
)

_EVENTS = ("BeforeAgent", "BeforeTool", "AfterTool")
# Gemini CLI would show "command not found" to a teammate who lacks adrscout. A POSIX shell reads this as
# `2>/dev/null`, and PowerShell as a variable that is not set, which also discards.
_DISCARD_ERRORS = "2>${null-/dev/null}"
# Gemini CLI puts this answer after each summary. Its PreCompress event is no help: it fires on every turn.
_AFTER_SUMMARY = b'"text":"Got it. Thanks for the additional context!"'


def _output(event: str, reply: Reply) -> dict[str, Any]:
    specific = without_empty(additionalContext=reply.context, tool_input=reply.task)
    return without_empty(
        hookSpecificOutput=specific and {"hookEventName": event} | specific,
        decision=reply.denial and "deny",
        reason=reply.denial,
        systemMessage=reply.notice,
    )


def _count_compactions(payload: Json) -> int:
    path = str(payload.get("transcript_path"))
    if os.path.isfile(path):
        with contextlib.suppress(OSError), open(path, "rb") as transcript:
            return sum(_AFTER_SUMMARY in line for line in transcript)
    return 0


HOOKS = Hooks(_EVENTS, TIMEOUT_SECONDS * 1000, allows_comments=True, redirect=_DISCARD_ERRORS)

HOST = Host(
    name="gemini",
    title="Gemini CLI",
    signs=(".gemini", "GEMINI.md"),
    project=Places(".gemini/settings.json", ".agents/skills", ["GEMINI.md"]),
    user_folder=lambda: os.path.join(in_home(variable="GEMINI_CLI_HOME"), ".gemini"),
    user=Places("settings.json", "../.agents/skills"),
    next_step="Start a new session, and trust the folder: an untrusted one loads no hook."
    " If you set context.fileName, it must list GEMINI.md.",
    hooks=HOOKS,
    dialect=Dialect(
        has_sent=lambda payload: payload.get("hook_event_name") in _EVENTS,
        output=_output,
        cap=Cap(200_000, len),
        mute_moments=["before tool"],
        briefs_at_first_prompt=True,  # a resume drops a first prompt that begins with context from SessionStart
        reaches_subagent_by="its task",
        names_subagents=False,
        count_compactions=_count_compactions,
    ),
    package_sign=("extensions/adrscout/gemini-extension.json", "adrscout"),
    needs_start_at_root=True,
)
