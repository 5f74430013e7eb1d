"""Any other host that reads AGENTS.md and Agent Skills."""

from adrscout.agents.hosts.host import Host, Places, in_home

HOST = Host(
    name="agents",
    title="Other hosts",
    signs=("AGENTS.md",),
    project=Places(None, ".agents/skills", ["AGENTS.md"]),
    user_folder=lambda: in_home(".agents"),
    user=Places(None, "skills"),
    next_step="No hook is set up, so only the rule and the skill prompt the check.",
)
