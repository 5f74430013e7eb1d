"""OpenAI's Codex CLI. It takes Claude Code's output, and refuses any key that it does not know."""

import os

from adrscout.agents.hosts import claude
from adrscout.agents.hosts.host import Dialect, Hooks, Host, Json, Places, in_home


def _has_sent(payload: Json) -> bool:
    transcript = os.path.basename(str(payload.get("transcript_path")))
    return "turn_id" in payload or transcript.startswith("rollout-")


HOOKS = Hooks(("SessionStart", "UserPromptSubmit", "PreToolUse", "SubagentStart"))

HOST = Host(
    name="codex",
    title="Codex CLI",
    signs=(".codex",),
    project=Places(".codex/hooks.json", ".agents/skills", ["AGENTS.md"]),
    user_folder=lambda: in_home(".codex", variable="CODEX_HOME"),
    user=Places("hooks.json", "~/.agents/skills"),
    next_step="Trust the folder, and then the hook in /hooks: until then it is skipped."
    " If you keep an AGENTS.override.md, copy the rule there.",
    hooks=HOOKS,
    package_sign=("config.toml", '[plugins."adrscout@adrscout"]'),
    # To change a tool's input, a hook would have to approve the call.
    dialect=Dialect(_has_sent, claude.output, reaches_subagent_by="its start"),
)
