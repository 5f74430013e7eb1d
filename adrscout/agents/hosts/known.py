"""The table of hosts, and telling which of them is calling or in use."""

import os

from adrscout.agents.hosts import claude, codex, copilot, cursor, gemini, opencode, other
from adrscout.agents.hosts.host import SMALLEST_CAP, Dialect, Host, Json

# Copilot CLI follows the others, since only its environment shows it, and programs that it starts inherit that.
HOSTS = {module.HOST.name: module.HOST for module in (claude, codex, gemini, cursor, copilot, opencode, other)}


def caller_of(payload: Json, named: str) -> tuple[Host, Dialect]:
    """`named` is what `--host` says. Other hosts run Claude Code's hooks too, so that name is only a default."""
    host = HOSTS.get(named, other.HOST)
    if host is claude.HOST or not host.dialect:
        senders = (each for each in HOSTS.values() if each.dialect and each.dialect.has_sent(payload))
        host = next(senders, claude.HOST)
    dialect = host.dialect or claude.DIALECT
    if named not in HOSTS:  # a guess may be wrong
        dialect = dialect._replace(cap=SMALLEST_CAP)
    return host, dialect


def hosts_of_repository(root: str) -> list[Host]:
    """`agents` counts only where no named host would write the same rule."""
    used = [host for host in HOSTS.values() if _has_sign_of(host, root)]
    named = [host for host in used if host is not other.HOST]
    shares_rule = any("AGENTS.md" in host.project.rule_files for host in named)
    return named if shares_rule else used


def _has_sign_of(host: Host, root: str) -> bool:
    return any(os.path.lexists(os.path.join(root, sign)) for sign in host.signs)


def hosts_of_user() -> list[Host]:
    return [host for host in HOSTS.values() if os.path.isdir(host.user_folder())]
