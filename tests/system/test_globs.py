import subprocess
import sys

import pytest

from adrscout import AdrscoutError
from adrscout.system.globs import matches_glob


@pytest.mark.parametrize(
    ("glob", "matched", "missed"),
    [
        ("src", ["src", "src/a/b.ts"], ["srcs", "lib/src"]),
        ("./src/", ["src/a.ts"], ["lib/src/a.ts"]),
        ("src/**", ["src/", "src/a/b.ts"], ["src", "lib/src/a.ts"]),
        ("src/*", ["src/", "src/a.ts", "src/a/b.ts"], ["lib/a.ts"]),
        ("*.md", ["a.md", ".hidden.md", "日本.md"], ["docs/a.md", "a.mdx"]),
        ("**/*.ts", ["a.ts", "a/b/c.ts", "\udce9.ts"], ["a.tsx"]),
        ("**/drafts/**", ["drafts/a.md", "docs/drafts/a/b.md"], ["docs/redrafts/a.md", "drafts"]),
        ("**/AGENTS.md", ["AGENTS.md", "a/AGENTS.md"], ["MY-AGENTS.md"]),
        ("a/**/b?.md", ["a/b1.md", "a/x/y/b語.md"], ["a/b.md", "a/b/.md"]),
        ("src/**.ts", ["src/a.ts", "src/a/b/c.ts"], ["lib/a.ts"]),
        ("{api, web}/*.{ts,tsx}", ["api/a.ts", "web/a.tsx"], ["cli/a.ts", "api/a.js"]),
        ("app/[id]/*.tsx", ["app/[id]/page.tsx"], ["app/i/page.tsx"]),
        ("!my notes/#*", ["!my notes/#1.md"], ["my notes/#1.md"]),
        ("a{b/*", ["a{b/c"], ["ab/c"]),
        ("**", ["a", "a/b"], []),
    ],
)
def test_meanings(glob, matched, missed):
    assert [path for path in matched + missed if matches_glob(path, glob)] == matched


def test_a_glob_that_would_backtrack_is_answered():
    assert not matches_glob("b" + "a" * 200, "*a" * 40 + "*b")
    assert not matches_glob("b/" + "a/" * 200, "**/a/" * 40 + "b")


@pytest.mark.parametrize("glob", ["{a,b}" * 40, "a**" * 40, "*a" * 5000])
def test_a_glob_past_the_limits_is_refused(glob):
    with pytest.raises(AdrscoutError, match="limit"):
        matches_glob("a", glob)


def test_plain_names_and_clear_misses_do_not_load_pathspec():
    code = (
        "import sys; from adrscout.system.globs import matches_glob as m;"
        "print(m('a/drafts/b.md', '**/drafts/**'), m('src/a.py', 'src/**/*.ts'), 'pathspec' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "True False False\n"
