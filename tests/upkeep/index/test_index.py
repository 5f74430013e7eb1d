import json

import pytest

from adrscout import AdrscoutError, Scout, refresh_index

START, END = "<!-- adrscout:index -->", "<!-- /adrscout:index -->"


@pytest.fixture
def log(write):
    write("docs/adr/9-poll.md", "# 9. Poll\n\nStatus: Superseded by ADR-10\n\nDate: 2020-01-02\n")
    write("docs/adr/10-push (v2).md", "# 10. Push | \\<b> \\[x\\](y)\n\nStatus: Accepted\n")


def test_the_table(log, repo):
    assert refresh_index().pages == [("docs/adr/README.md", 2, True)]
    assert (repo / "docs/adr/README.md").read_text().splitlines() == [
        *("# Decision records", "", START, ""),
        "| Record | Title | Status | Date |",
        "| --- | --- | --- | --- |",
        "| [ADR-9](9-poll.md) | Poll | superseded by [ADR-10](10-push%20%28v2%29.md) | 2020-01-02 |",
        "| [ADR-10](10-push%20%28v2%29.md) | Push \\| \\<b> \\[x\\](y) | accepted |  |",
        *("", END),
    ]
    assert len(Scout().list().records) == 2


def test_check_fails_while_the_table_is_stale_and_writes_nothing(log, write, cli, repo):
    missing = cli("index", "--check")
    assert (missing.returncode, missing.stdout) == (1, "docs/adr/README.md is stale; run `adrscout index`\n")
    assert not (repo / "docs/adr/README.md").exists()
    assert cli("index").stdout == "wrote docs/adr/README.md (2 records)\n"
    assert refresh_index(check=True).ok
    write("docs/adr/11-pull.md", "# 11. Pull\n")
    stale = json.loads(cli("index", "--check", "--json").stdout)
    assert stale == {
        "ok": False,
        "written": False,
        "pages": [{"path": "docs/adr/README.md", "records": 3, "stale": True}],
    }


def test_every_byte_outside_the_markers_stays(log, write):
    above, below = f"\ufeff# Ours\r\n\r\n{START}", f"{END}\r\n\r\nThe end.  "
    page = write("docs/adr/index.md", f"{above}\r\nold\r\n{below}".encode())
    refresh_index()
    text = page.read_bytes().decode()
    assert text.startswith(above) and text.endswith(below)
    assert "Poll" in text and text.count("\n") == text.count("\r\n")


def test_a_formatters_padding_is_not_stale(log, repo, edit):
    refresh_index()
    edit(repo / "docs/adr/README.md", "| --- | --- |", "| ------- | ------------ |")
    edit(repo / "docs/adr/README.md", "| Poll |", "| Poll         |")
    assert refresh_index(check=True).ok


def test_a_translated_page_lists_the_translations(log, write):
    write("docs/adr/9-poll.ja.md", "# 9. 毎分確認する\n\n状態: 採用\n")
    page = write("docs/adr/README.ja.md", f"{START}\n{END}\n")
    refresh_index()
    assert "(9-poll.ja.md) | 毎分確認する |" in page.read_text("utf-8")


def test_each_log_gets_its_own(log, write):
    write("packages/web/docs/adr/1-ui.md", "# 1. UI\n")
    assert [page.records for page in refresh_index().pages] == [2, 1]


@pytest.mark.parametrize("text", [START, f"{END}\n{START}", f"{START}\n{END}\n{START}\n{END}"])
def test_broken_markers_are_an_error(log, write, text):
    page = write("docs/adr/README.md", text)
    with pytest.raises(AdrscoutError, match="once each"):
        refresh_index()
    assert page.read_text() == text


def test_a_readme_that_is_a_link_is_not_written_through(log, repo, tmp_path):
    (repo / "docs/adr/README.md").symlink_to(tmp_path / "outside.md")
    with pytest.raises(AdrscoutError, match="is a link"):
        refresh_index()


def test_a_log_in_one_file_needs_none(write):
    write("DECISIONS.md", "# Decisions\n\n## ADR-1: Poll\n\nStatus: Accepted\n\n## ADR-2: Retry\n\nStatus: Accepted\n")
    with pytest.raises(AdrscoutError, match="single file"):
        refresh_index()
