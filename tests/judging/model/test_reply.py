import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adrscout import JudgeError
from adrscout.judging.model.reply import read_choice

ANSWER = '{"conflicts": [2, 1], "related": [3]}'


@pytest.mark.parametrize(
    "reply",
    [
        ANSWER,
        f"I think {{so}}.\n```json\n{ANSWER}\n```\nDone.",
        f'{{"conflicts": [], "related": []}} On second thoughts: {ANSWER}',
        f'{ANSWER} {{"tokens": 12}} {{"conflicts": "none"}} {{"conflicts": [',
        f'{{"result": {ANSWER}}}',
        '{\r\n  "related": [3],\r\n  "why": {"2": "a } b"},\r\n  "conflicts": [2, 1]\r\n}',
        '{"' * 50_000 + ANSWER,
    ],
    ids=["bare", "fenced", "revised", "followed", "wrapped", "annotated", "after a thicket"],
)
def test_the_last_fitting_object_counts(reply):
    choice = read_choice(reply, 3)
    assert (choice.conflicts, choice.related) == ([2, 1], [3])


@pytest.mark.parametrize(
    "reply", ["", "No conflicts.", "{}", '{"related": []}', '{"conflicts": [true]}', '{"conflicts": [1.5]}']
)
def test_anything_else_is_an_error(reply):
    with pytest.raises(JudgeError, match="has no"):
        read_choice(reply, 3)


@pytest.mark.parametrize("number", [0, -1, 4])
def test_a_number_that_was_not_offered_is_an_error(number):
    with pytest.raises(JudgeError, match="numbered 1 to 3"):
        read_choice(f'{ANSWER} {{"conflicts": [], "related": [{number}]}}', 3)


PIECES = ['{"conflicts":', '"related":', "[", "]", "{", "}", ",", "1", "9" * 5000, '"', "[" * 3000, "\ud800", "\\"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=20).map("".join))
def test_any_reply_gives_offered_numbers_or_a_clear_error(reply):
    with contextlib.suppress(JudgeError):
        choice = read_choice(reply, 3)
        assert {*choice.conflicts, *choice.related} <= {1, 2, 3}
