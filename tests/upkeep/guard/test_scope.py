"""Which files are guarded, and what counts as leaving the log."""

import subprocess
import sys

import pytest

from adrscout import guard_range

QUEUE = "# Job queue\n\nStatus: Accepted\n\n## Decision\n\nWe queue jobs in PostgreSQL.\n"
REDIS = "- Redis: one more service to run.\n"


def lost(ruling):
    return [(loss.path, loss.kind) for loss in ruling.lost]


def link(repo, name, target):
    (repo / name).parent.mkdir(parents=True, exist_ok=True)
    (repo / name).symlink_to(target)


@pytest.mark.parametrize(
    ("links", "config"),
    [
        ({"docs/adr": "../why/kept"}, {}),
        ({"docs/adr": "../hop", "hop": "why/kept"}, {}),
        ({"docs/adr/queue.md": "../../why/kept/queue.md"}, {}),
        ({"docs/adr/more": "../../other", "other/more": "../why"}, {}),
        ({"short": "why"}, {".adrscout.toml": 'dirs = ["short/kept"]'}),
        ({"short": "why/kept"}, {".adr-dir": "short"}),
        ({".adrscout.toml": "conf/scout.toml"}, {"conf/scout.toml": 'dirs = ["why"]'}),
    ],
)
def test_a_log_behind_links_is_guarded(repo, write, commit, staged, links, config):
    path = write("why/kept/queue.md", QUEUE)
    for name, target in links.items():
        link(repo, name, target)
    for name, text in config.items():
        write(name, text)
    commit()
    path.unlink()
    assert lost(staged()) == [("why/kept/queue.md", "file")]


def test_removing_the_link_loses_the_log(repo, write, commit, staged):
    write("why/queue.md", QUEUE)
    link(repo, "docs/adr", "../why")
    commit()
    (repo / "docs/adr").unlink()
    assert lost(staged()) == [("why/queue.md", "file")]


def test_links_that_loop_or_leave_the_repository_do_no_harm(record, repo, commit, staged):
    for name, target in {"a": "b", "b": "a", "out": "/nowhere", "up": "../../../away"}.items():
        link(repo, f"docs/adr/{name}", target)
    commit()
    record.unlink()
    assert lost(staged()) == [("docs/adr/0001-job-queue.md", "file")]


def test_a_log_is_guarded_at_any_depth(write, commit, staged):
    path = write("a/b/c/d/e/f/docs/adr/1-queue.md", QUEUE)
    commit()
    path.unlink()
    assert lost(staged()) == [("a/b/c/d/e/f/docs/adr/1-queue.md", "file")]


@pytest.mark.parametrize("name", ["template.md", "README.md", "templates/0001-job-queue.md"])
def test_a_record_renamed_to_what_no_search_reads_is_lost(record, staged, name):
    (record.parent / name).parent.mkdir(exist_ok=True)
    record.rename(record.parent / name)
    [loss] = staged("Move\n\nReason: tidy").lost
    assert (loss.kind, loss.text.startswith(f"renamed to docs/adr/{name}")) == ("file", True)


def test_text_moved_into_an_index_is_lost(record, write, edit, staged):
    edit(record, REDIS)
    write("docs/adr/README.md", f"# Index\n\n{REDIS}")
    assert lost(staged()) == [("docs/adr/0001-job-queue.md", "list item")]


@pytest.mark.parametrize("name", ["README.md", "template.md", "graph/by-topic.md"])
def test_pages_that_are_no_records_change_freely(record, write, commit, staged, name):
    write(f"docs/adr/{name}", "# Overview\n\nThere is 1 record.\n")
    commit()
    write(f"docs/adr/{name}", "# Overview\n\nThere are 2 records.\n")
    assert staged().changed == []


def test_guard_paths_can_guard_an_index(record, write, commit, staged):
    write(".adrscout.toml", 'guard_paths = ["docs/adr/README.md"]')
    write("docs/adr/README.md", "# Overview\n\nThere is 1 record.\n")
    commit()
    write("docs/adr/README.md", "# Overview\n")
    assert lost(staged()) == [("docs/adr/README.md", "sentence")]


def test_a_rejection_moved_under_the_decision_is_lost(record, edit, staged):
    edit(record, REDIS)
    edit(record, "with the data.\n", f"with the data.\n\n{REDIS}")
    [loss] = staged().lost
    assert loss[1:] == (15, "rejection", "`Redis` is no longer read as rejected")


def test_rejections_are_lost_when_their_heading_moves_away(record, edit, staged):
    edit(record, "## Rejected alternatives\n")
    edit(record, "our load.\n", "our load.\n\n## Rejected alternatives\n")
    assert [loss.kind for loss in staged().lost] == ["rejection", "rejection"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Kafka", "Apache Kafka"),
        ("Rejected alternatives", "Rejected options"),
        ("Accepted", "Proposed"),
        (f"{REDIS}- Kafka: far", "### Redis\n\nOne more service to run.\n\n### Kafka\n\nFar"),
    ],
)
def test_a_reworded_rejection_or_a_new_status_loses_none(record, edit, staged, old, new):
    edit(record, old, new)
    assert "rejection" not in [loss.kind for loss in staged().lost]


def test_a_revert_gives_its_own_reason_but_approves_nothing(record, git, edit, commit):
    edit(record, "Accepted", "Deprecated")
    commit()
    git("revert", "--no-edit", "HEAD")
    assert guard_range("HEAD~1..HEAD")[0].ok
    edit(record, REDIS, f"{REDIS}- SQS: ties us to one cloud.\n")
    commit()
    git("revert", "--no-edit", "HEAD")
    [[form, _]] = guard_range("HEAD~1..HEAD")[0].missing
    assert form.startswith("Approved-by")


@pytest.mark.parametrize(
    ("encoding", "message"), [("EUC-JP", "更新\n\n変更理由: 廃止した"), ("ISO-8859-1", "Café\n\nReason: déjà vu")]
)
def test_a_message_is_read_in_the_encoding_that_git_is_set_to(record, hook, git, edit, tmp_path, encoding, message):
    edit(record, "Accepted", "Deprecated")
    (tmp_path / "message").write_bytes(message.encode(encoding))
    git("config", "i18n.commitEncoding", encoding)
    git("commit", "-aF", tmp_path / "message")
    assert guard_range("HEAD~1..HEAD")[0].ok


@pytest.mark.parametrize("name", ["main.py", "README.md"])
def test_a_commit_that_touches_no_record_reads_no_message_and_loads_no_parser(record, write, commit, git, name):
    write(name, "one")
    commit()
    write(name, "two")
    git("add", ".")
    write(".git/message", b"\0\xff\x81")
    heavy = "adrscout.reading", "adrscout.model", "psutil", "pydantic", "sqlite3"
    code = (
        "import sys; from adrscout.cli.main import main;"
        f"print(main(['guard', '.git/message']), [name for name in sys.modules if name.startswith({heavy})])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "0 []\n"


def test_a_note_may_be_renamed_but_not_deleted(record, write, commit, staged):
    note = write("docs/adr/polling.md", "We poll the depot every hour.\n")
    commit()
    renamed = note.rename(note.with_name("depot.md"))
    assert staged().changed == []
    renamed.unlink()
    assert lost(staged()) == [("docs/adr/polling.md", "file")]
