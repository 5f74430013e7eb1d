import errno
import os

import pytest

from adrscout import AdrscoutError
from adrscout.system.writing import write_together


def snapshot(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def contents(tmp_path):
    (tmp_path / "old.md").write_bytes(b"old")
    (tmp_path / "index.md").write_bytes(b"index")
    return {str(tmp_path / name): b"new" for name in ("a/b/new.md", "old.md", "index.md")}


def test_every_file_is_written_and_keeps_its_mode(tmp_path, contents):
    (tmp_path / "old.md").chmod(0o640)
    mode = (tmp_path / "old.md").stat().st_mode
    write_together(contents)
    assert snapshot(tmp_path) == {"a": False, "a/b": False, "a/b/new.md": b"new", "old.md": b"new", "index.md": b"new"}
    assert (tmp_path / "old.md").stat().st_mode == mode


@pytest.mark.parametrize(("step", "call"), [*(("fsync", n) for n in range(5)), *(("replace", n) for n in range(3))])
@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()], ids=["full", "ctrl-c"])
def test_a_failure_at_any_step_leaves_all_as_it_was(tmp_path, contents, monkeypatch, step, call, fault):
    before, real, calls = snapshot(tmp_path), getattr(os, step), iter(range(99))

    def failing(*arguments):
        if next(calls) == call:
            raise fault
        return real(*arguments)

    monkeypatch.setattr(os, step, failing)
    with pytest.raises((AdrscoutError, KeyboardInterrupt)):
        write_together(contents)
    assert snapshot(tmp_path) == before
