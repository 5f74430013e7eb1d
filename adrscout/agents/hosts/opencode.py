"""OpenCode. It runs no command as a hook, so a small plugin sends its events in Claude Code's form."""

import os
from typing import Any

from adrscout.agents.hosts.host import Cap, Dialect, Host, Places, Reply, in_home, without_empty


def _output(event: str, reply: Reply) -> dict[str, Any]:
    return without_empty(context=reply.context, denial=reply.denial)


HOST = Host(
    name="opencode",
    title="OpenCode",
    signs=(".opencode", "opencode.json", "opencode.jsonc"),
    # A new AGENTS.md would stop OpenCode from reading CLAUDE.md.
    project=Places(".opencode/plugins/adrscout.js", ".agents/skills", ["AGENTS.md", "CLAUDE.md"]),
    user_folder=lambda: os.path.join(in_home(".config", variable="XDG_CONFIG_HOME"), "opencode"),
    user=Places("plugins/adrscout.js", "~/.agents/skills"),
    next_step="Start it again to load the plugin.",
    dialect=Dialect(lambda payload: False, _output, Cap(60_000, len), shows_notices=False, briefs_at_first_prompt=True),
)
