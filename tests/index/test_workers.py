"""Parsing on several cores gives the index that one core gives, and disturbs nobody."""

import contextlib
import os
import sqlite3
import subprocess
import sys

import pytest

from adrscout import AdrscoutError, IndexBusyError, Scout
from adrscout.index.building import crew


@pytest.fixture(autouse=True)
def started(monkeypatch):
    """The workers that were started. Any log is large enough for two."""

    def start(*given, original=subprocess.Popen, **options):
        process = original(*given, **options)
        if given[0][-1].endswith(".worker"):
            processes.append(process)
        return process

    processes = []
    monkeypatch.setattr(subprocess, "Popen", start)
    monkeypatch.setattr(crew, "_BYTES_WORTH_A_WORKER", 1)
    monkeypatch.setenv("ADRSCOUT_JOBS", "2")
    return processes


@pytest.fixture
def log(write):
    for name in ("1-a.md", "2-b.md", "3-c.md"):
        write(f"docs/adr/{name}", "# Barge\n\nStatus: rejected\n")


def tables(folder):
    names = ("records", "contents", "(SELECT id, text FROM texts)", "entries", "ties", "postings", "keys")
    with contextlib.closing(sqlite3.connect(*folder.glob("*.sqlite"))) as connection:
        return {name: sorted(connection.execute(f"SELECT * FROM {name}")) for name in names}


def test_two_workers_build_the_same_index_as_one_process(sample_log, cache, parsed, monkeypatch):
    Scout(sample_log).list()
    assert parsed == []
    monkeypatch.setenv("ADRSCOUT_JOBS", "1")
    monkeypatch.setenv("ADRSCOUT_CACHE_DIR", str(cache / "alone"))
    Scout(sample_log).list()
    assert len(parsed) > 40
    assert tables(cache) == tables(cache / "alone")


def test_workers_get_the_settings_and_never_import_from_the_repository(log, write, parsed):
    write(".adrscout.toml", '[glossary]\nbarge = ["lighter"]\n')
    write("queue.py", "open('imported', 'w')")
    assert Scout().check("lighter").findings
    assert (parsed, os.path.exists("imported")) == ([], False)


def test_the_share_of_a_worker_that_dies_is_parsed_here(log, parsed, started, monkeypatch):
    def assign(worker, orders, original=crew._Worker.assign):
        started[1].kill()
        original(worker, orders)

    monkeypatch.setattr(crew._Worker, "assign", assign)
    assert len(Scout().list().records) == 3
    assert parsed == ["2-b.md"]


@pytest.mark.parametrize(
    ("target", "value"),
    [
        ("sys.executable", "/no/such/python"),
        ("sys.executable", "/usr/bin/uwsgi"),
        ("adrscout.index.building.crew.greeting", lambda: b"other software\n"),
    ],
)
def test_without_workers_that_can_be_trusted_all_is_parsed_here(log, parsed, monkeypatch, target, value):
    monkeypatch.setattr(target, value)
    assert len(Scout().list().records) == len(parsed) == 3


def test_a_timeout_keeps_what_is_done_and_leaves_no_worker(log, cache, started):
    with pytest.raises(IndexBusyError, match="2 files to go"):
        Scout(timeout=0).list()
    assert [process.poll() is not None for process in started] == [True, True]


def test_a_script_without_a_main_guard_runs_once(log, cache, write):
    script = "import adrscout, adrscout.index.building.crew as crew\ncrew._BYTES_WORTH_A_WORKER = 1\n"
    write("script.py", script + "print('start')\nprint(len(adrscout.Scout().list().records))\n")
    result = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("start\n3\n", "")


def test_a_bad_number_of_jobs(log, cache, monkeypatch):
    monkeypatch.setenv("ADRSCOUT_JOBS", "many")
    with pytest.raises(AdrscoutError, match="ADRSCOUT_JOBS"):
        Scout().list()
