import os
import shutil

import pytest

from adrscout.discover import survey as surveying
from adrscout.discover.survey import survey


@pytest.fixture
def logs(write, repo, monkeypatch):
    """Survey a tree that counts as large, and that has been surveyed before."""
    monkeypatch.setattr(surveying, "_SMALL_TREE", 1)
    write("fleet/tugs/engine/main.c", "")
    write("fleet/barges/design/hull/0001-steel.md", "")
    write("fleet/barges/design/mast/deck/notes.md", "")
    for folder, _, _ in os.walk(repo):
        os.utime(folder, (0, 0))  # a test is quicker than the file system's clock

    def found():
        return {log for log, doubt, _ in survey(str(repo), str(repo)).sightings if not doubt}

    assert found() == {"fleet/barges/design"}
    return found


@pytest.mark.parametrize(
    ("path", "log"),
    [
        ("fleet/tugs/engine/docs/adr/0001-diesel.md", "fleet/tugs/engine/docs/adr"),
        ("fleet/tugs/engine/DECISIONS.md", "fleet/tugs/engine/DECISIONS.md"),
        ("fleet/tugs/ADR-1-diesel.md", "fleet/tugs"),
        ("quay/a/b/c/decisions/cranes.md", "quay/a/b/c/decisions"),
    ],
)
def test_a_new_log_in_a_large_tree_is_seen_at_once(logs, write, path, log):
    write(path, "")
    assert logs() == {"fleet/barges/design", log}


def test_a_new_pointer_file_is_seen_at_once(logs, write, repo):
    write("fleet/tugs/.adr-dir", "why")
    assert survey(str(repo), str(repo)).configs == ["fleet/tugs/.adr-dir"]


def test_a_log_that_moves_is_followed(logs, repo):
    (repo / "fleet/barges").rename(repo / "fleet/tugs/lighters")
    assert logs() == {"fleet/tugs/lighters/design"}


def test_a_log_lasts_as_long_as_any_file_shows_it(logs, write, repo):
    shutil.rmtree(repo / "fleet/barges/design/hull")
    assert logs() == set()
    write("fleet/barges/design/mast/deck/0002-oak.md", "")
    assert logs() == {"fleet/barges/design"}


def test_an_unchanged_folder_is_not_listed_again(logs, monkeypatch):
    listed, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: listed.append(os.path.basename(path)) or scandir(path))
    logs()
    assert "hull" in listed
    assert "engine" not in listed
