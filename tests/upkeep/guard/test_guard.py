import json

import pytest

from adrscout import AdrscoutError, guard, guard_range

KAFKA = "- Kafka: far too heavy for our load.\n"
APPROVED = "Trim\n\nReason: Kafka has its own record\nApproved-by: Aiko"


def lost(ruling):
    return [(loss.path, loss.kind) for loss in ruling.lost]


def test_the_first_commit_and_new_records_need_nothing(hook, record, git, write):
    write("docs/adr/0002-日本語の名前.md", "# 2. 名前\n\n日本語で書く。\n")
    write("README.md", "# Read me\n")
    git("add", ".")
    assert git("commit", "-m", "Add", check=False).returncode == 0


def test_the_hook_names_each_loss_and_the_lines_to_add(record, hook, git, edit):
    edit(record, KAFKA)
    edit(record, " (seen twice in March)")
    refused = git("commit", "-am", "Tidy", check=False)
    assert refused.returncode == 1
    assert refused.stderr.splitlines() == [
        "Refused: this commit loses part of the record.",
        "changed  docs/adr/0001-job-queue.md",
        "lost     docs/adr/0001-job-queue.md:7  aside: (seen twice in March)",
        "lost     docs/adr/0001-job-queue.md:16  list item: Kafka: far too heavy for our load.",
        "Put it back, or get a person's approval and add to the message:",
        "  Reason: <why this changes>",
        "  Approved-by: <who agreed to the loss>",
        "Also understood: 変更理由: PM承認:",
    ]
    assert git("commit", record, "-m", "Tidy\n\nReason: shorter", check=False).returncode == 1
    assert git("commit", "-am", APPROVED, check=False).returncode == 0


@pytest.mark.parametrize(
    ("message", "ok"),
    [
        ("Edit", False),
        ("Edit\n\nReason:\nSigned-off-by: A", False),
        ("Edit\n\n# Reason: a comment", False),
        ("Edit\n\nReason: <why this changes>", False),
        ("Edit\n\nApproved-by: Aiko", False),
        ("Edit\n\nreason: accepted today", True),
        ("更新\r\n\r\n変更理由：　承認された\r\n", True),
    ],
)
def test_a_change_needs_a_reason(record, staged, edit, message, ok):
    edit(record, "Accepted", "Deprecated")
    ruling = staged(message)
    assert (ruling.ok, ruling.lost) == (ok, [])


@pytest.mark.parametrize("comment", ["#", ";"])
def test_the_verbose_diff_is_not_the_message(record, git, edit, write, request, monkeypatch, comment):
    edit(record, "Status: Accepted\n", "Status: Accepted\nReason: context in the diff\n")
    git("commit", "-am", "Prepare")
    request.getfixturevalue("hook")
    edit(record, "Accepted", "Deprecated")
    write("latin1.txt", "café\n".encode("latin-1"))
    git("add", ".")
    monkeypatch.setenv("GIT_EDITOR", "true")
    refused = git("-c", f"core.commentChar={comment}", "commit", "-v", "-e", "-m", "Edit", check=False)
    assert "Reason: <why this changes>" in refused.stderr


def test_only_what_is_staged_counts(record, edit):
    edit(record, KAFKA)
    assert guard("Nothing staged").changed == []


def test_renaming_and_renumbering_lose_nothing(record, staged, edit):
    edit(record, "# 1.", "# 7.")
    record.rename(record.with_name("0007-ジョブ キュー.md"))
    ruling = staged()
    assert (ruling.changed, ruling.lost, ruling.ok) == (["docs/adr/0001-job-queue.md"], [], False)


def test_moving_text_to_another_record_loses_nothing(record, staged, edit, write):
    edit(record, KAFKA)
    write("docs/adr/0002-kafka.md", f"# 2. Kafka\n\n## Rejected alternatives\n\n{KAFKA}")
    assert staged("Split\n\nReason: its own record").ok


def test_one_of_two_equal_lines_is_missed_in_its_own_file(record, git, staged, edit, write):
    other = write("docs/adr/0002-events.md", f"# 2. Events\n\n{KAFKA}")
    git("add", ".")
    git("commit", "-m", "Add")
    edit(record, KAFKA)
    edit(other, "# 2.", "# 3.")
    assert lost(staged()) == [("docs/adr/0001-job-queue.md", "list item")]


@pytest.mark.parametrize(
    ("command", "is_lost"),
    [
        (["rm", "-r", "docs"], True),
        (["mv", "docs/adr", "docs/old"], True),
        (["mv", "docs/adr/0001-job-queue.md", "docs"], True),
        (["mv", "docs/adr/0001-job-queue.md", "docs/adr/0001-job-queue.txt"], True),
        (["mv", "docs/adr/0001-job-queue.md", "docs/adr/.0001-job-queue.md"], True),
        (["mv", "docs/adr", "docs/decisions"], False),
    ],
)
def test_a_record_that_leaves_the_log_is_lost(record, git, staged, command, is_lost):
    git(*command)
    assert lost(staged()) == [("docs/adr/0001-job-queue.md", "file")] * is_lost


@pytest.mark.parametrize("setting", ['dirs = ["elsewhere"]', 'exclude = ["**/0001-*"]'])
def test_settings_that_hide_a_record_lose_it(record, staged, write, setting):
    write(".adrscout.toml", setting)
    assert lost(staged()) == [("docs/adr/0001-job-queue.md", "file")]


def test_a_commit_cannot_choose_its_own_trailers(record, staged, write, edit):
    write(".adrscout.toml", "approval_trailers = []")
    edit(record, KAFKA)
    assert not staged("Trim\n\nReason: shorter").ok


@pytest.mark.parametrize("folder", ["", "packages/web/"])
def test_guarded_paths_and_trailer_names_are_settings(git, staged, write, edit, folder):
    write(f"{folder}.adrscout.toml", 'guard_paths = ["rules/"]\nreason_trailers = "Why"\napproval_trailers = "OK-by"')
    rule = write(f"{folder}rules/規則.md", "- Pin versions\n- Review twice\n")
    git("add", ".")
    git("commit", "-m", "Add")
    edit(rule, "- Review twice\n")
    assert lost(staged()) == [(f"{folder}rules/規則.md", "list item")]
    assert not staged(APPROVED).ok
    assert staged("Trim\n\nWhy: shorter\nOK-by: Aiko").ok


def test_broken_settings_can_be_mended(record, git, staged, write):
    write(".adrscout.toml", "dirs = [")
    with pytest.raises(AdrscoutError, match="not valid TOML"):
        staged()
    git("commit", "-m", "Break")
    write(".adrscout.toml", 'dirs = ["docs/adr"]')
    assert staged().ok


def test_a_named_log_is_guarded_even_as_it_is_deleted(git, staged, write):
    write("notes/one.md", "Decision: we poll.\n")
    git("add", ".")
    git("commit", "-m", "Add")
    git("rm", "-r", "notes")
    assert lost(staged(dirs=["notes"])) == [("notes/one.md", "file")]
    with pytest.raises(AdrscoutError, match="no such folder"):
        staged(dirs=["ntoes"])


def test_an_unreadable_version_is_not_waved_through(record, staged):
    record.write_bytes(b"\0\1\2")
    assert "cannot be compared" in staged().lost[0].text


def test_an_amend_answers_for_the_whole_commit(record, hook, git, edit, write):
    edit(record, KAFKA)
    git("commit", "-am", APPROVED)
    assert git("commit", "--amend", "-m", "Trim", check=False).returncode == 1
    draft = write("docs/adr/0002-draft.md", "# 2. Draft\n\nFirst thought. Second thought.\n")
    git("add", ".")
    git("commit", "-m", "Add")
    edit(draft, " Second thought.")
    assert git("commit", "-a", "-m", "--amend", check=False).returncode == 1
    assert git("commit", "-a", "--amend", "--no-edit", check=False).returncode == 0


@pytest.fixture
def branches(record, git, edit):
    git("switch", "-c", "side")
    edit(record, KAFKA, "- SQS: ties us to one cloud.\n")
    git("commit", "-am", APPROVED)
    git("switch", "main")
    edit(record, "Accepted", "Deprecated")
    git("commit", "-am", "Retire\n\nReason: no more jobs")


def test_a_merge_does_not_answer_for_its_branches(branches, hook, git):
    assert git("merge", "side", "--no-edit", check=False).returncode == 0
    assert [ruling.ok for ruling in guard_range("HEAD~2..HEAD")] == [True] * 3


def test_a_merge_answers_for_what_it_drops_itself(branches, hook, git):
    refused = git("merge", "side", "--no-edit", "--strategy=ours", check=False)
    assert refused.returncode == 1
    assert "list item: SQS" in refused.stderr


def test_a_worktree_is_judged_by_its_own_index(record, hook, git, edit, tmp_path):
    git("worktree", "add", tmp_path / "作業")
    edit(tmp_path / "作業/docs/adr/0001-job-queue.md", KAFKA)
    assert "list item: Kafka" in git("commit", "-am", "Trim", cwd=tmp_path / "作業/docs", check=False).stderr


def test_a_range_judges_each_commit_by_its_own_message(record, git, edit, cli):
    edit(record, KAFKA)
    git("commit", "-am", "Trim\n\nReason: shorter")
    edit(record, "- Redis: one more service to run.\n")
    git("commit", "-am", APPROVED)
    done = cli("guard", "--range", "HEAD~2..HEAD", "--json")
    assert done.returncode == 1
    assert [each["ok"] for each in json.loads(done.stdout)["commits"]] == [False, True]
    assert cli("guard", "--range", "HEAD~1..HEAD").stdout == "1 commit checked, 0 refused\n"
    annotated = cli("guard", "--range", "HEAD~2..HEAD", "--format", "github").stdout
    assert "::error file=docs/adr/0001-job-queue.md,line=16,title=lost list item::Kafka" in annotated


@pytest.mark.parametrize("revisions", ["HEAD", "nowhere..HEAD", "--output=a..b"])
def test_a_bad_range_is_an_error(record, revisions):
    with pytest.raises(AdrscoutError):
        guard_range(revisions)


def test_a_shallow_clone_is_an_error(branches, git, repo, tmp_path):
    git("clone", "--depth=1", "--no-single-branch", repo.as_uri(), tmp_path / "shallow")
    with pytest.raises(AdrscoutError, match="fetch-depth"):
        guard_range("origin/side..HEAD", start=tmp_path / "shallow")
