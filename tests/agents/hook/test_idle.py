import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adrscout.agents.hook.events.event import read_event
from adrscout.agents.hook.events.idle import is_idle
from adrscout.agents.hook.events.targets import touched_paths
from adrscout.proposals.code.mentions import command_has_names

WORDS = [
    *(
        "ls",
        "git",
        "rm",
        "mv",
        "cp",
        "cd",
        "touch",
        "npm",
        "pnpm",
        "npx",
        "add",
        "test",
        "docker",
        "run",
        "sudo",
        "bash",
    ),
    *(
        "-c",
        "--dir=src",
        "src",
        "db",
        "jest",
        "jest.config.js",
        "..",
        ".",
        "&&",
        ";",
        "|",
        "\n",
        "2>&1",
        "A=1",
        '"src"',
        "'rm x'",
        '"npm i jest"',
    ),
]


def call(tool, tool_input, cwd):
    return {"hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": tool_input, "cwd": str(cwd)}


@given(words=st.lists(st.sampled_from(WORDS), min_size=1, max_size=4))
def test_a_command_that_is_called_idle_has_nothing_in_it(sample_repo, words):
    payload = call("Bash", {"command": " ".join(words)}, sample_repo)
    if is_idle(payload):
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(sample_repo)
            assert touched_paths(read_event(payload).touches, str(sample_repo)) == []
        assert not command_has_names(" ".join(words))


@pytest.mark.parametrize(
    ("tool", "tool_input"),
    [("Bash", {"command": "git commit -m 'Fix a typo' && npm test 2>&1 | tail -5"}), ("WebSearch", {"query": "Redis"})],
)
def test_an_idle_event_loads_almost_nothing(sample_repo, tool, tool_input):
    script = "import sys; from adrscout.cli.commands.hook import main; main(['--host', 'claude']); print(*sys.modules)"
    payload = json.dumps(call(tool, tool_input, sample_repo))
    done = subprocess.run([sys.executable, "-c", script], input=payload, capture_output=True, text=True, check=True)
    assert not {"argparse", "adrscout.model", "adrscout.agents.hook.answer"}.intersection(done.stdout.split())
