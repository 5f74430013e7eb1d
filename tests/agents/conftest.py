import uuid

import pytest

from adrscout.agents.hook.answer import answer


class Conversation:
    def __init__(self, cwd):
        self.common = {"session_id": str(uuid.uuid4()), "transcript_path": None, "cwd": str(cwd)}

    def send(self, name, **fields):
        return answer({**self.common, "hook_event_name": name, **fields})

    def prompt(self, text, event="UserPromptSubmit", **fields):
        return self._context(self.send(event, prompt=text, **fields))

    def tool(self, name, given, event="PreToolUse", **fields):
        return self._context(self.send(event, tool_name=name, tool_input=given, **fields))

    @staticmethod
    def _context(output):
        assert "systemMessage" not in output
        return output.get("hookSpecificOutput", {}).get("additionalContext", "")


@pytest.fixture
def chat(sample_repo):
    return Conversation(sample_repo)


@pytest.fixture
def repo_chat(repo):
    return Conversation(repo)


@pytest.fixture
def snapshot(repo):
    """Give every file and folder of the repository outside .git, with its bytes."""
    return lambda: {
        str(path.relative_to(repo)): path.read_bytes() if path.is_file() else None
        for path in repo.rglob("*")
        if ".git" not in path.parts
    }
