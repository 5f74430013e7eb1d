"""Whatever happens to the index or lies in the log, the answer is right or a clear error."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from adrscout import AdrscoutError, Scout
from adrscout.limits import MAX_FILE_BYTES, MAX_REQUEST_CHARS

REQUEST = "YAMLインデント構文"
GOOD = "# Barge\n\nStatus: rejected\n"


@pytest.fixture
def expected(sample):
    return sample.check(REQUEST)


def test_many_processes_on_a_cold_index(expected, cache, cli, sample_log):
    with ThreadPoolExecutor(5) as pool:
        results = pool.map(lambda _: cli("check", REQUEST, "--json", "--dir", sample_log), range(5))
    assert [json.loads(each.stdout) for each in results] == [expected.to_dict()] * 5


def test_many_processes_on_a_changing_index(cache, cli, write):
    def add_then_find(number):
        os.replace(write(f"{number}.tmp", f"# Zorp{number}x\n"), f"docs/adr/{number}-x.md")
        return json.loads(cli("check", f"Zorp{number}x", "--json").stdout)["findings"][0]["id"]

    write("docs/adr/99-a.md", GOOD)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(add_then_find, range(1, 9))) == list("12345678")


def test_threads_share_one_scout(expected, cache, sample_log):
    scout = Scout(sample_log)
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(scout.check, [REQUEST] * 12)) == [expected] * 12


def test_a_kill_in_mid_build(expected, cache, sample_log):
    script = (
        "import os, sys, adrscout, adrscout.index.building.refresh as refresh; refresh._BATCH_SECONDS = 0\n"
        "adrscout.Scout(sys.argv[1], progress=lambda done, _: done == 20 and os.kill(os.getpid(), 9)).list()"
    )
    assert subprocess.run([sys.executable, "-c", script, sample_log]).returncode == -signal.SIGKILL
    to_do = []
    assert Scout(sample_log, progress=lambda _, total: to_do.append(total)).check(REQUEST) == expected
    assert 0 < to_do[0] < 40


def run_sql(statement):
    def damage(path):
        with sqlite3.connect(path) as connection:
            connection.execute(statement)
        connection.close()

    return damage


DAMAGE = {
    "garbage": lambda path: path.write_bytes(b"garbage" * 999),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:90_000]),
    "missing table": run_sql("DROP TABLE postings"),
    "missing state": run_sql("DELETE FROM state"),
    "bad record": run_sql("UPDATE contents SET record = x'00'"),
    "bad posting": run_sql("UPDATE postings SET ids = x'00'"),
    "deleted folder": lambda path: shutil.rmtree(path.parent),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_index_is_rebuilt(expected, cache, sample_log, damage):
    scout = Scout(sample_log)
    scout.list()
    DAMAGE[damage](*cache.glob("*.sqlite"))
    assert scout.check(REQUEST) == expected


@pytest.mark.parametrize("pragma", ["query_only = 1", "max_page_count = 150"], ids=["read-only", "full"])
def test_a_cache_that_cannot_be_written(expected, cache, sample_log, monkeypatch, pragma):
    def connect(path, original=sqlite3.connect, **options):
        connection = original(path, **options)
        opened.append(path)
        if path != ":memory:":
            connection.execute(f"PRAGMA {pragma}")
        return connection

    opened = []
    monkeypatch.setattr(sqlite3, "connect", connect)
    assert Scout(sample_log).check(REQUEST) == expected
    assert ":memory:" in opened


def test_an_index_that_cannot_be_written_is_still_read(cache, write, parsed, monkeypatch):
    def connect(path, original=sqlite3.connect, **options):
        is_plain_file = path.endswith(".sqlite")
        return original(f"file:{path}?mode=ro", uri=True, **options) if is_plain_file else original(path, **options)

    for name in ("1-a.md", "2-b.md", "3-c.md"):
        write(f"docs/adr/{name}", GOOD)
    Scout().list()
    (index,) = cache.glob("*.sqlite")
    before = index.read_bytes()
    parsed.clear()
    monkeypatch.setattr(sqlite3, "connect", connect)
    assert Scout().check("barge").searched == 3
    write("docs/adr/2-b.md", "# Mule\n\nStatus: rejected\n")
    os.remove("docs/adr/3-c.md")
    assert [record.title for record in Scout().list().records] == ["Barge", "Mule"]
    assert (parsed, index.read_bytes()) == (["2-b.md"], before)


def test_a_cache_folder_that_cannot_be_made(expected, cache, sample_log):
    cache.write_text("a file")
    assert Scout(sample_log).check(REQUEST) == expected


def test_long_unused_indexes_are_cleared_away_and_nothing_else(cache, write):
    write("one/.adrscout.toml", 'on_conflict = "stop"')
    Scout(write("one/1-a.md", GOOD)).list()
    (old,) = cache.glob("*.sqlite")
    (settings,) = cache.glob("*.json")
    (cache / "index-notes.sqlite").touch()
    for path in cache.iterdir():
        os.utime(path, (0, 0))
    Scout(write("two/1-a.md", GOOD)).list()
    assert (old.exists(), settings.exists(), (cache / "index-notes.sqlite").exists()) == (False, False, True)


@pytest.mark.parametrize(("limit", "value"), [("_MOST_FILES", 1), ("_MOST_BYTES", 1)])
def test_the_cache_stays_within_its_bounds(cache, write, monkeypatch, limit, value):
    monkeypatch.setattr(f"adrscout.index.folder.{limit}", value)
    for number in range(4):
        Scout(write(f"log{number}/1-a.md", GOOD)).list()
    assert len(list(cache.glob("*.sqlite"))) == 2


def test_the_index_is_private(cache, write):
    write("docs/adr/1-a.md", GOOD)
    Scout().list()
    assert [path.stat().st_mode & 0o077 for path in (cache, *cache.glob("*.sqlite"))] == [0, 0]


@pytest.mark.parametrize(
    ("name", "content", "why"),
    [
        ("2-b.md", bytes(range(256)) * 9, "not text"),
        ("2-b.md", b"x" * (MAX_FILE_BYTES + 1), "limit"),
        ("2-b.md", b"> " * 500 + b"x", "nested"),
        ("2-b.md", b"---\na: " + b"[" * 99 + b"]" * 99 + b"\n---\n", "nested"),
        ("2-b.rst", b"".join(b" " * depth + b"x\n\n" for depth in range(400)), "nested"),
        ("2-b.adoc", b"".join(b"*" * depth + b" x\n" for depth in range(1, 99)), "nested"),
        ("2-b.md", b"## Options\n" + b"- a\n" * 3000, "options in one record"),
    ],
    ids=["binary", "large", "quotes", "yaml", "rst", "asciidoc", "options"],
)
def test_an_unreadable_file_is_named_and_the_rest_are_searched(write, name, content, why):
    write("docs/adr/1-a.md", GOOD)
    write(f"docs/adr/{name}", content)
    report = Scout().check("barge")
    assert (report.searched, report.unreadable[0].path) == (1, f"docs/adr/{name}")
    assert why in report.unreadable[0].why


def test_a_yaml_alias_bomb_is_not_expanded(write):
    levels = "".join(f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]\n" for n in range(1, 30))
    write("docs/adr/1-a.md", f"---\nk0: &k0 [x]\n{levels}aliases: *k29\nstatus: rejected\n---\n# Barge\n")
    assert Scout().list().records[0].status == "rejected"


def test_links_and_pipes_neither_hang_nor_leak(write, tmp_path):
    log = write("docs/adr/1-a.md", GOOD).parent
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside" / "5-secret.md").write_text("# Swordfish\n")
    (log / "2-out.md").symlink_to(tmp_path / "outside" / "5-secret.md")
    (log / "3-loop.md").symlink_to(log / "3-loop.md")
    (log / "6-inside.md").symlink_to(write("elsewhere/6-inside.md", GOOD))
    (log / "again").symlink_to(log)
    (log / "out").symlink_to(tmp_path / "outside")
    os.mkfifo(log / "4-pipe.md")
    report = Scout().check("swordfish")
    assert (report.searched, report.findings) == (2, [])
    assert [os.path.basename(path) for path, _ in report.unreadable] == ["2-out.md", "3-loop.md", "4-pipe.md", "out"]


def test_a_file_name_in_another_encoding_is_named(write, cli):
    write("docs/adr/1-a.md", GOOD)
    write(os.fsdecode("docs/adr/2-箱.md".encode("cp932")), GOOD)
    assert "1 unreadable" in cli("check", "barge").stdout
    with pytest.raises(AdrscoutError, match="encoding"):
        Scout(write(os.fsdecode("箱/1-a.md".encode("cp932")), GOOD).parent).list()


def test_limits_on_files_and_requests(write, monkeypatch):
    write("docs/adr/1-a.md", GOOD)
    with pytest.raises(AdrscoutError, match="limit"):
        Scout().check("x" * (MAX_REQUEST_CHARS + 1))
    monkeypatch.setattr("adrscout.discover.scan.MAX_FILES", 0)
    with pytest.raises(AdrscoutError, match="limit"):
        Scout().list()


@pytest.mark.parametrize(
    "error", [OSError("mine"), sqlite3.OperationalError("mine"), json.JSONDecodeError("mine", "", 0)]
)
def test_an_error_in_a_callback_is_the_callers_own(cache, write, error):
    def fail(catalog):
        calls.append(catalog.log.size)
        raise error

    calls = []
    scout = Scout(write("docs/adr/1-a.md", GOOD).parent)
    with pytest.raises(type(error), match="mine"):
        scout.with_catalog(fail)
    assert (calls, len(list(cache.glob("*.sqlite")))) == ([1], 1)
