"""How each host is set up, and what the hook last gave one."""

import contextlib
import os
import re
import shutil
from collections.abc import Iterator

from adrscout.agents.doctor.remark import Remark
from adrscout.agents.hook.journal import last_deliveries
from adrscout.agents.hosts.host import Host
from adrscout.agents.hosts.known import HOSTS, hosts_of_repository
from adrscout.agents.setup.editing.originals import holds_ours
from adrscout.agents.setup.plan import Setup, plan_install, plan_uninstall
from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.log.views.digest import some_of
from adrscout.scout import Scout
from adrscout.system.paths import display
from adrscout.system.textfile import read_text

_DELIVERIES_SHOWN = 5
_HOOKS_SWITCHED_OFF = r'"disableAllHooks"\s*:\s*true'


def remarks_on_hosts(scout: Scout) -> Iterator[Remark]:
    in_use = hosts_of_repository(scout.root)
    remarks = []
    for host in HOSTS.values():
        try:
            remarks += _remarks_on(host, scout, is_in_use=host in in_use)
        except AdrscoutError as error:
            cause = str(error).removesuffix("; no file was changed")
            remarks.append(Remark("problem", host.name, cause, f"correct that, and run: adrscout install {host.name}"))
    yield from remarks or [Remark("note", "hosts", "no coding agent is set up", "adrscout install HOST")]
    if not shutil.which("adrscout"):
        yield Remark("problem", "command", "`adrscout` is not on PATH, so no hook can run it", "add its folder to PATH")
    deliveries = last_deliveries(scout.root, _DELIVERIES_SHOWN)
    for entry in deliveries:
        what = some_of(entry["delivered"], ", ")
        yield Remark("ok", "delivered", f"{entry['time']} {entry['host']} {entry['event']}: {what}")
    if remarks and not deliveries:
        yield Remark("note", "delivered", "nothing yet", "start a session, and trust the folder and the hook")


def _remarks_on(host: Host, scout: Scout, is_in_use: bool) -> list[Remark]:
    project = _remark_on_setup(host, Setup(scout.root, scout.settings.on_conflict))
    everywhere = [each for each in (_remark_on_setup(host, Setup(None)), _remark_on_package(host)) if each]
    if not project and not everywhere and is_in_use:
        install = f"adrscout install {host.name}"
        if host.dialect:
            return [Remark("problem", host.name, "in use here, but not set up", install)]
        return [Remark("note", host.name, "AGENTS.md does not hold the rule", install)]
    if project and not everywhere and host.needs_start_at_root and scout.start != scout.root:
        text = f"started in this subfolder, {host.title} would load no hook"
        return [project, Remark("problem", host.name, text, f"adrscout install {host.name} --user")]
    return [project, *everywhere] if project else everywhere


def _remark_on_setup(host: Host, setup: Setup) -> Remark | None:
    """A set-up is there if `uninstall` would change it, and current if `install` would not."""
    places = host.project if setup.root else host.user
    hook_file = setup.path(host, places.hook_file) if places.hook_file else ""
    settings = _text_of(hook_file)
    if not holds_ours(settings) and all(each.action == "keep" for each in plan_uninstall([host], setup)):
        return None
    install = f"adrscout install {host.name}" + ("" if setup.root else " --user")
    if re.search(_HOOKS_SWITCHED_OFF, settings):
        return Remark("problem", host.name, f"{display(hook_file)} switches all hooks off", "remove disableAllHooks")
    if stale := [display(each.path) for each in plan_install([host], setup) if each.action != "keep"]:
        return Remark("problem", host.name, f"missing or out of date: {', '.join(stale)}", install)
    hook = f"hook in {display(hook_file)}" if hook_file else "no hook, as the host is unknown"
    reach = "this repository" if setup.root else "all your repositories"
    return Remark("ok", host.name, f"set up for {reach}; {hook}")


def _remark_on_package(host: Host) -> Remark | None:
    if host.package_sign:
        name, sign = host.package_sign
        if sign in _text_of(os.path.join(host.user_folder(), name)):
            return Remark("ok", host.name, "set up for all your repositories, as a plugin or extension")
    return None


def _text_of(path: str) -> str:
    with contextlib.suppress(UnreadableError):
        return read_text(path)
    return ""
