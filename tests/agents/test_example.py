import subprocess
import sys


def precheck(project_root, cwd):
    command = [sys.executable, project_root / "examples" / "precheck.py", "indent"]
    return subprocess.run(command, input="YAMLインデント構文", cwd=cwd, capture_output=True, encoding="utf-8")


def test_the_script_names_the_rejected_record(project_root, sample_repo):
    done = precheck(project_root, sample_repo)
    assert done.stdout.startswith("docs/adr/0012-yaml-indent-syntax-cancelled.md:14 rejected: YAML")
    assert "Verdict: conflict" in done.stdout


def test_the_script_does_not_pass_a_missing_log_as_no_conflict(project_root, repo):
    done = precheck(project_root, repo)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("Not checked: no decision log")
