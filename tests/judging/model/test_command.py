import json
import shlex
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from adrscout import JudgeError
from adrscout.judging.model.command import CommandJudge

PICKS_FIRST = '{"conflicts": [1], "related": []}'


def python(script):
    return shlex.join([sys.executable, "-c", script])


@pytest.fixture
def log(write):
    write("docs/adr/1-barges.md", "# 艀 River barges\n\nStatus: rejected\n")


def test_it_runs_with_no_shell_in_an_empty_folder(write):
    write("judge.sh", '#!/bin/sh\nls -A; echo "$1"; cat\n').chmod(0o755)
    assert CommandJudge("./judge.sh '$HOME; x'")("質問") == "$HOME; x\n質問"


def test_a_judge_that_never_reads_its_input_still_answers():
    assert CommandJudge("echo yes")("x" * 1_000_000) == "yes\n"


def test_one_that_hangs_is_stopped_with_its_children():
    with pytest.raises(JudgeError, match="timed out"):
        CommandJudge("sh -c 'sleep 600 & wait'", 0.2)("x")


def test_one_that_never_stops_printing_is_stopped():
    with pytest.raises(JudgeError, match="limit"):
        CommandJudge("yes")("x")


@pytest.mark.parametrize(
    ("command", "seconds", "message"),
    [
        ("", "", "needs a command in ADRSCOUT_JUDGE_COMMAND"),
        ("no-such-judge", "", "was not found"),
        ("echo 'open", "", "cannot be split"),
        ("echo", "soon", "ADRSCOUT_JUDGE_TIMEOUT must be"),
        (python(f"print({PICKS_FIRST!r}); raise SystemExit('no credit')"), "", "status 1: no credit"),
        ("echo all fine", "", "it ends: all fine"),
    ],
    ids=["unset", "missing", "unsplittable", "bad timeout", "fails", "nonsense"],
)
def test_each_failure_is_status_2_and_no_report(log, cli, command, seconds, message):
    result = cli("check", "x", "--judge", env={"ADRSCOUT_JUDGE_COMMAND": command, "ADRSCOUT_JUDGE_TIMEOUT": seconds})
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_only_the_flag_switches_it_on(log, cli, write):
    env = {"ADRSCOUT_JUDGE_COMMAND": "false"}
    assert json.loads(cli("check", "barges", "--json", env=env).stdout)["judged_by"] == "rules"
    write(".adrscout.toml", 'judge = "false"')
    assert "unknown key `judge`" in cli("check", "barges", env=env).stderr


@pytest.fixture
def endpoint():
    """A model server on loopback, in OpenAI's form, which always picks the first candidate."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.asked.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            delta = {"role": "assistant", "content": f"It floats.\n{PICKS_FIRST}"}
            chunk = {"id": "1", "object": "chat.completion.chunk", "choices": [{"index": 0, "delta": delta}]}
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            self.wfile.write(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_through_the_real_llm_program(log, cli, endpoint, tmp_path):
    model = {"model_id": "mock", "model_name": "mock", "api_base": f"http://127.0.0.1:{endpoint.server_port}/v1"}
    (tmp_path / "extra-openai-models.yaml").write_text(json.dumps([model]))
    command = shlex.join([sys.executable, "-m", "llm", "--no-log", "-m", "mock"])
    env = {"ADRSCOUT_JUDGE_COMMAND": command, "LLM_USER_PATH": str(tmp_path), "NO_PROXY": "127.0.0.1"}
    result = cli("check", "Float the timber downstream", "--judge", "--json", "--fail-on", "conflict", env=env)
    report = json.loads(result.stdout)
    assert (result.returncode, report["judged_by"], report["findings"][0]["rejected"]) == (
        1,
        "model",
        "艀 River barges",
    )
    (asked,) = endpoint.asked
    assert "[1] docs/adr/1-barges.md NO: 艀 River barges" in asked["messages"][-1]["content"]
    assert not asked.get("tools")
