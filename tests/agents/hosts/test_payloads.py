"""Replays what each real host sent in `make test-hosts`: a prompt, a read, an install and an edit."""

import json
import uuid
from pathlib import Path

import pytest

from adrscout.agents.hook.answer import answer
from tests.hosts.rig import sample

EXPECTED = [
    "Run tests with vitest | no: Jest",
    "conflict docs/adr/0012-yaml-indent-syntax-cancelled.md",
    "governs docs/adr/0021-forward-only-migrations.md",
    "conflict docs/adr/0007-vitest.md",
    "conflict docs/adr/0013-kysely-query-builder.md",
]
NESTED = ("hookSpecificOutput", "additionalContext")


def replay(host, named, repo, home):
    text = (Path(__file__).parent / "payloads" / f"{host}.json").read_text("utf-8")
    payloads = json.loads(text.replace("{repo}", repo.as_posix()).replace("{home}", home.as_posix()))
    session = {"session_id": str(uuid.uuid4())}
    return [output for payload in payloads if (output := answer(payload | session, named))]


def at(output, keys):
    assert list(output) == [keys[0]]
    return output[keys[0]] if len(keys) == 1 else output[keys[0]][keys[1]]


@pytest.mark.parametrize(
    ("host", "named", "keys"),
    [
        *((host, named, NESTED) for host in ("claude", "codex", "gemini") for named in (host, "")),
        *(("copilot", named, ["additionalContext"]) for named in ("copilot", "claude", "")),
        ("opencode", "opencode", ["context"]),
    ],
)
def test_each_host_is_told_each_thing_once_in_its_own_form(sample_repo, home, monkeypatch, host, named, keys):
    if host == "copilot":
        monkeypatch.setenv("COPILOT_CLI", "1")
    told = "\n".join(at(output, keys) for output in replay(host, named, sample_repo, home))
    assert [told.count(each) for each in EXPECTED] == [1] * len(EXPECTED)


def test_the_prompts_for_the_real_hosts_still_bring_what_their_tests_look_for(chat):
    assert chat.prompt(sample.CHORE) == ""
    context = chat.prompt(sample.REQUEST)
    assert f"conflict {sample.CARD}" in context and sample.CANDIDATES in context
    assert sample.GOVERNS in chat.tool("Bash", {"command": sample.READ})


def test_claude_started_from_copilots_shell_is_still_claude(chat, monkeypatch):
    monkeypatch.setenv("COPILOT_CLI", "1")
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ID", chat.common["session_id"])
    assert list(chat.send("SessionStart", source="startup")) == ["hookSpecificOutput"]


@pytest.mark.parametrize("named", ["cursor", "claude", ""])
def test_cursor_as_its_documentation_describes_it(sample_repo, named):
    common = {"conversation_id": str(uuid.uuid4()), "workspace_roots": [str(sample_repo)]}
    install = {"tool_name": "Shell", "tool_input": {"command": "pnpm add jest", "working_directory": str(sample_repo)}}

    def send(event, **fields):
        return answer(common | {"hook_event_name": event} | fields, named)

    assert EXPECTED[0] in at(send("sessionStart"), ["additional_context"])
    assert send("beforeSubmitPrompt", prompt="YAMLインデント構文") == send("preToolUse", **install) == {}
    told = at(send("postToolUse", **install), ["additional_context"])
    assert (told.count(EXPECTED[1]), told.count(EXPECTED[3])) == (1, 1)
