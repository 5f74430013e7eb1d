import textwrap

import pytest

from adrscout.reading.reader import read_records


@pytest.fixture
def read():
    """Read the one record in a text."""

    def read_one(text, name="0001-sample.md", folder=""):
        (reading,) = read_records(textwrap.dedent(text).lstrip("\n"), f"/log/{folder}/{name}", folder)
        return reading.record

    return read_one


@pytest.fixture
def outcomes(read):
    return lambda *arguments: {option.name: option.outcome for option in read(*arguments).options}


@pytest.fixture
def rejected(read):
    """Give the names of all that an accepted record turns down."""

    def names(decision="We send freight by rail.", context="", more="", title="Haulage"):
        text = f"# {title}\n\nStatus: accepted\n\n## Context\n\n{context}\n\n## Decision\n\n{decision}\n\n{more}\n"
        return [each.name for each in read(text).rejections]

    return names
