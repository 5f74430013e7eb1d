"""Claude Code. Other hosts borrow the form of its output."""

import os
from typing import Any

from adrscout.agents.hosts.host import Cap, Dialect, Hooks, Host, Json, Places, Reply, in_home, without_empty

READ_ONLY_COMMANDS = ("brief", "check", "governs", "list", "search", "show")
"""No argument of these names a file to write or a program to run."""

# `--judge` runs the program that the user's environment names, so it is still asked about. `--ju` is its shortest form.
_PERMISSIONS = {
    "allow": ["Skill(adrscout)", *(f"Bash(adrscout {command} *)" for command in READ_ONLY_COMMANDS)],
    "ask": ["Bash(adrscout check *--ju*)"],
}


def output(event: str, reply: Reply) -> dict[str, Any]:
    specific = without_empty(
        additionalContext=reply.context,
        permissionDecision=reply.denial and "deny",
        permissionDecisionReason=reply.denial,
        updatedInput=reply.task,
    )
    return without_empty(
        hookSpecificOutput=specific and {"hookEventName": event} | specific, systemMessage=reply.notice
    )


def _has_sent(payload: Json) -> bool:
    """A host that was started from Claude Code's shell inherits the variable, but has a session of its own."""
    return os.environ.get("CLAUDE_CODE_SESSION_ID", "unset") == payload.get("session_id")


def _length_in_javascript(text: str) -> int:
    return len(text.encode("utf-16-le", errors="replace")) // 2


DIALECT = Dialect(_has_sent, output, Cap(10_000, _length_in_javascript), reaches_subagent_by="its task")

HOST = Host(
    name="claude",
    title="Claude Code",
    signs=(".claude", "CLAUDE.md"),
    # A new CLAUDE.md would stop Claude Code from reading AGENTS.md.
    project=Places(".claude/settings.json", ".claude/skills", [".claude/rules/adrscout.md"]),
    user_folder=lambda: in_home(".claude", variable="CLAUDE_CONFIG_DIR"),
    user=Places("settings.json", "skills"),
    next_step="Start a new session, and trust the folder when it asks.",
    hooks=Hooks(("SessionStart", "UserPromptSubmit", "PreToolUse"), permissions=_PERMISSIONS),
    dialect=DIALECT,
    package_sign=("settings.json", '"adrscout@adrscout": true'),
    needs_start_at_root=True,
)
