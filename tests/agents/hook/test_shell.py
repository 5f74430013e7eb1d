import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adrscout.agents.hook.events.shell import shell_touches
from adrscout.proposals.shell_syntax import split_commands

PIECES = [
    *("cat", "cd", "tee", "echo", "grep", "bash -c", "apply_patch", "a/b.md", "EOF", "A=1", "--x=", "~", "~\0"),
    *" \t\n\r\0'\"\\`#;&|()<>$-語",
    *("<<", "<<-", "<<<", ">>", "2>&1", '"$(', '"$(cat <<EOF\n', "\nEOF\n", "\ud800", "+++ b/", "*** Add File: "),
]


@pytest.mark.parametrize(
    ("line", "paths"),
    [
        ("cat a 'b c' \"d\"e f\\ g 日本語.md", ["a", "b c", "de", "f g", "日本語.md"]),
        ("sed -n '1,5p' a; grep -rn 'x|y' b && rg --files c", ["a", "b", "c"]),
        ("cd src && cat a; (cd db; cat b); cat c", ["src/a", "src/db/b", "src/c"]),
        ("LANG=C sudo /bin/cat <a 2>&1 >b \\\n c # d", ["b", "a", "c"]),
        ("bash -lc 'cd src; cat a'", ["cd src; cat a", "src/a"]),
        ("echo \"$(cat a)\" $(cat b) `cat c` '$(cat d)'", ["a", "b", "c"]),
        ("tsc --project=web/tsconfig.json", ["web/tsconfig.json"]),
        ("if true; then cat $PWD/a; fi", ["a"]),
        ("python - <<EOF\ncat a\nEOF\ncat b", ["b"]),
        ('echo "$(cat <<\'EOF\'\nsay "hi; cat a\nEOF\n)"; cat b', ["b"]),
        ("cat 'unclosed", ["unclosed"]),
    ],
)
def test_paths(line, paths):
    assert [each.path for each in shell_touches(line)] == paths


@pytest.mark.parametrize(
    "line",
    [
        "cat > d.md <<'EOF'\nit's text\nEOF",
        "cat <<EOF >>d.md && ls\nit's text\nEOF\nls",
        'cat <<-"END" | tee -a d.md\n\tit\'s text\n\tEND\n',
        "tee d.md <<EOF >/dev/null\r\nit's text\r\nEOF\r\n",
        "cat >a <<A; cat >d.md <<B\nother\nA\nit's text\nB",
        "cat >d.md <<EOF\nit's text",
        'echo -e "it\'s text\\n" > d.md',
        'cat <<<"it\'s text" >d.md',
        "git apply <<EOF\n--- a/d.md\n+++ b/d.md\n@@ -1 +1 @@\n-old\n+it's text\nEOF",
    ],
)
def test_written_text(line):
    assert [each.written.strip() for each in shell_touches(line) if each.path == "d.md"] == ["it's text"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_line_is_read_without_error(line):
    assert all(each.path for each in shell_touches(line))


@given(st.lists(st.text(), max_size=6))
def test_quoted_words_come_back_as_they_were(words):
    assert [each.words for each in split_commands(shlex.join(words))] == [words]
