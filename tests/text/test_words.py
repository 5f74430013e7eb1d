import pytest

from adrscout import Scout
from adrscout.text.stance import Stance, is_chore, stances
from adrscout.text.words import tokenize


def finds(write, recorded, asked):
    write("docs/adr/0001-x.md", f"# {recorded}\n\nStatus: rejected\n")
    return bool(Scout().check(asked).findings)


@pytest.mark.parametrize(
    ("recorded", "asked"),
    [
        ("インデント", "字下げ"),
        ("インデント", "indentation"),
        ("braces", "ブレース"),
        ("構文", "syntax"),
        ("migrating", "移行したい"),
        ("サーバ", "サーバー"),
        ("YAML", "ＹＡＭＬ"),
        ("ｲﾝﾃﾞﾝﾄ", "インデント"),
        ("zorpQuexFactory", "quex"),
        ("zorp-quex", "zorpQuex"),
        ("ZorpQuex", "zorpquex"),
        (".krs ファイル", "krs"),
        ("C++", "c++で"),
        ("Kubernetes", "Kuberentes"),
        ("configuration", "configuratoin"),
        ("indent", "indentaion"),
    ],
)
def test_these_match(write, recorded, asked):
    assert finds(write, recorded, asked)


@pytest.mark.parametrize(
    ("recorded", "asked"), [("bundle", "Bun"), ("Bun", "bundle"), ("C++", "C#"), ("state", "stale")]
)
def test_these_do_not(write, recorded, asked):
    assert not finds(write, recorded, asked)


def test_a_project_glossary_takes_effect_at_once(write):
    assert not finds(write, "zorp", "ぬるぽ箱")
    write(".adrscout.toml", '[glossary]\nzorp = ["ぬるぽ箱"]')
    assert finds(write, "zorp", "ぬるぽ箱")


def test_aliases_in_front_matter(write):
    write("docs/adr/0001-x.md", "---\naliases: [quex]\n---\n# Zorp\n")
    assert Scout().check("quex").findings[0].title == "Zorp"


@pytest.mark.parametrize(
    "text",
    [
        "Replace Zorp with Quex", "use Quex instead of Zorp", "switch from Zorp to Quex", "Quex without Zorp",
        "Drop Zorp and use Quex", "Quex, not Zorp", "Zorp をやめて Quex に", "Zorp は使わずに Quex で",
        "Zorp ではなく Quex",
        "Zorp から Quex に移行したい", "Zorp の代わりに Quex", "Zorp じゃなくて Quex", "Zorp をなくして Quex",
        "Zorp へ移るつもりはなく、Quex", "Zorp なしで Quex",
    ],
)  # fmt: skip
def test_what_is_wanted_and_what_is_not(text):
    words = tokenize(text)
    found = {word.lemma: stance for word, stance in zip(words, stances(words), strict=True)}
    assert (found["zorp"], found["quex"]) == (Stance.UNWANTED, Stance.WANTED)


@pytest.mark.parametrize("text", ["keep Zorp", "we are staying on Zorp", "Zorp のままで構いません"])
def test_what_is_kept(text):
    words = tokenize(text)
    assert stances(words)[[word.lemma for word in words].index("zorp")] is Stance.KEPT


@pytest.mark.parametrize(
    ("text", "chore"),
    [
        ("Fix the crash", True),
        ("Where is the queue defined?", True),
        ("この警告を直して", True),
        ("Can we use a queue?", False),
        ("Why not use a queue?", False),
        ("job queue", False),
    ],
)
def test_chores_and_proposals(text, chore):
    assert is_chore(tokenize(text)) is chore
