import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adrscout import AdrscoutError, compare

SURVIVES = {
    "reflowed": ("We keep one\ndatabase for now.", "We keep one database\nfor now."),
    "reflowed Japanese": ("運用対象が\n一つ増える。", "運用対象が一つ\n増える。"),
    "moved": ("# A\n\nFirst point.\n\n# B\n\nSecond point.", "# B\n\nSecond point.\n\n# A\n\nFirst point."),
    "heading depth": ("## Context", "#### Context"),
    "heading synonym": ("## Context", "## Background"),
    "renumbered": ("# ADR-7: Queue\n\n## 2.1 Scope\n\n1. See ADR-3.", "# ADR-9: Queue\n\n## 3 Scope\n\n4. See ADR-5."),
    "renumbered rows": ("|#|Name|\n|-|-|\n|1|Redis|", "|#|Name|\n|-|-|\n|2|Redis|"),
    "relabelled option": ("### Option 1: Redis", "### Option 2: Redis"),
    "renamed link": ("See [0003-queue.md](0003-queue.md).", "See [0004-queue.md](0004-queue.md)."),
    "typos": ("Teh workers recieve jobs form the the qeue.", "The workers receive jobs from the queue."),
    "typo in a name": ("Use PostgerSQL.", "Use PostgreSQL."),
    "typo in a heading": ("## Decison", "## Decision"),
    "typo in not": ("We do nto retry.", "We do not retry."),
    "spacing typo": ("The data base holds alot.", "The database holds a lot."),
    "Japanese typos": ("インデクスが整合性を保障するる。", "インデックスが整合性を保証する。"),
    "polite form": ("Redis は導入しない。", "Redis は導入しません。"),
    "contraction": ("We don't retry and can't wait.", "We do not retry and cannot wait."),
    "status": ("Status: Proposed\nDate: 2025-01-02", "Status: Accepted\nDate: 2025-03-04"),
    "status section": ("## Status\n\nAccepted", "## Status\n\nSuperseded by [ADR-9](0009-x.md)"),
    "status field": ("---\nstatus: proposed\nsuperseded_by: null\n---", "---\nstatus: rejected\nsuperseded_by: 9\n---"),
    "Japanese status": ("- **ステータス**: 提案中", "- **ステータス**: 採用"),
    "status in an index": ("|ADR|Status|\n|-|-|\n|Queue|Proposed|", "|ADR|Status|\n|-|-|\n|Queue|Accepted|"),
    "French status": ("## Statut\n\nAccepté\n\n## Décision", "## Statut\n\nRemplacé\n\n## Décision"),
    "ticked": ("- [ ] Add the index", "- [x] Add the index"),
    "extended": ("We retry jobs.", "We retry failed jobs, but not on Fridays."),
    "split": ("Jobs are small, and workers are many.", "Jobs are small. Workers are many."),
    "merged": ("Jobs are small. Workers are many.", "Jobs are small, and workers are many."),
    "clauses swapped": ("We use polling because pushes get lost.", "Because pushes get lost, we use polling."),
    "aside inlined": ("We poll (every minute) for jobs.", "We poll every minute for jobs."),
    "made an aside": ("We poll every minute for jobs.", "We poll (every minute) for jobs."),
    "one word reworded": ("Workers pick up big jobs from the queue.", "Workers pick up large jobs from the queue."),
}
LOSES = {
    "heading": ("# Queue\n\n## History\n\nText.", "# Queue\n\nText.", "heading"),
    "list item": ("- Redis\n- Kafka", "- Redis", "list item"),
    "row": ("|A|B|\n|-|-|\n|Redis|slow|\n|Kafka|heavy|", "|A|B|\n|-|-|\n|Redis|slow|", "table row"),
    "cell": ("|A|B|\n|-|-|\n|Redis|slow|", "|A|B|\n|-|-|\n|Redis||", "table row"),
    "sentence": ("We poll. Pushes get lost.", "We poll.", "sentence"),
    "aside": ("We poll (since the 2023 outage).", "We poll.", "aside"),
    "Japanese aside": ("毎分確認する（障害の教訓）。", "毎分確認する。", "aside"),
    "clause": ("We poll the queue every minute, except at night.", "We poll the queue every minute.", "sentence"),
    "clause replaced": (
        "We poll the job queue on each worker, except at night.",
        "We poll the job queue on each worker, using cron timers.",
        "sentence",
    ),
    "Japanese clause": ("夜間を除き、キューを毎分確認する。", "キューを毎分確認する。", "sentence"),
    "dropped not": (
        "We will not store the tokens in local files.",
        "We will store the tokens in local files.",
        "sentence",
    ),
    "not to now": (
        "We will not store the tokens in local files.",
        "We will now store the tokens in local files.",
        "sentence",
    ),
    "added not": (
        "We will store the tokens in local files.",
        "We will not store the tokens in local files.",
        "sentence",
    ),
    "one of two nots": ("Tokens are not logged and not stored.", "Tokens are not logged and stored.", "sentence"),
    "a short name": ("Publish with SQS.", "Publish with SNS.", "sentence"),
    "not beside an aside": ("比較しない（警告を出さない）。", "比較する（警告を出さない）。", "sentence"),
    "moved not": ("Use Redis, not Kafka.", "Use Kafka, not Redis.", "sentence"),
    "Japanese not": ("トークンはファイルに保存しない。", "トークンはファイルに保存する。", "sentence"),
    "Japanese prefix": ("この案は検討の結果、不採用とする。", "この案は検討の結果、採用とする。", "sentence"),
    "Japanese limit": ("接続の数は設定により 10 以上とする。", "接続の数は設定により 10 以下とする。", "sentence"),
    "opposite": (
        "Rolling back a release is impossible for workers.",
        "Rolling back a release is possible for workers.",
        "sentence",
    ),
    "number": (
        "Workers retry each failed job 30 times a day.",
        "Workers retry each failed job 80 times a day.",
        "sentence",
    ),
    "decimal": ("Wait 1.5 s.", "Wait 15 s.", "sentence"),
    "unit": ("Workers keep each failed job for 30 days.", "Workers keep each failed job for 30 hours.", "sentence"),
    "name": (
        "Workers keep each failed job inside MySQL tables.",
        "Workers keep each failed job inside Oracle tables.",
        "sentence",
    ),
    "commented out": ("We poll.\n\nPushes get lost.", "We poll.\n\n<!-- Pushes get lost. -->", "sentence"),
    "source": ("See [the report](https://example.org/r).", "See the report.", "link"),
    "assumption": (
        "---\nassumptions:\n- 'file: a'\n- 'file: lib'\n---",
        "---\nassumptions:\n- 'file: a'\n---",
        "field",
    ),
    "the status itself": ("## Status\n\nRejected", "## Status", "sentence"),
    "reason in a status": ("Status: Rejected, the vendor has no public API", "Status: Superseded", "sentence"),
    "code": ("Run:\n\n```\nmake all\n```", "Run:", "code block"),
}


@pytest.fixture
def rewrite(write):
    return lambda old, *new: compare(write("old.md", old), *(write(f"new{n}.md", text) for n, text in enumerate(new)))


@pytest.mark.parametrize(("old", "new"), SURVIVES.values(), ids=SURVIVES)
def test_no_loss(rewrite, old, new):
    result = rewrite(old + "\n", new + "\n")
    assert result.lost == []
    assert result.kept == result.total > 0


@pytest.mark.parametrize(("old", "new", "kind"), LOSES.values(), ids=LOSES)
def test_loss(rewrite, old, new, kind):
    assert [loss.kind for loss in rewrite(old + "\n", new + "\n").lost] == [kind]


def test_a_similar_sentence_does_not_stand_in_for_a_lost_one(rewrite):
    old = "- Workers retry failed jobs on the primary queue\n- Workers retry failed jobs on the backup queue"
    assert [loss.line for loss in rewrite(old, "- Workers retry faild jobs on the primary queue").lost] == [2]


WORDS = st.sampled_from(["queue", "worker", "retry", "schema", "deploy", "token", "cache", "index", "ledger", "backup"])
SENTENCES = st.lists(st.lists(WORDS, min_size=3, max_size=8, unique=True), min_size=2, max_size=12, unique_by=tuple)


@given(sentences=SENTENCES, width=st.integers(10, 60), data=st.data())
def test_shuffling_and_wrapping_lose_only_what_is_left_out(rewrite, sentences, width, data):
    texts = [" ".join(words).capitalize() + "." for words in sentences]
    dropped, *kept = data.draw(st.permutations(texts))
    result = rewrite("\n\n".join(texts), textwrap.fill(" ".join(kept), width))
    assert [(loss.text, loss.line) for loss in result.lost] == [(dropped, 2 * texts.index(dropped) + 1)]


def test_command_counts_across_files_and_lists_the_rest(write, cli):
    write("old.md", "# Rules\n\n- Pin versions (since the outage)\n- Review twice\n")
    write("rules/a.md", "# Rules\n\nPin versions (since the outage).\n")
    write("b.md", "Review twice.\n")
    whole = cli("guard", "--compare", "old.md", "rules", "b.md")
    assert (whole.returncode, whole.stdout) == (0, "4/4 kept\n")
    partial = cli("guard", "--compare", "old.md", "old.md", "rules")
    assert (partial.returncode, partial.stdout) == (1, "lost     old.md:4  list item: Review twice\n3/4 kept\n")
    assert json.loads(cli("guard", "--compare", "old.md", "b.md", "--json").stdout)["kept"] == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_the_encoding_is_no_difference(rewrite, encoding):
    text = "# 規則\n\n- バージョンを固定する（障害の教訓）\n"
    assert rewrite(text.replace("\n", "\r\n").encode(encoding), text) == (3, [])


@pytest.mark.parametrize(("old", "cause"), [(b"", "no text to compare"), (b"\0\1\2", "not text")])
def test_an_old_file_without_text_is_an_error(rewrite, old, cause):
    with pytest.raises(AdrscoutError, match=cause):
        rewrite(old, "Text.")
