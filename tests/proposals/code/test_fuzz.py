"""No text makes a reader fail. The pieces are those that the readers branch on."""

import contextlib
import difflib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adrscout import AdrscoutError
from adrscout.proposals.code.change import read_diff
from adrscout.proposals.code.diff import read_edits
from adrscout.proposals.code.edit import edit_between
from adrscout.proposals.code.files import FORMATS
from adrscout.proposals.code.managers import MANAGERS
from adrscout.proposals.code.mentions import mentions_in_command, mentions_in_edits
from adrscout.search.names.spellings import spellings_of


def made_of(*pieces, joined_by=""):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=3), max_size=30).map(joined_by.join)


DIFFS = made_of(
    *(
        "diff --git a/go.mod b/go.mod",
        "diff --git ",
        'diff --git "a/\\9 "',
        "diff --cc a",
        "--- a/a.py",
        "--- ",
        "+++ ",
    ),
    *("+++ b/a.py", "+++ /dev/null", "--- /dev/null", '+++ "b/\\x"', "@@ -1,2 +1 @@", "@@", "@@ -0,0 +0,0 @@"),
    *("@@@ -1 -1 +1 @@@", "+import a", "-", "++", "-- ", " ", "", "\\ No", "\r", "new file mode 1", "deleted file"),
    *("rename from ", 'rename to "', "copy to \t", "Binary files a and b differ", "*** Begin Patch", "*** Add File: "),
    joined_by="\n",
)
COMMANDS = made_of(
    *MANAGERS,
    *("install", "add", "remove", "run", "-m", "python", "--with", "-p", "a@", "@", "a/", "a:b:", "./", "cd", "sh -c"),
    *(
        "&&",
        "|",
        "(",
        ")",
        "'",
        '"',
        "$(",
        "<<E\n",
        "\nE\n",
        ">",
        "rm",
        "cat",
        "tee",
        "go.mod",
        "sudo",
        "-u",
        "\0",
        "~",
    ),
    joined_by=" ",
)
SOURCES = made_of(
    *(
        '"',
        "'",
        '"""',
        "`",
        "{",
        "}",
        "[",
        "]",
        "(",
        ":",
        "::",
        "=",
        ",",
        ".",
        "/",
        "@",
        "\n",
        " ",
        "\t",
        "#",
        "/*",
        "<!--",
    ),
    *(
        "a",
        "v2",
        "1.0",
        "dependencies",
        "import ",
        "from ",
        "use ",
        "image: ",
        "uses: ",
        "resource ",
        "<artifactId>",
        "<",
    ),
)


def assert_usable(mentions):
    for mention in mentions:
        assert mention.name
        assert mention.line >= 1
        assert all(spelling.key for spelling in spellings_of(mention))


@given(DIFFS)
def test_any_text_is_read_as_a_diff_or_refused(text):
    with contextlib.suppress(AdrscoutError):
        assert_usable(read_diff(f"--- a/a\n+++ b/a\n@@\n{text}").mentions + read_diff(text).mentions)


@given(COMMANDS)
def test_any_text_is_read_as_a_command(line):
    assert_usable(mentions_in_command(line))


@given(SOURCES, SOURCES)
def test_any_text_is_read_in_every_format(old, new):
    paths = [each.files[0].replace("*", "a") for each in FORMATS]
    assert_usable(mentions_in_edits(edit_between(path, old, new) for path in paths))


LINES = st.lists(
    st.sampled_from(["a", "b", "", "-- c", "+ d", "- ", "@@", "diff --git a b", "\\ e", "\f"]), max_size=12
)


@given(LINES, LINES)
def test_a_true_diff_gives_back_the_lines_of_both_files(old, new):
    text = "\n".join(difflib.unified_diff(old, new, "a/f", "b/f", lineterm="", n=1))
    lines = [line for edit in read_edits(text) for hunk in edit.hunks for line in hunk.lines]
    assert all((old if line.sign == "-" else new)[line.number - 1] == line.text for line in lines)
    signs = [line.sign for line in lines]
    assert signs.count("+") - signs.count("-") == len(new) - len(old)


@pytest.mark.parametrize("text", ["diff --git ", "diff --git a\ndeleted file\nnew file", "--- \n+++ \n@@\n+a"])
def test_headers_with_no_names(text):
    assert read_diff(text).mentions == ()
