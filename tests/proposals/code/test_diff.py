import pytest

from adrscout import AdrscoutError
from adrscout.limits import MAX_DIFF_SIZE
from adrscout.proposals.code import change
from adrscout.proposals.code.diff import read_edits
from adrscout.proposals.code.sources import diff_in_file

PLAIN = "diff --git a/a.py b/a.py\nindex 1..2 100644\n--- a/a.py\n+++ b/a.py\n@@ -4,2 +4,2 @@\n x\n-old\n+new\n"
MAIL = "From 1a Mon Sep 17 00:00:00 2001\nSubject: [PATCH] A\n\n--- notes\n+ more\n@@ odd\n---\n a.py | 2 +-\n\n"


def changed(text):
    return [
        (edit.path, line.sign, line.number, line.text)
        for edit in read_edits(text)
        for hunk in edit.hunks
        for line in hunk.lines
        if line.sign != " "
    ]


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        "\ufeff" + PLAIN.rstrip(),
        PLAIN + "\\ No newline at end of file\n",
        PLAIN.replace("-4,2 +4,2", "-4,1 +4,1"),
        PLAIN.replace("-4,2 +4,2", "-4,90 +4,70"),
        PLAIN.replace("\n x\n", "\n\n"),
        PLAIN.replace("\n x\n", "\nx\n"),
        PLAIN.replace(" a/", " ").replace(" b/", " "),
        PLAIN.replace(" a/", " i/").replace(" b/", " w/"),
        PLAIN.replace("+new", "\x1b[32m+\x1b[mnew"),
        "--- a.py.orig\t2025-01-01 10:00\n+++ a.py\t2025-01-02 10:00\n" + PLAIN[PLAIN.index("@@") :],
        "commit 1a\nAuthor: A <a@example.invalid>\n\n    - a list\n    + in the message\n\n" + PLAIN,
        MAIL + PLAIN + "-- \n2.45.0\n\n",
        f"Here it is:\n```diff\n{PLAIN}```\n- and a remark\n",
    ],
)
def test_a_diff_reads_the_same_however_it_was_handed_over(text):
    assert changed(text) == [("a.py", "-", 5, "old"), ("a.py", "+", 5, "new")]


def test_wrong_counts_lose_no_later_file():
    two = "--- a/a\n+++ b/a\n@@ -1,9 +1,9 @@\n+one\n--- a/b\n+++ b/b\n@@\n+two\n"
    assert changed(two) == [("a", "+", 1, "one"), ("b", "+", 1, "two")]


def test_lines_with_no_hunk_header_are_not_lost():
    assert changed("diff --git a/a b/a\n--- a/a\n+++ b/a\n+one\n") == [("a", "+", 1, "one")]


def test_lines_that_look_like_headers_stay_lines():
    assert [each[3] for each in changed(PLAIN + "--- a remark\n+++ counter\n x\n")][2:] == ["-- a remark", "++ counter"]


def test_a_merge_shows_only_what_it_did_itself():
    merge = "diff --cc a.py\n--- a/a.py\n+++ b/a.py\n@@@ -1,2 -1,2 +1,3 @@@\n +ours\n- gone\n+ theirs\n++new\n"
    assert changed(merge) == [("a.py", "+", 3, "new")]


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        (
            "a/x y.png b/x y.png\nnew file mode 100644\nBinary files /dev/null and b/x y.png differ",
            ("x y.png", "created", None),
        ),
        ("a/x.png b/x.png\nindex 1..2\nGIT binary patch\nliteral 3\nKcmZ\n", ("x.png", "changed", None)),
        ("a/empty b/empty\ndeleted file mode 100644\nindex 1..0", ("empty", "deleted", None)),
        ("a/run.sh b/run.sh\nold mode 100644\nnew mode 100755", ("run.sh", "changed", None)),
        (
            "a/old b/new name\nsimilarity index 100%\nrename from old\nrename to new name",
            ("new name", "changed", "old"),
        ),
        ('"a/\\350\\250\\255\\"" "b/\\350\\250\\255\\""\nnew file mode 100644', ('設"', "created", None)),
        ("a/設定.md b/設定.md\n--- a/設定.md\t\n+++ b/設定.md\t\n@@ -1 +1 @@\n-a\n+b", ("設定.md", "changed", None)),
    ],
)
def test_files_with_odd_names_or_no_lines(header, expected):
    edit, _ = read_edits(f"diff --git {header}\n{PLAIN}")
    assert (edit.path, edit.fate, edit.old_path) == expected


def test_codex_patches():
    patch = (
        "*** Begin Patch\n*** Update File: a.py\n*** Move to: b.py\n@@ def f\n-x\n+y\n*** Delete File: c\n*** End Patch"
    )
    assert [(each.path, each.fate, each.old_path) for each in read_edits(patch)] == [
        ("b.py", "changed", "a.py"),
        ("c", "deleted", None),
    ]
    assert changed(patch) == [("b.py", "-", 1, "x"), ("b.py", "+", 2, "y")]


@pytest.mark.parametrize("text", ["Add jest", "+ jest\n- vitest\n", "@@ -1 +1 @@\n+x\n", "---\ntitle: a\n---\n"])
def test_other_text_is_an_error(text):
    with pytest.raises(AdrscoutError, match="not a unified diff"):
        read_edits(text)


@pytest.mark.parametrize(
    "raw", [PLAIN.encode("utf-16"), PLAIN.encode("utf-8-sig"), PLAIN.encode() + b" \x93\xfa\0\xff\n"]
)
def test_a_saved_diff_need_not_be_in_one_encoding(tmp_path, raw):
    (tmp_path / "a.diff").write_bytes(raw)
    assert changed(diff_in_file(str(tmp_path / "a.diff"))) == changed(PLAIN)


def test_a_diff_past_the_limit_is_refused():
    with pytest.raises(AdrscoutError, match="limit of 20,000,000"):
        change.read_diff("x" * (MAX_DIFF_SIZE + 1))
