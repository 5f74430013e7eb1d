"""The files that make adrscout's own repository a plugin marketplace and a Gemini CLI extension.

They hold the installer's texts. `python -m adrscout.agents.setup.packages` writes them into the working directory.
"""

import json
import os
from typing import Any

from adrscout.agents.hosts import codex, gemini
from adrscout.agents.hosts.host import Hooks
from adrscout.agents.setup.hook_settings import add_hooks, hook_command
from adrscout.agents.setup.texts import skill_text
from adrscout.system.writing import write_together
from adrscout.version import __version__

_PLUGIN = "plugins/adrscout"
_DESCRIPTION = "Shows the agent what a project's decision records have rejected. It needs the adrscout command."


def package_files() -> dict[str, str]:
    about = {"name": "adrscout", "version": __version__, "description": _DESCRIPTION}
    maker = {"name": "adrscout"}
    listed = {"name": "adrscout", "source": f"./{_PLUGIN}", "description": _DESCRIPTION}
    marketplace = {"name": "adrscout", "description": _DESCRIPTION, "owner": maker, "plugins": [listed]}
    # A plugin cannot ask about `--judge`, so of `check` it allows only the forms that the skill teaches.
    allowed = " ".join(f"Bash(adrscout {command} *)" for command in ("brief", "show", "check - --term"))
    return {
        ".claude-plugin/marketplace.json": _as_json(marketplace),
        f"{_PLUGIN}/.claude-plugin/plugin.json": _as_json(about | {"author": maker, "license": "MIT"}),
        # One plugin serves several hosts, so its hook is not told which. Codex's events include Claude Code's.
        f"{_PLUGIN}/hooks/hooks.json": _hooks_file(codex.HOOKS, host=None),
        f"{_PLUGIN}/skills/adrscout/SKILL.md": skill_text(None, fields=f"allowed-tools: {allowed}\n"),
        # Gemini CLI looks for an extension's files at the repository's root.
        "gemini-extension.json": _as_json(about),
        "hooks/hooks.json": _hooks_file(gemini.HOOKS, host="gemini"),
        "skills/adrscout/SKILL.md": skill_text(None),
    }


def _hooks_file(hooks: Hooks, host: str | None) -> str:
    return add_hooks("", hooks, hook_command(hooks, host, is_for_user=True))


def _as_json(value: Any) -> str:
    return json.dumps(value, indent=2) + "\n"


if __name__ == "__main__":
    write_together({os.path.abspath(name): text.encode() for name, text in package_files().items()})
