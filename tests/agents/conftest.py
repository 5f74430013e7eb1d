import shutil
import uuid

import pytest

from adrscout import Scout
from adrscout.agents.hook.answer import answer


@pytest.fixture(scope="session")
def sample_repo(tmp_path_factory, sample_log):
    """The sample log in a repository of its own, indexed once. Tests only read it."""

    root = tmp_path_factory.mktemp("sample").resolve()
    (root / ".git").mkdir()
    shutil.copytree(sample_log, root / "docs" / "adr")
    (root / "src" / "db").mkdir(parents=True)
    (root / "src" / "db" / "pool.ts").touch()
    (root / "migrations").mkdir()
    Scout(start=root).list()
    return root


@pytest.fixture
def small_log(write, sample_log):
    """A few records of the sample log in `repo`, for tests that change files."""
    for number in ("0005", "0006", "0007", "0012", "0021", "0022"):
        (record,) = sample_log.glob(f"{number}-*")
        write(f"docs/adr/{record.name}", record.read_bytes())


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
