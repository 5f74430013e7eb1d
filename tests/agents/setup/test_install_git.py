import os
import shutil
import subprocess

import pytest

from adrscout.cli.main import main

RECORD = "docs/adr/0012-yaml-indent-syntax-cancelled.md"


def git(*arguments, env=None):
    return subprocess.run(["git", *arguments], capture_output=True, encoding="utf-8", env=env)


@pytest.fixture
def committed(small_log):
    git("add", ".")
    git("commit", "-m", "Add records")


def is_guarded(folder):
    with open(folder / RECORD, "a") as file:
        file.write("\nOne more remark.\n")
    refused = git("-C", folder, "commit", "-am", "Add a remark").returncode != 0
    return refused and git("-C", folder, "commit", "-am", "Add a remark\n\nReason: it was missing").returncode == 0


def test_the_guard_runs_until_it_is_uninstalled(committed, repo):
    assert main(["install", "git", "--dry-run"]) == 0
    assert not is_guarded(repo)
    assert main(["install", "git"]) == main(["install", "git"]) == 0
    assert is_guarded(repo)
    assert main(["uninstall", "git"]) == 0
    assert not is_guarded(repo)


def test_hooks_path_is_honoured_from_a_subfolder(committed, repo, monkeypatch):
    git("config", "core.hooksPath", "フック")
    monkeypatch.chdir(repo / "docs")
    assert main(["install", "git"]) == 0
    assert (repo / "フック" / "commit-msg").exists()
    assert is_guarded(repo)


def test_a_worktree_shares_the_hook(committed, repo, monkeypatch):
    worktree = repo.parent / "worktree"
    git("worktree", "add", worktree)
    monkeypatch.chdir(worktree)
    assert main(["install", "git"]) == 0
    assert (repo / ".git" / "hooks" / "commit-msg").exists()
    assert is_guarded(worktree)


def test_an_existing_hook_is_never_overwritten_or_removed(write, capsys):
    hook = write(".git/hooks/commit-msg", "#!/bin/sh\ncommitlint\n")
    assert main(["install", "git"]) == 2
    assert 'add this line to it: adrscout guard "$1"' in capsys.readouterr().err
    assert main(["uninstall", "git"]) == 0
    assert hook.read_text() == "#!/bin/sh\ncommitlint\n"


def test_a_teammate_without_adrscout_can_commit_and_is_told(committed, repo):
    main(["install", "git"])
    (only_git := repo.parent / "bin").mkdir()
    (only_git / "git").symlink_to(shutil.which("git"))
    done = git("commit", "--allow-empty", "-m", "Nothing", env=os.environ | {"PATH": str(only_git)})
    assert done.returncode == 0
    assert "not guarded" in done.stderr


def test_switched_off_hooks_are_named(repo, capsys):
    git("config", "core.hooksPath", os.devnull)
    assert main(["install", "git"]) == 2
    assert "core.hooksPath" in capsys.readouterr().err
