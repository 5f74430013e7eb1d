"""What can be simulated of Windows."""

import json
import ntpath
import subprocess
import sys
from types import SimpleNamespace

import pytest

from adrscout.agents.hook.events import edits, targets
from adrscout.agents.hook.events.event import read_event
from adrscout.system import paths


@pytest.fixture
def windows_paths(monkeypatch):
    for module in (edits, targets, paths):
        monkeypatch.setattr(module, "os", SimpleNamespace(path=ntpath, sep="\\"))


@pytest.mark.parametrize(("path", "expected"), [(r"C:\app\src\a.ts", ["src/a.ts"]), (r"D:\app\src\a.ts", [])])
def test_a_file_on_another_drive_is_outside_the_repository(windows_paths, path, expected):
    given = {"file_path": path, "content": "import a from 'a'"}
    event = read_event({"hook_event_name": "PreToolUse", "tool_name": "Write", "tool_input": given})
    assert [edit.path for edit in edits.edits_of(event, r"C:\app")] == expected
    assert targets.touched_paths(event.touches, r"C:\app") == [path] * len(expected)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_event_is_read_as_powershell_may_pipe_it(chat, encoding):
    payload = chat.common | {"hook_event_name": "UserPromptSubmit", "prompt": "YAMLインデント構文"}
    piped = (json.dumps(payload, ensure_ascii=False) + "\r\n").encode(encoding)
    done = subprocess.run([sys.executable, "-m", "adrscout", "hook"], input=piped, capture_output=True, check=True)
    assert b"0012-yaml-indent" in done.stdout and done.stdout.isascii()
