"""What each host supports. Paths are relative to the repository's root."""

from typing import NamedTuple


class Hooks(NamedTuple):
    file: str
    events: tuple[str, ...]
    timeout: int
    """In the host's own unit. It leaves room for the hook to give up by itself."""
    allows_comments: bool = False


class Host(NamedTuple):
    hooks: Hooks | None
    rule_file: str
    """Always loaded: a rule scoped by path would miss whatever is read through the shell."""
    skills_folder: str
    next_step: str


HOSTS = {
    # A new CLAUDE.md would stop Claude Code from reading AGENTS.md.
    "claude": Host(
        Hooks(".claude/settings.json", ("UserPromptSubmit", "PreToolUse"), 15),
        ".claude/rules/adrscout.md",
        ".claude/skills",
        "Start a new Claude Code session to load it.",
    ),
    # Some Codex versions refuse context from PreToolUse.
    "codex": Host(
        Hooks(".codex/hooks.json", ("UserPromptSubmit", "PostToolUse"), 15),
        "AGENTS.md",
        ".agents/skills",
        "Codex skips the hook until you trust it in /hooks. If you keep an AGENTS.override.md, copy the rule there.",
    ),
    "gemini": Host(
        Hooks(".gemini/settings.json", ("BeforeAgent", "AfterTool"), 15_000, allows_comments=True),
        "GEMINI.md",
        ".agents/skills",
        "Start a new Gemini CLI session to load it. If you set context.fileName, it must list GEMINI.md.",
    ),
    "agents": Host(None, "AGENTS.md", ".agents/skills", "No hook is set up: the rule and the skill prompt the check."),
}
