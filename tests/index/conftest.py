import os

import pytest

from adrscout.index.building.parser import FileParser


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache folder."""
    monkeypatch.setenv("ADRSCOUT_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def parsed(cache, monkeypatch):
    """The names of the files that this process has parsed."""

    def parse(parser, job, original=FileParser.parse):
        names.append(os.path.basename(job.path))
        return original(parser, job)

    names = []
    monkeypatch.setattr(FileParser, "parse", parse)
    return names
