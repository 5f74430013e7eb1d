import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adrscout import AdrscoutError, Scout, guard, lint, new
from adrscout.reading.reader import read_records

TODAY = time.strftime("%Y-%m-%d")
COMPACT = TODAY.replace("-", "")
OLD = "# Old\n\nStatus: Accepted\n\n## Decision\n\nWe poll.\n"


def test_the_first_memo_of_a_repository(repo, cli):
    done = cli(
        *("new", "Job queue", "--option", "PostgreSQL", "--option", "Redis :: one more service", "--option", "SQS"),
        *("--chosen", "PostgreSQL", "--reason", "Jobs commit with the data", "--why-not", "We run only one store"),
        *("--open", "Vacuum load", "--revisit", "Over 500 jobs a second"),
    )
    assert done.stdout == "wrote docs/adr/0001-job-queue.md\n"
    assert (repo / "docs/adr/0001-job-queue.md").read_text().splitlines() == [
        "# 0001. Job queue",
        "",
        "- Status: Accepted",
        f"- Date: {TODAY}",
        "- Options:",
        "  - **PostgreSQL**: chosen",
        "  - **Redis**: rejected. one more service",
        "  - **SQS**: rejected",
        "- Chosen: PostgreSQL",
        "- Reason: Jobs commit with the data",
        "- Why the others lost: We run only one store",
        "- Open points: Vacuum load",
        "- Revisit when: Over 500 jobs a second",
    ]
    assert lint().problems == []
    assert Scout().check("Move the job queue to Redis").findings[0].reason == "one more service"


@pytest.mark.parametrize(
    ("existing", "keywords", "expected"),
    [
        (["007-a-b.md", "009-c.md"], {}, "010-use-zig.md"),
        (["9-a.md", "10-b.md"], {}, "11-use-zig.md"),
        (["ADR-012_old_one.md"], {}, "ADR-013_use_zig.md"),
        (["2022-03-15-a.md"], {}, f"{TODAY}-use-zig.md"),
        ([f"{COMPACT}-01-a.md", "20220315-04-b.md"], {}, f"{COMPACT}-02-use-zig.md"),
        (["003-a/README.md"], {}, "004-use-zig/README.md"),
        (["polling.md"], {}, "use-zig.md"),
        (["accepted/1-a.md", "rejected/2-b.md", "rejected/3-c.md"], {}, "accepted/4-use-zig.md"),
        (["0001-a.md", "9999-template.md"], {}, "0002-use-zig.md"),
        (["0001-a.md"], {"id": "#482"}, "0482-use-zig.md"),
        (["20220315-04-b.md"], {"id": 482}, "482-use-zig.md"),
        (["0001-a.md"], {"rejected": True}, "0002-use-zig-rejected.md"),
        (["0001-a-not-adopted.md"], {"rejected": True}, "0002-use-zig-not-adopted.md"),
        (["0001-a.md"], {"slug": "../../Zig 言語"}, "0002-zig.md"),
        (["0001-古い案.md"], {"slug": "Zig 言語"}, "0002-zig-言語.md"),
        (["0001-a.md"], {"slug": "v1 deprecated"}, "0002-v1-deprecated-accepted.md"),
    ],
)
def test_the_logs_habits(write, existing, keywords, expected):
    for name in existing:
        write(f"doc/decisions/{name}", OLD)
    made = new("Use Zig", reason="It is fast", **keywords)
    assert made.path == f"doc/decisions/{expected}"
    assert Scout().record(made.path).status == ("rejected" if "rejected" in keywords else "accepted")


def test_a_configured_folder_is_created(write):
    write(".adrscout.toml", 'dirs = ["決定"]')
    assert new("キューの選定", reason="速い").path == "決定/0001-キューの選定.md"


def test_a_log_in_one_file_is_added_to(write):
    entries = "# Decisions\n\n## ADR-1: Poll\n\nStatus: Accepted\n\n## ADR-2: Retry\n\nStatus: Accepted\n"
    write("DECISIONS.md", entries)
    new("Push", reason="It is fast", supersedes=["1"])
    statuses = [(each.id, each.status) for each in Scout().list().records]
    assert statuses == [("ADR-1", "superseded"), ("ADR-2", "accepted"), ("ADR-3", "accepted")]
    assert lint().problems == []


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"id": 1}, "taken by"),
        ({"id": "../1"}, "takes a number"),
        ({"options": ["A", "B"]}, "--chosen"),
        ({"options": ["PostgreSQL", "Redis"], "chosen": "Postgres"}, "would lose"),
        ({"options": ["Redis (chosen)", "Kafka"], "chosen": "Kafka"}, "would be read as chosen"),
        ({"reason": "red\x1b[31m"}, "control character"),
        ({"supersedes": ["9"]}, "no record"),
        ({"supersedes": ["1"], "rejected": True}, "supersedes nothing"),
    ],
)
def test_a_refusal_writes_nothing(record, git, keywords, cause):
    with pytest.raises(AdrscoutError, match=cause):
        new("Use Zig", **keywords)
    assert git("status", "--porcelain").stdout == ""


def test_it_never_overwrites(write):
    kept = write("docs/adr/polling.md", OLD)
    with pytest.raises(AdrscoutError, match="already exists"):
        new("Polling")
    assert kept.read_text() == OLD


def test_conflicts_come_first_and_a_dry_run_writes_nothing(record, cli, git):
    lines = cli("new", "Move the job queue to Redis", "--reason", "It is fast", "--dry-run").stdout.splitlines()
    assert lines[0].startswith("conflict  docs/adr/0001-job-queue.md:15")
    assert lines[-1] == "would write docs/adr/0002-move-the-job-queue-to-redis.md"
    assert git("status", "--porcelain").stdout == ""


@pytest.mark.parametrize(
    ("name", "text", "status"),
    [
        ("0001-old.md", OLD, "superseded"),
        ("0001-old.md", "\ufeff" + OLD.replace("\n", "\r\n"), "superseded"),
        ("0001-old.md", f"---\nstatus: 'accepted'\n---\n{OLD}", "superseded"),
        ("0001-old.md", "---\ntitle: Old\nstatus: accepted\n---\nWe poll.\n", "superseded"),
        ("0001-古い 案.md", "# 古い案\n- 決定状況：承認済み\n- 決定: 毎分確認する", "superseded"),
        ("0001-old.md", "Old\n===\n\nWe poll.\n", "superseded"),
        ("0001-old.rst", "Old\n===\n\n:Status: Accepted\n\nDecision\n--------\n\nWe poll.\n", "superseded"),
        ("0001-old.adoc", "= Old\n:status: accepted\n\n== Decision\n\nWe poll.\n", "superseded"),
        ("0001-old.md", "# Old\n\nStatus: Rejected\n\nWhy rejected: it is slow.\n", "rejected"),
    ],
)
def test_superseding_links_both_sides_and_loses_nothing(write, git, name, text, status):
    old = write(f"docs/adr/{name}", text.encode())
    git("add", ".")
    git("commit", "-m", "Add")
    made = new("Push", reason="It is fast", supersedes=["1"])
    read = Scout().record(old)
    assert (read.status, read.superseded_by) == (status, (made.path,))
    assert "accepted" not in {claim.status for claim in read.status_claims}
    assert old.read_bytes().count(b"\r\n") == (old.read_bytes().count(b"\n") if "\r" in text else 0)
    assert lint().problems == []
    git("add", ".")
    assert guard("Push\n\nReason: superseded").ok


def test_an_old_record_in_another_encoding_is_left_alone(write, repo):
    old = write("docs/adr/0001-old.md", "# 古い案\n\n状態: 採用\n".encode("cp932"))
    with pytest.raises(AdrscoutError, match="save it as UTF-8"):
        new("Push", supersedes=["1"])
    assert list(old.parent.iterdir()) == [old]


WORDS = ["Redis", "queue", "no", "C++", "List<T>", "*.md", "__init__", "a|b", "[x](y)", "`id`", "R&D", "&amp;", "#1"]
WORDS += ["C:\\tmp", "2024", "(beta)", "キュー", "「同期」", "導入しない", "運用", "-", "ES", "~~", "<!--"]
PHRASES = st.lists(st.sampled_from(WORDS), max_size=3).map(" ".join)


@given(
    title=PHRASES,
    names=st.lists(PHRASES, min_size=2, max_size=4),
    reason=PHRASES,
    rejected=st.booleans(),
    lang=st.sampled_from(["en", "ja"]),
)
def test_what_is_written_is_read_back(title, names, reason, rejected, lang):
    title, reason = f"{title} plan".strip(), f"cost {reason}".strip()
    chosen, *losers = (f"{name} way{number}".strip() for number, name in enumerate(names))
    why = {name: f"{name} costs more" for name in losers}
    with tempfile.TemporaryDirectory() as log:
        keywords = {"chosen": chosen, "reason": reason, "revisit_when": [reason], "rejected": rejected, "lang": lang}
        path = new(title, options={chosen: "", **why}, log=log, **keywords).path
        [reading] = read_records(Path(path).read_text(encoding="utf-8"), path)
    read = reading.record
    assert (read.title, read.status, read.date) == (title, "rejected" if rejected else "accepted", TODAY)
    assert (read.decision, read.reason, read.revisit_when) == (chosen, reason, (reason,))
    assert [(each.name, each.outcome, each.reason) for each in read.options] == [
        *([] if rejected else [(chosen, "chosen", None)]),
        *((name, "rejected", text) for name, text in why.items()),
    ]


def test_importing_the_package_loads_none_of_this():
    code = "import sys, adrscout; print([name for name in sys.modules if 'upkeep' in name])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"
