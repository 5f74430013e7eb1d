import subprocess

import pytest

from adrscout import guard

RECORD = """
    # 1. Job queue

    Status: Accepted

    ## Context

    Jobs are lost when a worker dies (seen twice in March). We handle 40 jobs a second.

    ## Decision

    We queue jobs in PostgreSQL, because they then commit with the data.

    ## Rejected alternatives

    - Redis: one more service to run.
    - Kafka: far too heavy for our load.
"""


@pytest.fixture
def git(repo):
    def run(*arguments, cwd=repo, check=True):
        command = ["git", *map(str, arguments)]
        return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace", check=check)

    return run


@pytest.fixture
def record(git, write):
    """A committed record."""
    path = write("docs/adr/0001-job-queue.md", RECORD)
    git("add", ".")
    git("commit", "-m", "Record the job queue")
    return path


@pytest.fixture
def hook(write):
    write(".git/hooks/commit-msg", '#!/bin/sh\nexec adrscout guard "$1"\n').chmod(0o755)


@pytest.fixture
def edit():
    def replace(path, old, new=""):
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    return replace


@pytest.fixture
def commit(git):
    def commit_all():
        git("add", "-A")
        git("commit", "-m", "Prepare")

    return commit_all


@pytest.fixture
def staged(git):
    def judge(message="Edit", **keywords):
        git("add", "-A")
        return guard(message, **keywords)

    return judge
