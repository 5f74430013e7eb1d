import json
import os
import re
import shutil
import subprocess
import textwrap

import pytest
from skills_ref import read_properties, validate

from adrscout.agents.hosts.claude import READ_ONLY_COMMANDS
from adrscout.agents.hosts.known import HOSTS
from adrscout.agents.setup.hook_settings import hook_command
from adrscout.agents.setup.texts import skill_text
from adrscout.cli.dispatch import build_parser
from adrscout.cli.main import main

SETTINGS = '{\n    "model": "opus",\n    "permissions": {"allow": ["Bash(ls:*)"]}\n}\n'
SKILL = ".agents/skills/adrscout/SKILL.md"


SHELLS = {
    "sh": ["sh", "-c"],
    "PowerShell": ["pwsh", "-NoProfile", "-NonInteractive", "-Command"],
}


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize(("host", "event"), [("claude", "UserPromptSubmit"), ("gemini", "BeforeAgent")])
def test_the_installed_command_runs_in_each_shell(small_log, repo, repo_chat, capsys, host, event, shell):
    program = shutil.which(SHELLS[shell][0]) or pytest.skip(f"{shell} is not installed")
    assert main(["install", host]) == 0
    assert re.search(r"indexed 6 records\n.*trust.*\n  The brief adds [\d,]+ characters", capsys.readouterr().out)
    ((handler,),) = (
        each["hooks"] for each in json.loads((repo / HOSTS[host].project.hook_file).read_text())["hooks"][event]
    )
    payload = json.dumps(
        {**repo_chat.common, "hook_event_name": event, "prompt": "YAMLインデント構文"}, ensure_ascii=False
    )

    def fire(**environment):
        command = [program, *SHELLS[shell][1:], handler["command"]]
        return subprocess.run(
            command, input=payload.encode(), env=os.environ | environment, capture_output=True, check=True
        )

    assert fire(PATH=os.defpath).stdout == b""
    assert "0012-yaml-indent-syntax-cancelled.md:14" in str(json.loads(fire().stdout))


def test_the_command_also_works_as_cmd_exe_would_split_it(chat, cli):
    words = hook_command(HOSTS["codex"].hooks, "codex", is_for_user=True).split()
    assert (
        "Decisions in force"
        in cli(*words[1:], stdin=json.dumps(chat.common | {"hook_event_name": "SessionStart"})).stdout
    )


def test_the_commands_that_are_allowed_unasked_have_only_options_that_read():
    """A new option of these commands must be looked at before it is added here."""
    reading = "dir json file term limit budget explain fail-on format diff staged since command digest help"
    reading += " status rejected skipped in-force tag judge"
    flags = {
        flag for name in READ_ONLY_COMMANDS for flag in re.findall(r"--([a-z-]+)", build_parser(name).format_usage())
    }
    assert flags <= set(reading.split())


@pytest.mark.parametrize(
    ("signs", "written"),
    [
        (["CLAUDE.md", "opencode.json"], {".claude", ".opencode", ".agents"}),
        (["CLAUDE.md", "opencode.json", ".cursorrules"], {".claude", ".opencode", ".cursor", ".agents", "AGENTS.md"}),
        (["AGENTS.md"], {".agents"}),
        (["AGENTS.md", ".cursorrules", "GEMINI.md"], {".cursor", ".gemini", ".agents"}),
    ],
)
def test_with_no_host_those_in_use_are_set_up(write, repo, snapshot, signs, written):
    for name in signs:
        write(name, "{}")
    before = snapshot()
    assert main(["install"]) == 0
    assert set(os.listdir(repo)) == {".git", *signs, *written}
    installed = snapshot()
    assert main(["install"]) == 0 and snapshot() == installed
    assert main(["uninstall"]) == 0
    assert snapshot() == before


def test_with_no_sign_of_a_host_the_names_are_given(repo, capsys):
    assert main(["install"]) == 2
    assert "name one of claude, codex" in capsys.readouterr().err


@pytest.mark.parametrize("host", HOSTS)
def test_a_users_setup_goes_into_the_home_alone_and_comes_out_again(repo, home, snapshot, capsys, host):
    assert main(["install", host, "--user"]) == 0
    assert (snapshot(), capsys.readouterr().err) == ({}, "")
    files = {path.name: path.read_text("utf-8") for path in home.rglob("*") if path.is_file()}
    assert files.pop("SKILL.md") and all("--user" in text for text in files.values())
    assert len(files) == (host != "agents")
    assert main(["uninstall", host, "--user"]) == 0
    assert list(home.iterdir()) == []


def test_a_users_settings_may_be_linked_and_moved(repo, tmp_path, monkeypatch):
    (tmp_path / "claude").mkdir()
    (real := tmp_path / "dotfile.json").write_text(SETTINGS)
    (tmp_path / "claude" / "settings.json").symlink_to(real)
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "claude"))
    assert main(["install", "--user"]) == 0
    assert "adrscout hook --host claude --user" in real.read_text()
    assert main(["uninstall", "--user"]) == 0
    assert real.read_text() == SETTINGS


@pytest.mark.parametrize("host", HOSTS)
def test_dry_runs_and_second_runs_change_nothing(repo, snapshot, capsys, host):
    assert main(["install", host, "--dry-run"]) == 0
    assert "would create" in capsys.readouterr().out
    assert snapshot() == {}
    assert main(["install", host]) == 0
    assert "nothing to check against yet" in capsys.readouterr().err
    installed = snapshot()
    assert str(repo) not in str(installed)
    assert main(["install", host]) == main(["uninstall", host, "--dry-run"]) == 0
    assert snapshot() == installed
    assert main(["uninstall", host]) == main(["uninstall", host]) == 0
    assert snapshot() == {}


@pytest.mark.parametrize(
    "text",
    [b"# Rules\n", b"# Rules", b"# Rules\r\n\r\n", "\ufeff# 規則\r\n".encode(), "# 規則の表\n".encode("cp932")],
)
def test_the_rule_joins_a_file_as_it_was_saved(write, text):
    path = write("AGENTS.md", text)
    path.chmod(0o600)
    main(["install", "agents"])
    assert path.read_bytes().startswith(text.rstrip())
    assert b"adrscout check" in path.read_bytes()
    assert path.read_bytes().count(b"\r\n") in (0, path.read_bytes().count(b"\n"))
    main(["uninstall", "agents"])
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (text, 0o600)


def test_text_added_after_the_rule_stays(repo):
    main(["install", "agents"])
    path = repo / "AGENTS.md"
    path.write_text(path.read_text() + "\nOurs.\n")
    main(["uninstall", "agents"])
    assert path.read_text() == "Ours.\n"


def test_shared_files_stay_until_their_last_host_goes(repo, snapshot):
    (repo / "GEMINI.md").symlink_to("AGENTS.md")
    (repo / "AGENTS.md").write_text("Ours.\n")
    before = snapshot()
    for command in ("install codex", "install gemini", "uninstall codex"):
        assert main(command.split()) == 0
    assert (repo / SKILL).exists()
    assert (repo / "AGENTS.md").read_text().count("adrscout check") == 1
    main(["uninstall", "gemini"])
    assert snapshot() == before
    assert (repo / "GEMINI.md").is_symlink()


@pytest.mark.parametrize("name", ["AGENTS.md", SKILL])
def test_edited_text_is_neither_overwritten_nor_removed(repo, capsys, name):
    main(["install", "agents"])
    edited = (repo / name).read_text().replace("confirm with the user", "ask Aiko")
    (repo / name).write_text(edited)
    assert main(["install", "agents"]) == main(["uninstall", "agents"]) == 0
    assert (repo / name).read_text() == edited
    assert f"kept {name}: adrscout's text in it was edited" in capsys.readouterr().out


def test_a_users_own_skill_of_that_name_stays(write):
    path = write(SKILL, "Mine.\n")
    assert main(["install", "agents"]) == main(["uninstall", "agents"]) == 0
    assert path.read_text() == "Mine.\n"


def test_a_new_setting_reaches_the_rule_and_the_skill(repo, write):
    main(["install", "agents"])
    write(".adrscout.toml", 'on_conflict = "record"')
    main(["install", "agents"])
    for name in ("AGENTS.md", SKILL):
        assert (repo / name).read_text().count("design's background") == 1
        assert "confirm with the user" not in (repo / name).read_text()


@pytest.mark.parametrize(
    ("content", "mode", "cause"),
    [
        (b'{\n"a": 1,}', 0o644, "not valid JSON at line 2"),
        (b'{"a": 1} // note', 0o644, "not valid JSON"),
        (b"[]", 0o644, "not a JSON object"),
        (b'{"hooks": []}', 0o644, "`hooks` is not an object"),
        (b'{"permissions": {"allow": "all"}}', 0o644, "`permissions.allow` is not a list"),
        (b'{"hooks": {"PreToolUse": null}}', 0o644, "`hooks.PreToolUse` is not a list"),
        ("{}".encode("utf-16"), 0o644, "save it as UTF-8"),
        (b"{}", 0o444, "read-only"),
    ],
)
def test_a_file_that_cannot_be_merged_stops_everything(write, snapshot, capsys, content, mode, cause):
    write(".claude/settings.json", content).chmod(mode)
    before = snapshot()
    assert main(["install", "claude"]) == 2
    assert cause in capsys.readouterr().err
    assert snapshot() == before


def test_a_link_out_of_the_repository_is_not_followed(repo, write, capsys):
    outside = write("../dotfiles/settings.json", SETTINGS)
    (repo / ".claude").symlink_to(outside.parent)
    assert main(["install", "claude"]) == 2
    assert "out of the repository" in capsys.readouterr().err
    assert [path.read_text() for path in outside.parent.iterdir()] == [SETTINGS]


def test_the_skill_keeps_to_the_specification_and_is_short(repo):
    main(["install", "agents"])
    folder = (repo / SKILL).parent
    assert validate(folder) == []
    assert len(read_properties(folder).description) <= 200  # English runs at over 4 characters a token
    assert len((repo / SKILL).read_text().splitlines()) < 60


def test_the_skills_commands_run(small_log, repo):
    main(["install", "agents"])
    check, new = (
        subprocess.run(["sh", "-c", textwrap.dedent(script)], capture_output=True, encoding="utf-8", check=True).stdout
        for script in re.findall(r"```sh\n(.*?) *```", (repo / SKILL).read_text(encoding="utf-8"), re.S)
    )
    assert "6 records searched" in check
    assert "job-queue" in new


@pytest.mark.parametrize(("mode", "field"), [("manual", "disable-model-invocation: true"), ("fork", "context: fork")])
def test_claude_alone_has_other_skill_modes(repo, mode, field):
    assert main(["install", "claude"]) == main(["install", "claude", "--skill", mode]) == 0
    assert field in (repo / ".claude/skills/adrscout/SKILL.md").read_text().split("---\n")[1]
    assert main(["install", "codex", "--skill", mode]) == 2


@pytest.mark.parametrize("mode", ["manual", "fork"])
def test_installing_again_keeps_the_skills_mode_until_another_is_named(repo, write, mode):
    skill = repo / ".claude/skills/adrscout/SKILL.md"
    main(["install", "claude", "--skill", mode])
    write(".adrscout.toml", 'on_conflict = "record"')
    assert main(["install"]) == 0
    assert skill.read_text().startswith(skill_text("record", mode))
    main(["install", "claude", "--skill", "auto"])
    assert skill.read_text().startswith(skill_text("record", "auto"))


def test_in_the_home_it_points_to_the_users_set_up_and_writes_nothing(home, monkeypatch, capsys):
    monkeypatch.chdir(home)
    assert main(["install", "claude"]) == 2
    assert "--user" in capsys.readouterr().err
    assert not any(home.iterdir())


def test_the_docs_give_the_command_that_is_installed(project_root):
    assert hook_command(HOSTS["claude"].hooks, "claude", is_for_user=False) in (
        project_root / "docs" / "agents.md"
    ).read_text(encoding="utf-8")
