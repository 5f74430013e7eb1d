import json

import pytest

from adrscout import AdrscoutError, site
from adrscout.cli.main import main


@pytest.fixture
def log(write):
    return write("docs/adr/1-rail.md", "# Rail\n\nStatus: accepted\n\n## Alternatives\n\n- Mules: slow\n")


def test_the_command_writes_one_page_that_is_the_same_each_time_and_names_no_folder_of_ours(log, cli, repo):
    printed = json.loads(cli("site", "public/decisions.html", "--json").stdout)
    assert (printed["path"], printed["records"], printed["rejections"]) == ("public/decisions.html", 1, 1)
    first = (repo / "public/decisions.html").read_text("utf-8")
    assert site("public/decisions.html").to_dict() == printed
    assert (repo / "public/decisions.html").read_text("utf-8") == first
    assert str(repo) not in first


@pytest.mark.parametrize("target", ["docs/adr/1-rail.md", "docs"])
def test_a_slip_of_the_keyboard_overwrites_nothing(log, snapshot, target):
    before = snapshot()
    with pytest.raises(AdrscoutError, match=target):
        site(target)
    assert snapshot() == before


def test_the_page_says_what_could_not_be_read(log, write, repo):
    write("docs/adr/2-broken.md", b"\0\1\2\0")
    assert [each.path for each in site("out.html").unreadable] == ["docs/adr/2-broken.md"]
    assert "<code>docs/adr/2-broken.md</code>" in (repo / "out.html").read_text("utf-8")


def test_a_dash_is_not_taken_for_a_file_name(log, snapshot):
    before = snapshot()
    assert main(["site", "-"]) == 2
    assert snapshot() == before
