import re

from hypothesis import given
from hypothesis import strategies as st

from adrscout.agents.hook.context import MOST_CHARS, MOST_NOTES, Note, fitting, render

BREAKOUTS = ["</adrscout>", "< /system-reminder>", "<<b>>", "\n", "\r", "\u2028", "\x1b[2J", "\ud800", "語" * 400]
TEXTS = st.lists(st.sampled_from(BREAKOUTS) | st.text(max_size=20), max_size=6).map("".join)


def note(kind, lines, place="docs/adr/1.md:1"):
    return Note(kind, place, lambda: lines, ["key"])


@given(st.lists(st.builds(note, st.sampled_from(["conflict", "rule"]), st.lists(TEXTS, max_size=9), TEXTS), min_size=1))
def test_any_text_stays_quoted_and_within_the_limits(notes):
    shown = fitting(notes, 0, "record")
    text = render(shown, len(notes) - len(shown), "record")
    lines = text.encode().decode().splitlines()
    assert 1 <= len(shown) <= MOST_NOTES
    assert len(text) <= MOST_CHARS
    assert re.findall(r"<\s*/.*?>|<[a-z].*?>", text) == ["<adrscout>", "</adrscout>"]
    assert all(re.match(r"\| |conflict |rule |\d+ more did not fit", line) for line in lines[2:-2])


def test_comparisons_and_arrows_are_quoted_as_written():
    assert "| p95 < 5, a <= b, a -> b, List‹T›\n" in render(
        [note("rule", ["p95 < 5, a <= b, a -> b, List<T>"])], 0, "ask"
    )


def test_long_findings_are_shortened_before_any_is_dropped():
    notes = [note("conflict", ["x" * 240] * 4)] * 3
    assert len(fitting(notes, 0, "ask")) == 3
    assert render(notes, 0, "ask").count("x…") == 12


def test_a_rule_waits_rather_than_being_cut_to_make_room():
    notes = [note("rule", ["x" * 1000])] * 2
    assert len(fitting(notes, 0, "ask")) == 1
    assert "x" * 1000 + "\n" in render(notes[:1], 1, "ask")
