import pytest

from adrscout.search.names.wording import names_in


@pytest.mark.parametrize(
    "text",
    [
        "Use Vitest instead of Jest",
        "Move from Jest to Vitest",
        "We will not use Jest",
        "Jest と Mocha は使わない",
        "Jest（v29）の採用を見送る",
        "Jest から Vitest へ移行する",
        "Jest を Vitest に置き換える",
        "Jestではなく Vitest を使う",
    ],
)
def test_a_name_that_is_to_go(text):
    names = names_in(text)
    assert names["jest"].is_unwanted()
    assert "vitest" not in names or not names["vitest"].is_unwanted()


@pytest.mark.parametrize("text", ["Use Jest", "Jest を使い、手作業をやめる", "テスト（Jest）はラベル駆動をやめる"])
def test_a_name_that_stays(text):
    assert not names_in(text)["jest"].is_unwanted()


@pytest.mark.parametrize(
    ("text", "neighbours"),
    [
        ("Use the Jest library (or Mocha with Chai)", set()),
        ("案B: 既存の Jest を採用する", set()),
        ("Jest for browser tests", {"browser", "tests"}),
        ("Jest で画面を試験する", {"画面", "試験"}),
    ],
)
def test_the_words_that_narrow_a_name(text, neighbours):
    assert names_in(text)["jest"].neighbours() == neighbours
