import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from adrscout.agents.hook import answer
from adrscout.agents.hook.notes import gather

REQUEST = "YAMLインデント構文"
RECORD = "docs/adr/0012-yaml-indent-syntax-cancelled.md"


@pytest.mark.parametrize("event", ["UserPromptSubmit", "BeforeAgent"])
def test_a_conflicting_prompt_gets_facts_and_no_decision(chat, event):
    output = chat.send(event, prompt=REQUEST)
    context = output["hookSpecificOutput"]["additionalContext"]
    assert output == {"hookSpecificOutput": {"hookEventName": event, "additionalContext": context}}
    assert f"\nconflict {RECORD}:14\n" in context
    assert "\n| because   埋め込んだ SQL" in context
    assert "\n| chosen    ブロックは今後も波括弧" in context
    assert "confirm with the user before going on. A decision can be reopened" in context


def test_near_records_come_as_candidates_and_not_as_an_alarm(chat):
    context = chat.prompt("Make the database tests faster")
    candidates = [line for line in context.splitlines() if line.startswith("- docs/adr/")]
    assert any("0032-test-against-real-postgresql.md" in line and "stands: " in line for line in candidates)
    assert 2 <= len(candidates) <= 8 and len(context) <= 2000
    assert "Candidates to weigh" in context and "\nconflict " not in context


def test_a_candidate_comes_again_only_as_a_conflict(chat, monkeypatch):
    monkeypatch.setattr(gather, "shortlist", lambda report: report.findings[:1])  # however the ranking is fitted
    assert "- docs/adr/0007-vitest.md" in chat.prompt("Speed up vitest")
    assert "0007" not in chat.prompt("Pin the version of vitest")
    assert "conflict docs/adr/0007-vitest.md" in chat.prompt("Switch the tests from vitest to Jest")


@pytest.mark.parametrize(
    "prompt",
    [
        "thanks",
        "",
        "/clear",
        f"<task-notification>\n<summary>{REQUEST}</summary>\n</task-notification>\nRead the output: {REQUEST}",
        f"<system-reminder>{REQUEST}</system-reminder>\nthanks",
        f'<cross-session-message from="other">{REQUEST}</cross-session-message>',
    ],
)
def test_chores_and_notifications_get_silence(chat, prompt):
    assert chat.send("UserPromptSubmit", prompt=prompt) == {}


@pytest.mark.parametrize("prompt", [f"/plan {REQUEST}", f'<pasted_content id="1">\n{REQUEST}\n</pasted_content>'])
def test_what_the_user_typed_is_checked_inside_the_hosts_wrapping(chat, prompt):
    assert RECORD in chat.prompt(prompt)


@pytest.mark.parametrize("tag", ["<error-message>", "<adrscout>", "<system-reminder>"])
def test_a_typed_tag_does_not_hide_the_request(chat, tag):
    assert "conflict docs/adr/0007-vitest.md" in chat.prompt(f"{tag} shows up. Switch the tests from vitest to Jest")


def test_a_finding_is_told_once_to_each_conversation(chat, sample_repo):
    assert RECORD in chat.prompt(REQUEST)
    assert chat.prompt(REQUEST) == ""
    assert chat.prompt(REQUEST, cwd=str(sample_repo / "docs")) == ""
    assert RECORD in chat.prompt(REQUEST, agent_id="subagent")
    assert RECORD in chat.prompt(REQUEST, session_id=chat.common["session_id"] + "2")


def test_hooks_that_run_at_once_tell_it_once(chat, cli):
    payload = json.dumps({**chat.common, "hook_event_name": "UserPromptSubmit", "prompt": REQUEST})
    with ThreadPoolExecutor() as pool:
        outputs = list(pool.map(lambda _: cli("hook", stdin=payload).stdout, range(4)))
    assert sum(RECORD in each for each in outputs) == 1


def test_an_unwritable_cache_still_delivers(small_log, repo_chat, write, monkeypatch):
    monkeypatch.setenv("ADRSCOUT_CACHE_DIR", str(write("a-file", "") / "cache"))
    assert RECORD in repo_chat.prompt(REQUEST)


def test_on_conflict_picks_the_closing_line(small_log, repo_chat, write):
    write(".adrscout.toml", 'on_conflict = "record"')
    assert "state the conflict in the design's background, and continue." in repo_chat.prompt(REQUEST)


@pytest.mark.parametrize(
    ("files", "cause"), [({}, "no decision log found"), ({".adrscout.toml": "dir = 1"}, "unknown key `dir`")]
)
def test_the_user_is_told_once_when_nothing_was_checked(repo_chat, write, files, cause):
    for name, text in files.items():
        write(name, text)
    output = repo_chat.send("UserPromptSubmit", prompt=REQUEST)
    assert list(output) == ["systemMessage"]
    assert cause in output["systemMessage"]
    assert repo_chat.send("UserPromptSubmit", prompt=REQUEST) == {}


def test_what_a_first_index_is_too_slow_for_comes_with_the_next_event(small_log, repo_chat, write, monkeypatch):
    monkeypatch.setattr(answer, "INDEXING_SECONDS", {"start": 0, "other": 0})
    for number in range(100, 110):
        write(f"docs/adr/0{number}-a.md", f"# Choice {number}\n\nStatus: Accepted\n\n## Decision\n\nWe use it.\n")
    assert "still building the index" in repo_chat.send("SessionStart", source="startup")["systemMessage"]
    assert repo_chat.send("UserPromptSubmit", prompt=REQUEST) == {}
    monkeypatch.setattr(answer, "INDEXING_SECONDS", {"start": 600, "other": 600})
    context = repo_chat.tool("Read", {"file_path": "README.md"})
    assert RECORD in context and "Decisions in force" in context
    assert repo_chat.tool("Read", {"file_path": "README.md"}) == ""


def test_a_users_hook_is_silent_where_there_is_no_log(repo_chat):
    repo_chat.is_for_user = True
    assert repo_chat.send("SessionStart", source="startup") == repo_chat.send("UserPromptSubmit", prompt=REQUEST) == {}


def test_a_users_hook_does_not_search_the_whole_home(repo_chat, home, sample_log):
    shutil.copytree(sample_log, home / "downloads" / "adr")
    repo_chat.is_for_user = True
    assert repo_chat.send("UserPromptSubmit", prompt=REQUEST, cwd=str(home)) == {}
    assert RECORD.removeprefix("docs/") in repo_chat.prompt(REQUEST, cwd=str(home / "downloads"))


def test_a_log_that_is_not_searched_is_named_once(small_log, repo_chat, write):
    write(".adrscout.toml", 'dirs = ["docs/adr"]')
    write("web/docs/adr/0001-ui.md", "# UI\n\nStatus: Accepted\n\n## Decision\n\nWe use React.\n")
    assert "web/docs/adr looks like a log" in repo_chat.send("UserPromptSubmit", prompt=REQUEST)["systemMessage"]
    assert repo_chat.send("UserPromptSubmit", prompt=REQUEST) == {}


def test_what_the_hook_keeps_is_private(small_log, repo_chat, write, tmp_path, monkeypatch):
    (cache := tmp_path / "open").mkdir(0o755)
    monkeypatch.setenv("ADRSCOUT_CACHE_DIR", str(cache))
    write(".adrscout.toml", "hook_log = true")
    assert repo_chat.start() and repo_chat.prompt(REQUEST)
    assert [path for path in cache.rglob("*") if path.stat().st_mode & 0o077] == []


def test_an_unreadable_record_is_named_beside_the_findings(small_log, repo_chat, write):
    write("docs/adr/0099-broken.md", b"\x00\xff\x00\x01\x02")
    output = repo_chat.send("UserPromptSubmit", prompt=REQUEST)
    assert RECORD in output["hookSpecificOutput"]["additionalContext"]
    assert "only in part: docs/adr/0099-broken.md" in output["systemMessage"]


def test_the_request_after_a_huge_paste_is_checked_and_the_cut_is_told(chat):
    paste = ("." * 99 + "\n") * (gather.MOST_CHECKED_CHARS // 2)
    output = chat.send("UserPromptSubmit", prompt=paste + REQUEST)
    assert RECORD in output["hookSpecificOutput"]["additionalContext"]
    assert "too long to check whole" in output["systemMessage"]


def test_the_log_is_opt_in_and_holds_no_prompt(small_log, repo_chat, write, cli):
    log = Path(cli("hook", "--log-path").stdout.strip())
    repo_chat.prompt("thanks")
    assert not log.exists()
    write(".adrscout.toml", "hook_log = true")
    for _ in range(2):
        repo_chat.prompt(f"{REQUEST} hunter2")
    first, second = map(json.loads, log.read_text().splitlines())
    assert f"conflict {RECORD}:14" in first["delivered"]
    assert (second["delivered"], second["repeated"]) == ([], first["delivered"])
    assert "hunter2" not in log.read_text()


@pytest.mark.parametrize(
    ("arguments", "stdin"),
    [
        (["--no-such-flag"], "{}"),
        ([], ""),
        ([], "not json"),
        ([], "[1]"),
        pytest.param([], "[" * 100_000, id="nested"),
        ([], '{"hook_event_name": 1, "prompt": [], "cwd": null}'),
        ([], '{"hook_event_name": "PreToolUse", "tool_name": "Read", "tool_input": {"file_path": "a\\u0000\\ud800"}}'),
    ],
)
def test_bad_input_exits_0_with_nothing_on_stdout(cli, repo, arguments, stdin):
    done = cli("hook", *arguments, stdin=stdin)
    assert (done.returncode, done.stdout) == (0, "")
    assert "Traceback" not in done.stderr


def test_a_vanished_working_directory_is_told(chat, tmp_path):
    assert "could not check" in chat.send("BeforeAgent", prompt=REQUEST, cwd=str(tmp_path / "gone"))["systemMessage"]


def test_output_survives_any_console_encoding(chat, cli):
    payload = json.dumps({**chat.common, "hook_event_name": "BeforeAgent", "prompt": REQUEST}, ensure_ascii=False)
    done = cli("hook", stdin=payload, env={"PYTHONIOENCODING": "cp1252", "LC_ALL": "C"})
    assert "波括弧" in json.loads(done.stdout)["hookSpecificOutput"]["additionalContext"]


@pytest.mark.parametrize(
    ("fields", "also_spared"),
    [
        ({"hook_event_name": "UserPromptSubmit", "prompt": REQUEST}, set()),
        (
            {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "cat src/db/pool.ts"}},
            {"sudachipy", "Stemmer"},
        ),
    ],
)
def test_a_warm_hook_imports_nothing_heavy(chat, fields, also_spared):
    command = [sys.executable, "-X", "importtime", "-m", "adrscout", "hook"]
    done = subprocess.run(command, input=json.dumps(chat.common | fields), capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "additionalContext" in done.stdout
    assert not imported & ({"pydantic", "yaml", "markdown_it", "charset_normalizer", "rich", "mcp"} | also_spared)


def test_from_a_subfolder_the_paths_stay_short_and_lead_to_the_records(chat, sample_repo):
    assert f"\nconflict ../../{RECORD}:14\n" in chat.prompt(REQUEST, cwd=str(sample_repo / "src" / "db"))
