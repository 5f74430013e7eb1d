"""The GitHub Action and the pre-commit hook, run from their own files."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest
import yaml

from adrscout.cli import action

MANIFEST = '{\n  "devDependencies": {\n%s    "vitest": "^3.0.0"\n  }\n}\n'
WITH_JEST = MANIFEST % '    "jest": "^30.0.0",\n'


def git(*arguments):
    return subprocess.run(["git", *arguments], check=True, capture_output=True, text=True).stdout.strip()


@pytest.fixture
def base(small_log, write):
    write("package.json", MANIFEST % "")
    git("add", "-A")
    git("commit", "-qm", "Start")
    git("update-ref", "refs/remotes/origin/main", "HEAD")


@pytest.fixture
def pull_request(base, write):
    write("package.json", WITH_JEST)
    write("adrscout/__init__.py", "raise SystemExit('the code of the pull request ran')")
    git("add", "-A")
    git("commit", "-qm", "Add a runner")
    return {"title": "Tidy up", "body": None, "base": {"ref": "main"}, "head": {"sha": git("rev-parse", "HEAD")}}


@pytest.fixture
def runner(tmp_path, monkeypatch):
    """Set up what GitHub's runner gives a step, and give a function that takes the event."""
    files = {name: tmp_path / name for name in ("GITHUB_EVENT_PATH", "GITHUB_STEP_SUMMARY", "GITHUB_OUTPUT")}
    for name, path in files.items():
        monkeypatch.setenv(name, str(path))
    monkeypatch.delenv("ADRSCOUT_JUDGE_COMMAND", raising=False)

    def on(**event):
        files["GITHUB_EVENT_PATH"].write_text(json.dumps(event), "utf-8")
        return files["GITHUB_STEP_SUMMARY"], files["GITHUB_OUTPUT"]

    return on


@pytest.fixture(scope="module")
def steps(project_root):
    return yaml.safe_load((project_root / "action.yml").read_text("utf-8"))["runs"]["steps"]


def test_the_step_annotates_the_diff_and_takes_the_text_as_text(steps, pull_request, runner, snapshot):
    text = {"title": 'YAMLインデント構文 "$(>x)', "body": "::error::made up\r\n"}
    summary, output = runner(pull_request=pull_request | text)
    before = snapshot()
    inputs = {"PYTHON": sys.executable, "INPUT_DIRS": "", "INPUT_FAIL_ON": "conflict"}
    assert inputs.keys() == steps[-1]["env"].keys()
    done = subprocess.run(
        ["bash", "-ec", steps[-1]["run"]], env=os.environ | inputs, capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, done.stderr) == (1, "")
    assert done.stdout.startswith("::warning file=package.json,line=3,")
    assert "::warning file=docs/adr/0012-yaml-indent-syntax-cancelled.md," in done.stdout
    assert "::error" not in done.stdout
    assert re.findall("(?m)^## .*: (.*)", summary.read_text("utf-8")) == ["the diff", "the text"]
    assert output.read_text("utf-8") == "verdict=conflict\n"
    assert snapshot() == before


def test_no_expression_stands_in_a_script(steps):
    assert [step["run"] for step in steps if "${{" in step.get("run", "")] == []


def test_findings_alone_do_not_fail_the_step(pull_request, runner):
    _, output = runner(pull_request=pull_request)
    assert (action.main(), output.read_text()) == (0, "verdict=conflict\n")


def test_an_issue_has_only_text(base, runner):
    summary, output = runner(issue={"title": "Thanks", "body": None})
    assert (action.main(), output.read_text()) == (0, "verdict=none\n")
    assert "the diff" not in summary.read_text("utf-8")


def test_the_judge_is_asked_once_for_each_part(pull_request, runner, monkeypatch, tmp_path):
    calls = tmp_path / "calls"
    script = f"""open({str(calls)!r}, 'a').write('x'); print('{{"conflicts": [], "related": []}}')"""
    _, output = runner(pull_request=pull_request)
    monkeypatch.setenv("ADRSCOUT_JUDGE_COMMAND", shlex.join([sys.executable, "-c", script]))
    assert (action.main(), calls.read_text(), output.read_text()) == (0, "xx", "verdict=related\n")


def test_what_cannot_be_checked_is_an_error(pull_request, runner, monkeypatch, capfd):
    runner(pull_request=pull_request | {"base": {"ref": "not-fetched"}})
    assert action.main() == 2
    assert re.fullmatch(r"::error title=adrscout::.*fetch-depth: 0\)\n", capfd.readouterr().out)
    runner(ref="refs/heads/main")
    assert action.main() == 2
    assert "no pull request or issue" in capfd.readouterr().out
    monkeypatch.setenv("INPUT_FAIL_ON", "always")
    assert action.main() == 2
    assert "fail-on must be" in capfd.readouterr().out


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_actionlint_accepts_the_documented_workflow_and_the_steps(project_root, steps, write):
    page = (project_root / "docs" / "pull-requests.md").read_text("utf-8")
    workflow = re.search(r"```yaml\n(name:.*?)```", page, re.S)[1]
    write("action.yml", (project_root / "action.yml").read_bytes())
    write(".github/workflows/documented.yml", workflow.replace("OWNER/adrscout@COMMIT", "./"))
    # actionlint reads the steps of workflows only, so the action's own are put into one.
    inputs = {name: {"type": "string"} for name in ("dirs", "fail-on")}
    job = {"runs-on": "ubuntu-latest", "steps": steps}
    write(".github/workflows/steps.yml", yaml.dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"job": job}}))
    done = subprocess.run(["actionlint"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_the_pre_commit_hook_refuses_a_staged_conflict(project_root, base, write, cli):
    hooks = {each["id"]: each for each in yaml.safe_load((project_root / ".pre-commit-hooks.yaml").read_text("utf-8"))}
    assert {each["minimum_pre_commit_version"] for each in hooks.values()} == {"3.2.0"}
    _, *arguments = hooks["adrscout-check"]["entry"].split()
    write("package.json", WITH_JEST)
    assert cli(*arguments).returncode == 0
    git("add", "package.json")
    assert cli(*arguments).returncode == 1
