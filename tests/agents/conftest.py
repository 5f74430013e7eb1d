import uuid

import pytest

from adrscout.agents.hook.answer import answer
from adrscout.agents.hook.events.idle import is_idle

HOST_VARIABLES = ("CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "COPILOT_HOME", "COPILOT_CLI")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty home, and no trace of a host that the tests may be running in."""
    folder = tmp_path.resolve() / "home"
    folder.mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    for name in (*HOST_VARIABLES, "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    return folder


class Conversation:
    def __init__(self, cwd):
        self.common = {"session_id": str(uuid.uuid4()), "transcript_path": None, "cwd": str(cwd)}
        self.host = ""
        self.is_for_user = False

    def send(self, name, **fields):
        payload = {**self.common, "hook_event_name": name, **fields}
        return {} if is_idle(payload) else answer(payload, self.host, self.is_for_user)

    def start(self, source="startup", **fields):
        return self._context(self.send("SessionStart", source=source, **fields))

    def prompt(self, text, event="UserPromptSubmit", **fields):
        return self._context(self.send(event, prompt=text, **fields))

    def tool(self, name, given, event="PreToolUse", **fields):
        return self._context(self.send(event, tool_name=name, tool_input=given, **fields))

    @staticmethod
    def _context(output):
        assert "systemMessage" not in output
        return output.get("hookSpecificOutput", output).get("additionalContext", "")


@pytest.fixture
def chat(sample_repo):
    return Conversation(sample_repo)


@pytest.fixture
def repo_chat(repo):
    return Conversation(repo)
