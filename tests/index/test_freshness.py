import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adrscout import IndexBusyError, Scout
from adrscout.index import store
from adrscout.index.building import jobs
from adrscout.system import software
from adrscout.version import __version__


def record(word, link=1):
    return f"# Haul by {word}\n\nStatus: accepted\n\nSupersedes: ADR-{link}\n\n## Alternatives\n\n- {word} at night\n"


def test_a_long_lived_scout_parses_only_what_changed(write, parsed):
    write("docs/adr/1-a.md", record("barge"))
    scout = Scout()
    assert not scout.check("mule").findings
    write("docs/adr/2-b.md", record("mule"))
    os.utime("docs/adr/1-a.md")
    assert scout.check("mule").findings[0].path == "docs/adr/2-b.md"
    assert parsed == ["1-a.md", "2-b.md"]


def test_a_same_size_edit_within_one_clock_tick(write, monkeypatch):
    monkeypatch.setattr("adrscout.discover.scan.stamp_of", lambda info: info.st_size)
    scout = Scout(write("docs/adr/1-a.md", record("barge")).parent)
    assert scout.check("barge").findings
    write("docs/adr/1-a.md", record("camel"))
    assert not scout.check("barge").findings


def test_a_settled_index_still_sees_an_edit_that_keeps_size_and_date(write, monkeypatch):
    monkeypatch.setattr(jobs, "_CLOCK_TICK_NS", -1)
    path = write("docs/adr/1-a.md", record("barge"))
    before = path.stat()
    assert Scout().check("barge").findings
    os.replace(write("swap", record("camel")), path)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert not Scout().check("barge").findings


def test_an_interrupted_build_resumes(write, parsed, monkeypatch):
    monkeypatch.setattr(jobs, "_CLOCK_TICK_NS", -1)
    for number in (1, 2, 3):
        write(f"docs/adr/{number}-a.md", record("barge"))
    for _ in range(2):
        with pytest.raises(IndexBusyError, match="resumes"):
            Scout(timeout=0).list()
    assert len(Scout(timeout=0).list().records) == 3
    assert parsed == ["1-a.md", "2-a.md", "3-a.md"]


def test_new_software_starts_a_new_index(write, parsed, monkeypatch):
    write("docs/adr/1-a.md", record("barge"))
    Scout().list()
    monkeypatch.setattr(store, "fingerprint", lambda: "another dictionary")
    Scout().list()
    assert parsed == ["1-a.md"] * 2


def test_the_fingerprint_goes_by_content_and_not_by_place_or_time(tmp_path, monkeypatch):
    def fingerprint_of(name, code):
        (tmp_path / name / "reading").mkdir(parents=True)
        (tmp_path / name / "reading" / "status.py").write_text(code)
        monkeypatch.setattr(software, "_PACKAGE", str(tmp_path / name))
        return software.fingerprint.__wrapped__()

    first = fingerprint_of("first", "a = 1")
    assert first == fingerprint_of("again", "a = 1") != fingerprint_of("upgraded", "a = 2")
    (tmp_path / "libraries" / "SudachiDict_core-29990101.dist-info").mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path / "libraries")
    assert fingerprint_of("with a new dictionary", "a = 1") != first


def test_an_installed_copy_is_known_by_the_hashes_that_its_installer_recorded(tmp_path, monkeypatch):
    def fingerprint_with(code_hash, script_hash):
        record.write_text(f"../../bin/adrscout,sha256={script_hash},9\nadrscout/model.py,sha256={code_hash},9\n")
        return software.fingerprint.__wrapped__()

    record = tmp_path / f"adrscout-{__version__}.dist-info" / "RECORD"
    record.parent.mkdir()
    monkeypatch.setattr(software, "_PACKAGE", str(tmp_path / "adrscout"))
    assert fingerprint_with("a", "here") == fingerprint_with("a", "there") != fingerprint_with("b", "here")


def test_the_revision_follows_the_content(write):
    def revision():
        return Scout().with_catalog(lambda catalog: catalog.revision)

    path = write("docs/adr/1-a.md", record("barge"))
    first = revision()
    os.utime(path)
    assert revision() == first
    write("docs/adr/1-a.md", record("barge") + "\n## Notes\n\nWet.\n")
    assert revision() != first


def test_nothing_is_written_into_the_repository(write, repo):
    write(".adrscout.toml", 'dirs = ["docs/adr"]')
    write("docs/adr/1-a.md", record("barge"))
    before = sorted(repo.rglob("*"))
    Scout().check("barge")
    assert sorted(repo.rglob("*")) == before


NAMES = st.sampled_from(["1-a.md", "1-a.ja.md", "2-b.md", "3-c.md", "rejected/4-d.md", "README.md"])
CONTENTS = st.builds(record, st.sampled_from(["barge", "camel", "艀", "barge camel"]), st.integers(1, 4))
# Any tree may follow any other, which covers edits, renames, deletions and branch switches.
TREES = st.dictionaries(NAMES, CONTENTS | st.just("\0"))


@settings(max_examples=12)
@given(st.lists(TREES, min_size=2, max_size=5))
def test_an_updated_index_answers_as_a_rebuilt_one(trees):
    def answers():
        return Scout(log).list(), Scout(log).check("haul by barge at night", ["camel"])

    with tempfile.TemporaryDirectory() as scratch, pytest.MonkeyPatch.context() as patch:
        log = Path(scratch, "adr")
        (log / "rejected").mkdir(parents=True)
        (log / "9-z.md").write_text(record("mule"))
        for old, new in zip([{}, *trees], trees, strict=False):
            for name in old.keys() - new.keys():
                (log / name).unlink()
            for name, text in new.items() - old.items():
                (log / name).write_text(text, "utf-8")
            updated = answers()
        patch.setenv("ADRSCOUT_CACHE_DIR", str(Path(scratch, "cache")))
        assert updated == answers()
