import pytest

from adrscout.text.negation import affirm, is_negated, spell_out


@pytest.mark.parametrize("text", ["we won't cache", "run without a queue", "導入しない", "使いません", "保存せず返す"])
def test_a_negative_word_or_ending_negates(text):
    assert is_negated(text)


@pytest.mark.parametrize("text", ["a notable knot", "nordic nodes", "必ず保存する", "まず一つずつ試す"])
def test_a_word_that_only_looks_negative_does_not(text):
    assert not is_negated(text)


def test_contractions_are_spelled_out():
    assert spell_out("We don’t, can't and won't") == "We do not, can not and will not"


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("枝はマージしない", "枝をマージする"),
        ("外には置かない", "外に置く"),
        ("鍵を含めない", "鍵を含める"),
        ("Redis", "Redis"),
    ],
)
def test_a_japanese_negative_gives_its_plain_form(text, plain):
    assert affirm(text) == plain
