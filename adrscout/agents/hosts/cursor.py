"""Cursor, from its documentation: it has not been run. It also runs the hooks in `.claude/settings.json`."""

from typing import Any

from adrscout.agents.hosts.host import Dialect, Hooks, Host, Json, Places, Reply, in_home, without_empty


def _has_sent(payload: Json) -> bool:
    return "cursor_version" in payload or "workspace_roots" in payload


def _output(event: str, reply: Reply) -> dict[str, Any]:
    return without_empty(
        additional_context=reply.context,
        permission=reply.denial and "deny",
        agent_message=reply.denial,
        user_message=reply.denial,
    )


HOST = Host(
    name="cursor",
    title="Cursor",
    signs=(".cursor", ".cursorrules"),
    project=Places(".cursor/hooks.json", ".agents/skills", ["AGENTS.md"]),
    user_folder=lambda: in_home(".cursor"),
    user=Places("hooks.json", "~/.agents/skills"),
    next_step="Trust the workspace. This set-up follows Cursor's documentation, and is untried.",
    hooks=Hooks(("sessionStart", "beforeSubmitPrompt", "preToolUse", "postToolUse", "preCompact"), is_flat=True),
    dialect=Dialect(_has_sent, _output, mute_moments=["prompt", "before tool"], shows_notices=False),
)
