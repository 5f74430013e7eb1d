import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adrscout.reading.reader import read_records
from adrscout.reading.status_value import parse_status
from adrscout.text.vocabulary import Vocabulary

VOCABULARY = Vocabulary()
ACCEPTED = st.sampled_from(["Accepted", "approved", "FINAL", "Implemented", "採用", "承認済み", "決定"])
RETIRED = {"Rejected": "rejected", "withdrawn": "withdrawn", "Deprecated": "deprecated", "撤回": "withdrawn"}
WORDS = RETIRED | {"Accepted": "accepted", "Proposed": "proposed", "保留": "deferred"}


def status_of(value):
    found = parse_status(value, VOCABULARY)
    return found[0] if found else "unknown"


@pytest.mark.parametrize(
    ("value", "status"),
    [
        ("導入を検討したが中止", "unknown"),
        ("承認されませんでした", "rejected"),
        ("採択しないことに決定", "rejected"),
        ("承認されていない", "proposed"),
        ("採用予定", "proposed"),
        ("却下しない", "unknown"),
        ("採用後に撤回", "withdrawn"),
        ("Agreed not to proceed", "rejected"),
        ("Not yet approved", "proposed"),
        ("No longer in force", "deprecated"),
        ("Approved?", "unknown"),
        ("Final comment period", "proposed"),
        ("Closed - won't fix", "rejected"),
        ("Approved by the board; rolled back in June 2024", "withdrawn"),
        ("Accepted (rejected ideas are below)", "accepted"),
        ("Accepted (was deferred)", "accepted"),
        ("Accepted (phase 1), deferred (phase 2)", "accepted"),
        ("Accepted; superseded by ADR-9 in part", "accepted"),
        ("Rejected, superseded by ADR-9", "rejected"),
        ("proposed, accepted, rejected", "unknown"),
        ("implementable", "accepted"),
    ],
)
def test_a_status_as_people_write_it(value, status):
    assert status_of(value) == status


@given(
    ACCEPTED,
    st.sampled_from([" → ", ", then ", " - ", " (", "; later ", "、その後", ": "]),
    st.sampled_from([*RETIRED]),
)
def test_a_later_end_outranks_an_acceptance(first, joint, later):
    assert status_of(f"{first}{joint}{later}") == RETIRED[later]


@given(
    st.sampled_from(["", "✅ ", "**", "2024-03-01: ", "3 May 2024 - ", "~~Draft~~ "]),
    st.sampled_from([*WORDS]),
    st.sampled_from([str, str.upper, str.lower]),
    st.sampled_from(["", ".", " (2024-03-01)", " — see the minutes", "　"]),
)
def test_decoration_changes_nothing(before, word, case, after):
    assert status_of(f"{before}{case(word)}{after}") == WORDS[word]


@given(
    st.dictionaries(
        st.dates(datetime.date(2000, 1, 1), datetime.date(2040, 1, 1)),
        st.sampled_from([*WORDS]),
        min_size=1,
        max_size=5,
    ),
    st.sampled_from(["- {0} {1}\n", "- {1} ({0})\n", "{1} on {0}\n\n", "{0}: {1}\n"]),
)
def test_the_latest_of_a_history_counts_in_any_order(history, layout):
    lines = "".join(layout.format(*entry) for entry in history.items())
    (reading,) = read_records(f"# Boxes\n\n## Status\n\n{lines}", "/log/0001-boxes.md")
    assert reading.record.status == WORDS[history[max(history)]]


@given(
    st.lists(
        st.sampled_from([*RETIRED, "not", "then", "→", "(", "|", "を", "しない", "2024-01-01"]) | st.text(max_size=3)
    )
)
def test_nothing_is_accepted_without_a_word_for_it(words):
    assert status_of(" ".join(["Rejected", *words])) != "accepted"


@pytest.mark.parametrize(
    ("value", "status"),
    [
        ("Discussed, then declined", "rejected"),
        ("Closed as not planned", "rejected"),
        ("審議の末、採用見送り", "rejected"),
        ("Approved in spring, reverted in autumn", "withdrawn"),
        ("意見募集中", "proposed"),
    ],
)
def test_a_status_with_words_on_how_it_came_about(value, status):
    assert status_of(value) == status


@pytest.mark.parametrize("value", ["Superseded by ADR-7 (in part)", "Replaced (partially) by ADR-7"])
def test_a_record_that_is_superseded_in_part_stays_in_force(value):
    assert status_of(value) == "accepted"


def test_a_field_that_names_the_older_record_is_no_banner():
    record = read_records("# 倉庫\n\n状態: 採用\n\n置き換え: ADR-3\n", "0009-x.md")[0].record
    assert record.status == "accepted"
