import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from adrscout import Scout

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _isolated_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ADRSCOUT_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("PATH", os.path.dirname(sys.executable), prepend=os.pathsep)
        patch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
        patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        for role in ("AUTHOR", "COMMITTER"):
            patch.setenv(f"GIT_{role}_NAME", "test")
            patch.setenv(f"GIT_{role}_EMAIL", "test@example.invalid")
        yield


@pytest.fixture(scope="session")
def project_root():
    return Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def sample_log(project_root):
    return project_root / "corpora" / "tsumugi" / "docs" / "adr"


@pytest.fixture(scope="session")
def sample(sample_log):
    return Scout(sample_log)


@pytest.fixture
def repo(tmp_path, monkeypatch):
    """An empty git repository, which is also the working directory."""
    root = tmp_path.resolve() / "repo"
    subprocess.run(["git", "init", "--quiet", "--initial-branch=main", str(root)], check=True)
    monkeypatch.chdir(root)
    return root


@pytest.fixture
def write(repo):
    """Write a file into the repository: bytes as they are, or text with its indentation removed."""

    def write_file(name, content):
        path = repo / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    return write_file


@pytest.fixture(scope="session")
def cli():
    """Run the real command in a process of its own."""

    def run(*arguments, stdin="", cwd=None, env=None):
        command = [sys.executable, "-m", "adrscout", *map(str, arguments)]
        environment = os.environ | (env or {})
        return subprocess.run(
            command, input=stdin, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", timeout=120
        )

    return run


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


@pytest.fixture
def snapshot(repo):
    """Give every file and folder of the repository outside .git, with its bytes."""
    return lambda: {
        str(path.relative_to(repo)): path.read_bytes() if path.is_file() else None
        for path in repo.rglob("*")
        if ".git" not in path.parts
    }
