import os

import pytest

from adrscout.index.building import parser


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache folder."""
    monkeypatch.setenv("ADRSCOUT_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def parsed(cache, monkeypatch):
    """The names of the files that this process has parsed."""

    def open_file(job, original=parser._open):
        names.append(os.path.basename(job.path))
        return original(job)

    names = []
    monkeypatch.setattr(parser, "_open", open_file)
    return names
