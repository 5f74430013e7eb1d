import pytest

from adrscout import Scout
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


def test_a_script_with_spaces_is_read_word_by_word():
    assert [word.term for word in tokenize("Очередь задач — Łódź") if word.term] == ["очередь", "задач", "łódź"]


def test_words_that_the_dictionary_lacks_are_not_taken_for_each_other():
    made_up = ["ゾルプヌゲ", "クヱズモピ"]
    assert [tokenize(word)[0].surface for word in made_up] == made_up
