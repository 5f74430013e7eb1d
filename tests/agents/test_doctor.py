import json
import re
import shlex

import pytest

from adrscout.cli.main import main


@pytest.fixture
def doctor(capsys):
    def run():
        capsys.readouterr()
        return main(["doctor"]), capsys.readouterr().out

    return run


def test_a_sound_setup_shows_its_counts_and_deliveries(small_log, repo_chat, doctor):
    main(["install", "claude", "--skill", "fork"])
    assert "nothing yet" in doctor()[1]
    repo_chat.start()
    repo_chat.prompt("YAMLインデント構文 hunter2")
    status, text = doctor()
    assert status == 0
    assert re.search(r"log +docs/adr\n.*6 records \(6 in force\), \d+ rejections", text)
    assert "hook in .claude/settings.json" in text
    assert "SessionStart: brief" in text and "UserPromptSubmit: conflict docs/adr/0012" in text
    assert "hunter2" not in text


@pytest.mark.parametrize("fault", ["not set up", "out of date", "in this subfolder"])
def test_the_command_that_it_gives_fixes_the_problem(small_log, repo, write, doctor, monkeypatch, fault):
    write("GEMINI.md", "Be brief.\n")
    if fault != "not set up":
        main(["install"])
    if fault == "out of date":
        write(".adrscout.toml", 'on_conflict = "record"')
    if fault == "in this subfolder":
        monkeypatch.chdir(repo / "docs")
    status, text = doctor()
    assert status == 1
    assert main(shlex.split(re.search(rf"{fault}.*\n +-> adrscout (.*)", text)[1])) == 0
    assert doctor()[0] == 0


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        (".adrscout.toml", "dir = 1", "unknown key `dir`"),
        (".adrscout.toml", 'exclude = ["**"]', "no decision"),
        ("docs/adr/0099-broken.md", b"\x00\xff\x00\x01\x02", "0099-broken.md cannot be read"),
        (".claude/settings.json", "{", "not valid JSON"),
        (".claude/settings.json", '{"disableAllHooks": true}', "switches all hooks off"),
    ],
)
def test_each_problem_is_named_with_a_fix(small_log, write, capsys, name, content, cause):
    main(["install", "claude"])
    write(name, content)
    capsys.readouterr()
    assert main(["doctor", "--json"]) == 1
    problems = [each for each in json.loads(capsys.readouterr().out)["remarks"] if each["level"] == "problem"]
    assert [cause in each["text"] and bool(each["fix"]) for each in problems] == [True]


def test_a_log_that_is_not_searched_is_named(small_log, write, doctor):
    write(".adrscout.toml", 'dirs = ["docs/adr"]')
    write("web/docs/adr/0001-ui.md", "# UI\n\nStatus: Accepted\n\n## Decision\n\nWe use React.\n")
    assert "web/docs/adr is not searched" in doctor()[1]
