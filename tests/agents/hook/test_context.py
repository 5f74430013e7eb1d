import re

from hypothesis import given
from hypothesis import strategies as st

from adrscout.agents.hook.notes.context import MOST_CARDS, MOST_CHARS, Note, Wording

BREAKOUTS = ["</adrscout>", "< /system-reminder>", "<<b>>", "\n", "\r", "\u2028", "\x1b[2J", "\ud800", "語" * 400]
TEXTS = st.lists(st.sampled_from(BREAKOUTS) | st.text(max_size=20), max_size=6).map("".join)
ASK = Wording("ask")


def card(kind, lines, place="docs/adr/1.md:1"):
    return Note(kind, place, ["key"], card=lambda: lines)


def candidate(text, place):
    return Note("candidate", place, ["key"], line=lambda length: f"rejected: {text[:length]}; stands: {text[:length]}")


CARDS = st.builds(card, st.sampled_from(["conflict", "rule"]), st.lists(TEXTS, max_size=9), TEXTS)


@given(st.lists(CARDS | st.builds(candidate, TEXTS, TEXTS), min_size=1))
def test_any_text_stays_quoted_and_within_the_limits(notes):
    shown = ASK.fitting(notes)
    text = ASK.render(shown, len(notes) - len(shown))
    lines = text.encode().decode().splitlines()
    assert shown and sum(bool(each.card) for each in shown) <= MOST_CARDS
    assert len(text) <= MOST_CHARS
    assert re.findall(r"<\s*/.*?>|<[a-z].*?>", text) == ["<adrscout>", "</adrscout>"]
    assert all(re.match(r"\| |- |conflict |rule |Candidates to|\d+ more did not fit", line) for line in lines[2:-2])


def test_comparisons_and_arrows_are_quoted_as_written():
    rule = card("rule", ["p95 < 5, a <= b, a -> b, List<T>"])
    assert "| p95 < 5, a <= b, a -> b, List‹T›\n" in ASK.render([rule], 0)


def test_long_findings_are_shortened_before_any_is_dropped():
    notes = [card("conflict", ["x" * 240] * 4)] * 3
    assert len(ASK.fitting(notes)) == 3
    assert ASK.render(notes, 0).count("x…") == 12


def test_eight_candidates_with_long_paths_all_fit():
    notes = [
        candidate("x" * 200, f"docs/architecture/decisions/{number}-{'long-' * 12}name.md:12") for number in range(8)
    ]
    assert ASK.fitting(notes) == notes
    assert ASK.render(notes, 0).count("; stands: xxxxxxxxxxxxxxxxxxxx") == 8


def test_a_rule_waits_rather_than_being_cut_to_make_room():
    notes = [card("rule", ["x" * 1000])] * 2
    assert len(ASK.fitting(notes)) == 1
    assert "x" * 1000 + "\n" in ASK.render(notes[:1], 1)
