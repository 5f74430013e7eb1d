"""GitHub's Copilot CLI. It also runs the hooks in `.claude/settings.json`, but drops output in Claude Code's form."""

import os
from typing import Any

from adrscout.agents.hosts.host import Cap, Dialect, Hooks, Host, Places, Reply, in_home, without_empty


def _output(event: str, reply: Reply) -> dict[str, Any]:
    return without_empty(
        additionalContext=reply.context,
        permissionDecision=reply.denial and "deny",
        permissionDecisionReason=reply.denial,
    )


HOST = Host(
    name="copilot",
    title="Copilot CLI",
    signs=(".github/copilot-instructions.md", ".github/copilot", ".github/hooks", ".github/instructions"),
    project=Places(".github/hooks/adrscout.json", ".agents/skills", ["AGENTS.md"]),
    user_folder=lambda: in_home(".copilot", variable="COPILOT_HOME"),
    user=Places("hooks/adrscout.json", "~/.agents/skills"),
    next_step="Start a new session, and trust the folder when it asks.",
    # With these spellings of the events, it sends payloads in Claude Code's form.
    hooks=Hooks(("SessionStart", "UserPromptSubmit", "PreToolUse", "PreCompact"), is_flat=True),
    package_sign=("settings.json", '"adrscout@adrscout": true'),
    dialect=Dialect(
        lambda payload: "COPILOT_CLI" in os.environ,
        _output,
        Cap(60_000, len),
        shows_notices=False,
        resumes_prompts_only=True,
    ),
)
