"""Both ends of a link, the index pages, and writing them all or nothing."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from adrscout import AdrscoutError, Scout, lint, new, refresh_index


def adr(number, status="Status: Accepted", front=""):
    return (
        f"---\n{front}\n---\n" if front else ""
    ) + f"# {number}. Topic {number}\n\n{status}\n\n## Decision\n\nWe poll.\n"


@pytest.fixture
def log(write):
    return [write(f"docs/adr/{n}-topic.md", adr(n)) for n in (1, 2, 3)]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Status: ✅ Accepted", "Status: Superseded by [ADR-2](2-push.md)"),
        ("Status: **Accepted** :white_check_mark:", "Status: **Superseded** by [ADR-2](2-push.md)"),
        ("## Status\n\naccepted", "## Status\n\nsuperseded by [ADR-2](2-push.md)"),
        ("- 状態: 承認済み\n- 日付: 2020-01-02", "- 状態: 置換済み\n- 置換先: [ADR-2](2-push.md)\n- 日付: 2020-01-02"),
        (
            "| | |\n|-|-|\n| Status | Approved |\n| Superseded by | N/A |",
            "| | |\n|-|-|\n| Status | Superseded |\n| Superseded by | [ADR-2](2-push.md) |",
        ),
    ],
)
def test_the_old_end_keeps_its_own_style(write, before, after):
    old = write("docs/adr/1-topic.md", adr(1, before))
    new("Push", reason="It is fast", supersedes=["1"])
    assert old.read_text("utf-8") == adr(1, after)


def test_an_earlier_supersession_is_followed(write):
    write("docs/adr/1-topic.md", adr(1, "", "status: 🗄 replaced\nreplaced_by: 2"))
    old = write("docs/adr/2-topic.md", adr(2, "", "status: ✅ accepted\nreplaces: [1]"))
    made = new("Push", reason="It is fast", supersedes=["2"])
    assert old.read_text("utf-8") == adr(2, "", "status: 🗄 replaced\nreplaces: [1]\nreplaced_by: 3")
    assert made.text.startswith("---\nstatus: ✅ accepted\nreplaces: [2]\n---\n")


def test_a_record_can_be_amended_twice(log):
    paths = tuple(new(title, reason="It is fast", amends=["1"]).path for title in ("Push", "Retry"))
    assert Scout().record("1").amended_by == paths
    assert lint().problems == []


def test_one_record_cannot_be_both_superseded_and_amended(log):
    with pytest.raises(AdrscoutError, match="both"):
        new("Push", supersedes=["1"], amends=["1-topic.md"])


def test_a_superseded_record_cannot_be_amended(log):
    new("Push", supersedes=["1"])
    with pytest.raises(AdrscoutError, match="is superseded"):
        new("Pull", amends=["1"])


def test_adopting_a_rejected_option_is_recorded_as_a_reopening(record):
    before = record.read_bytes()
    made = new("Move the job queue to Redis", reason="We run it anyway now")
    assert "Reopens: [ADR-0001](0001-job-queue.md), which rejected Redis" in made.text
    assert [(each.name, each.standing) for each in Scout().record("1").rejections] == [
        ("Redis", "lifted"),
        ("Kafka", "stands"),
    ]
    assert (record.read_bytes(), lint().problems) == (before, [])


def test_a_loser_of_the_new_record_is_not_reopened(record):
    made = new("Move the job queue to Redis", options=["Redis", "SQS"], chosen="SQS", reason="It is managed")
    assert "Reopens" not in made.text


def test_rejecting_it_again_reopens_nothing(record):
    assert "Reopens" not in new("Move the job queue to Redis", rejected=True, reason="Still one more service").text


def test_the_table_between_the_markers_stays_fresh(log):
    refresh_index()
    made = new("Push | pull", reason="It is fast", supersedes=["2"], amends=["1"])
    assert "docs/adr/README.md" in made.updated
    assert refresh_index(check=True).ok


@pytest.mark.parametrize(
    ("row", "order", "added"),
    [
        ("| [{n}]({n}-topic.md) | Topic {n} | Accepted | ops |", (1, 2, 3), "| [4](4-push.md) | Push | Accepted |  |"),
        ("| ADR-00{n} | [Topic {n}](./{n}-topic.md) |", (3, 2, 1), "| ADR-004 | [Push](./4-push.md) |"),
        ("* [{n}. Topic {n}]({n}-topic.md)", (1, 2, 3), "* [4. Push](4-push.md)"),
        ("- [ADR-{n}]({n}-topic.md) - Topic {n}", (1, 2, 3), "- [ADR-4](4-push.md) - Push"),
    ],
)
def test_an_index_kept_by_hand_gets_a_row_like_its_others(log, write, row, order, added):
    rows = [row.format(n=n) for n in order]
    page = write("docs/adr/README.md", "\n".join(["# Index", "", *rows, "", "The end."]))
    new("Push", reason="It is fast")
    assert page.read_text().split("\n")[2:-2] == ([*rows, added] if order[0] == 1 else [added, *rows])


def test_an_index_kept_by_hand_shows_the_new_status(log, write):
    page = write(
        "docs/adr/README.md", "".join(f"| [{n}]({n}-topic.md) | Accepted topic | Accepted |\n" for n in (1, 2, 3))
    )
    new("Push", reason="It is fast", supersedes=["2"])
    assert page.read_text().split("\n")[1] == "| [2](2-topic.md) | Accepted topic | Superseded |"


def test_an_index_in_groups_is_left_to_a_person(log, write):
    write("docs/adr/README.md", "".join(f"## Area {n}\n\n- [Topic]({n}-topic.md)\n\n" for n in (1, 2, 3)))
    made = new("Push", reason="It is fast")
    assert (made.updated, made.notes) == (
        [],
        ["docs/adr/README.md lists the records in groups; add this one to its group"],
    )


@pytest.mark.parametrize("failing", ["4-push.md", "1-topic.md", "README.md"])
def test_a_failed_write_changes_no_file(log, commit, git, monkeypatch, failing):
    refresh_index()
    commit()
    replace = os.replace

    def fail_once(source, target):
        if target.endswith(failing):
            raise OSError(28, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(os, "replace", fail_once)
    with pytest.raises(AdrscoutError, match="no file was changed"):
        new("Push", reason="It is fast", supersedes=["1"])
    assert git("status", "--porcelain", "--ignored").stdout == ""


@pytest.mark.parametrize("one_file", [False, True])
def test_writers_at_the_same_time_each_get_a_number(write, git, one_file):
    if one_file:
        write(
            "DECISIONS.md", "# Decisions\n\n## ADR-1: Poll\n\nStatus: Accepted\n\n## ADR-2: Retry\n\nStatus: Accepted\n"
        )
    with ThreadPoolExecutor(4) as pool:
        made = list(pool.map(lambda title: new(title, reason="It is fast"), ["Push", "Pull", "Sync", "Batch"]))
    assert len({each.id for each in Scout().list().records}) == 4 + 2 * one_file
    assert set(git("ls-files", "--others").stdout.split()) == {each.path for each in made}


def test_the_lock_does_without_a_cache_folder(log, monkeypatch):
    monkeypatch.setenv("ADRSCOUT_CACHE_DIR", str(log[0] / "cache"))
    assert new("Push", reason="It is fast").id == "4"
