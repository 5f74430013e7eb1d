"""`uninstall` gives back what was there, also for a set-up that release 0.1 made."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from adrscout.agents.hosts.known import HOSTS
from adrscout.agents.setup.hook_settings import handlers, hook_command
from adrscout.cli.main import main

RELEASE = Path(__file__).parent / "release_0_1"
OLD_HOSTS = ["claude", "codex", "gemini", "agents"]
NEARLY_EMPTY = [
    (".claude/settings.json", text)
    for text in (b"", b"{}\n", b"{ }", b'{"hooks": {}}\r\n', b'{"permissions": {"allow": ["Bash(adrscout check *)"]}}')
]
NEARLY_EMPTY += [("AGENTS.md", b""), ("AGENTS.md", b"\n"), (".cursor/hooks.json", b'{"version": 1, "hooks": {}}')]


def commit():
    subprocess.run(["git", "add", "-A"], check=True)
    subprocess.run(["git", "commit", "-qm", "Save"], check=True)


def run_for(command, hosts):
    assert [main([command, host]) for host in hosts] == [0] * len(hosts)


@pytest.mark.parametrize("is_a_clone", [False, True])
@pytest.mark.parametrize(("name", "content"), NEARLY_EMPTY)
def test_a_file_with_next_to_nothing_in_it_comes_back(write, snapshot, tmp_path, name, content, is_a_clone):
    write(name, content)
    before = snapshot()
    if is_a_clone:
        commit()
    run_for("install", ["claude", "cursor", "agents"])
    if is_a_clone:
        commit()
        shutil.rmtree(tmp_path / "state")
    run_for("uninstall", ["claude", "cursor", "agents"])
    assert snapshot() == before


def test_an_empty_folder_stays(repo, snapshot):
    (repo / ".claude" / "skills").mkdir(parents=True)
    before = snapshot()
    assert main(["install", "claude"]) == main(["uninstall", "claude"]) == 0
    assert snapshot() == before


def test_what_the_user_has_changed_since_is_not_undone(write):
    path = write(".claude/settings.json", "{}")
    main(["install", "claude"])
    path.write_text(path.read_text().replace("{", '{"model": "opus",', 1))
    main(["uninstall", "claude"])
    assert json.loads(path.read_text()) == {"model": "opus"}


def test_a_file_that_git_knew_only_long_ago_is_removed(write, snapshot):
    path = write("AGENTS.md", "")
    commit()
    path.unlink()
    commit()
    main(["install", "agents"])
    commit()
    main(["uninstall", "agents"])
    assert snapshot() == {}


@pytest.fixture
def old_setup(write, snapshot, repo):
    """A repository with the settings, records and set-up of release 0.1. Gives its files before `install`."""

    def unpack(name):
        for path, text in json.loads((RELEASE / name).read_text("utf-8")).items():
            write(path, text.encode())

    unpack("before_install.json")
    commit()
    before = snapshot()
    unpack("written_by_install.json")
    commit()
    (repo / ".git/hooks/commit-msg").chmod(0o755)
    return before


@pytest.mark.parametrize("commands", [[["install", host] for host in OLD_HOSTS], [["install"]]])
def test_an_old_setup_upgrades_to_one_hook_rule_and_skill(old_setup, repo, repo_chat, snapshot, commands):
    assert main(["doctor"]) == 1
    assert {main(command) for command in commands} == {main(["install", "git"]), main(["doctor"])} == {0}
    for host in map(HOSTS.get, OLD_HOSTS[:3]):
        found = handlers((repo / host.project.hook_file).read_text(), host.hooks)
        wanted = [(event, hook_command(host.hooks, host.name, False)) for event in host.hooks.events]
        assert sorted((each.event, each.command) for each in found) == sorted(wanted)
        for name in (host.project.rule_files[0], f"{host.project.skills_folder}/adrscout/SKILL.md"):
            text = (repo / name).read_text("utf-8")
            assert (text.count("/adrscout: installed"), text.count("design's background")) == (1, 1)
            assert "adrscout brief" in text
    assert "conflict docs/adr/0001-job-queue.md" in repo_chat.prompt("Move the job queue to Redis")
    run_for("uninstall", [*OLD_HOSTS, "git"])
    assert snapshot() == old_setup
    assert not (repo / ".git/hooks/commit-msg").exists()


def test_an_old_setup_is_uninstalled_without_an_upgrade(old_setup, snapshot):
    assert main(["uninstall"]) == 0
    assert snapshot() == old_setup
