"""A new worktree, branch or restored cache parses only what differs."""

import shutil
import sqlite3
import threading

import pytest

from adrscout import Scout
from adrscout.index.folder import copy_nearest


@pytest.fixture
def worktree(write, repo, parsed):
    """A copy of an indexed repository."""
    for number, word in enumerate(["Barge", "Mule", "Camel", "Truck"], 1):
        write(f"docs/adr/{number}-a.md", f"# {word}\n\nStatus: rejected\n")
    Scout().list()
    parsed.clear()
    return shutil.copytree(repo, repo.with_name("worktree"))


def titles(root):
    return [record.title for record in Scout(start=root).list().records]


def test_a_new_worktree_parses_only_what_differs(worktree, repo, parsed):
    (worktree / "docs/adr/2-a.md").write_text("# Zeppelin\n\nStatus: rejected\n")
    (worktree / "docs/adr/3-a.md").unlink()
    assert titles(worktree) == ["Barge", "Zeppelin", "Truck"]
    assert not Scout(start=worktree).check("camel").findings
    assert titles(repo) == ["Barge", "Mule", "Camel", "Truck"]
    assert parsed == ["2-a.md"]


def test_a_cache_restored_in_another_place(worktree, repo, cache, parsed, monkeypatch):
    monkeypatch.setenv("ADRSCOUT_CACHE_DIR", str(shutil.move(cache, cache.with_name("restored #1?"))))
    monkeypatch.chdir(worktree)
    shutil.rmtree(repo)
    assert (len(titles(worktree)), parsed) == (4, [])


def test_other_settings_do_not_share_an_index(worktree, parsed):
    (worktree / ".adrscout.toml").write_text('[glossary]\nbarge = ["lighter"]\n')
    assert Scout(start=worktree).check("lighter").findings
    assert len(parsed) == 4


def test_the_same_file_is_read_anew_when_its_log_starts_elsewhere(write, parsed, monkeypatch):
    monkeypatch.setattr("adrscout.index.building.jobs._CLOCK_TICK_NS", -1)
    folder = write("docs/adr/rejected/1-a.md", "# Barge\n\n## Decision\n\nHaul by barge.\n").parent
    Scout(folder).list()
    assert Scout(folder.parent).list().records[0].status == "rejected"
    assert parsed == ["1-a.md"] * 2


@pytest.mark.parametrize("statement", ["UPDATE contents SET record = x'00'", "DROP TABLE files", "BEGIN EXCLUSIVE"])
def test_a_damaged_or_busy_index_is_not_passed_on(worktree, cache, statement):
    connection = sqlite3.connect(*cache.glob("*.sqlite"), isolation_level=None)
    connection.execute(statement)
    assert titles(worktree) == ["Barge", "Mule", "Camel", "Truck"]
    connection.close()


def test_a_copy_never_waits_for_an_index_that_another_process_has_just_built(worktree, repo, cache, parsed):
    (index,) = cache.glob("*.sqlite")
    target = sqlite3.connect(index, timeout=1800, isolation_level=None, check_same_thread=False)
    files = {f"docs/adr/{number}-a.md" for number in range(1, 5)}
    copying = threading.Thread(target=copy_nearest, args=(str(index), files, target), daemon=True)
    copying.start()
    copying.join(20)
    assert not copying.is_alive()
    assert target.execute("PRAGMA busy_timeout").fetchone() == (1_800_000,)
    target.close()
    assert (len(titles(repo)), parsed) == (4, [])
