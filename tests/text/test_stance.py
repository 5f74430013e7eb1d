import pytest

from adrscout.text.stance import Stance, stances
from adrscout.text.words import tokenize


def stance_of(lemma, text):
    words = tokenize(text)
    return dict(zip((word.lemma for word in words), stances(words), strict=True))[lemma]


@pytest.mark.parametrize(
    "text",
    [
        "Replace Zorp with Quex", "This change replaces Zorp with Quex", "Replaced Zorp with Quex",
        "Zorp is replaced by Quex", "Swapping Zorp for Quex", "use Quex instead of Zorp", "switch from Zorp to Quex",
        "We migrated away from Zorp to Quex", "Move off Zorp and onto Quex", "Quex without Zorp", "Quex, not Zorp",
        "Drop Zorp and use Quex", "Dropping Zorp in favour of Quex", "Remove Blim and Zorp, then add Quex",
        "prefer Quex over Zorp", "Zorp -> Quex", "Rip out Zorp (the old one) and adopt Quex",
        "Zorp をやめて Quex に", "Zorp はやめたい。Quex にする", "Zorp は使わずに Quex で", "Zorp ではなく Quex",
        "Zorp から Quex に移行したい", "Zorp の代わりに Quex", "Zorp じゃなくて Quex", "Zorp をなくして Quex",
        "Zorp へ移る予定はなく、Quex", "Zorp なしで Quex", "Zorp を Quex に置き換えました", "Zorp を Quex に切り替える",
        "Quex にして、Zorp は使いません", "Quex に書いて、Zorp には書き込まない",
    ],
)  # fmt: skip
def test_what_is_wanted_and_what_is_not(text):
    assert (stance_of("zorp", text), stance_of("quex", text)) == (Stance.UNWANTED, Stance.WANTED)


@pytest.mark.parametrize(
    "text",
    [
        "keep Zorp", "we are staying on Zorp", "Do not replace Zorp", "Never remove Zorp", "Don't migrate from Zorp",
        "Zorp should not be dropped", "Zorp のままで構いません", "Zorp はやめない", "Zorp を廃止しないでください",
    ],
)  # fmt: skip
def test_what_is_kept(text):
    assert stance_of("zorp", text) is Stance.KEPT


@pytest.mark.parametrize(
    "text", ["Remove the support for Zorp", "we are not moving to Zorp", "The app doesn't need Zorp", "Zorp removal"]
)
def test_what_is_at_least_not_wanted(text):
    assert stance_of("zorp", text) is not Stance.WANTED


@pytest.mark.parametrize(
    "text",
    [
        "Zorp を使いませんか",
        "Zorp を導入しなければならない",
        "Zorp を Quex で消すジョブ",
        "Zorp のビルドを Quex に移行",
    ],
)
def test_what_only_looks_unwanted(text):
    assert stance_of("zorp", text) is Stance.WANTED
