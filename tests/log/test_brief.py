import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adrscout import AdrscoutError, Scout


def record(title, status="accepted", *losers, more=""):
    listed = "".join(f"- {name}: too slow.\n" for name in losers)
    return f"# {title}\n\nStatus: {status}\n{more}\n" + (f"## Rejected alternatives\n\n{listed}" if losers else "")


def texts(**options):
    return [entry.text for entry in Scout().brief(**options).entries]


def test_one_line_for_each_decision_in_force(write):
    write("docs/adr/1-rail.md", record("Haul by rail", "accepted", "Mules", "river barges"))
    write("docs/adr/1-rail.ja.md", record("鉄道で運ぶ"))
    write("docs/adr/2-air.md", record("Airships", "rejected"))
    write("docs/adr/3-sled.md", record("Sleds", "withdrawn"))
    for number, status in enumerate(["proposed", "deferred", "deprecated", "superseded"], 4):
        write(f"docs/adr/{number}-x.md", record("Carts", status, "Oxen"))
    assert texts() == ["1 Haul by rail | no: Mules; river barges", "2 NO: Airships", "3 NO: Sleds"]


def test_a_lifted_rejection_is_left_out(write):
    write("docs/adr/1-rail.md", record("Haul by rail", "accepted", "Mules", "River barges"))
    write("docs/adr/2-river.md", record("Use river barges", more="\nAmends ADR-1: river barges are now allowed.\n"))
    assert texts()[0] == "1 Haul by rail | no: Mules"


def test_every_id_works_in_show_even_where_logs_share_numbers(write):
    for path in ("a/docs/adr/1-rail.md", "b/docs/adr/1-rail.md", "b/docs/adr/2-x.md", "b/docs/adr/2-y.md"):
        write(path, record("Haulage"))
    entries = Scout().brief().entries
    assert [entry.id for entry in entries] == ["a/docs/adr/1-rail.md", "b/docs/adr/1-rail.md", "2-x", "2-y"]
    assert [Scout().record(entry.id).path for entry in entries] == [entry.path for entry in entries]


def test_a_title_that_the_id_spells_out_is_not_repeated(write):
    write("docs/adr/2024-03-01-haul-by-rail.md", record("Haul by rail", "accepted", "Mules"))
    assert texts() == ["2024-03-01-haul-by-rail | no: Mules"]


def test_lines_are_shortened_before_any_is_dropped(sample):
    whole = sample.brief()
    short = sample.brief(len(whole.text) * 3 // 4)
    assert (whole.omitted, short.omitted, len(short.entries)) == (0, 0, len(whole.entries))


def test_a_no_is_kept_longest_and_then_a_named_tool(write):
    write("docs/adr/1-a.md", record("Carry the timber by airship", "rejected"))
    write("docs/adr/2-b.md", record("Queue the orders in a table", "accepted", "Redis"))
    for number in range(3, 9):
        write(f"docs/adr/{number}-c.md", record("Paint each of the sheds in green", "accepted", "a darker colour"))
    kept = [[entry.id for entry in Scout().brief(budget).entries] for budget in (110, 150)]
    assert kept == [["1"], ["1", "2"]]
    assert Scout().brief(150).text.endswith("6 more left out: `adrscout brief` with a larger --budget lists them.")


@given(st.integers(80, 6000), st.sampled_from([len, lambda text: len(text.encode())]))
def test_the_text_fits_any_budget_and_counts_what_is_missing(sample, budget, measure):
    brief = sample.brief(budget, measure=measure)
    assert measure(brief.text + "\n") <= budget
    assert len(brief.entries) + brief.omitted == len(sample.brief().entries)
    assert bool(re.search(rf"(?m)^{brief.omitted} more left out", brief.text)) == bool(brief.omitted)


def test_a_budget_with_no_room_is_an_error(sample):
    with pytest.raises(AdrscoutError, match="too small"):
        sample.brief(10)


def test_the_brief_follows_an_edit(write):
    write("docs/adr/1-rail.md", record("Haul by rail"))
    assert texts() == ["1 Haul by rail"]
    write("docs/adr/1-rail.md", record("Haul by road"))
    assert texts() == ["1 Haul by road"]


def test_the_command_names_what_it_could_not_read(write, cli):
    write("docs/adr/1-rail.md", record("Haul by rail \x1b[2J"))
    write("docs/adr/2-bad.md", bytes(range(256)))
    result = cli("brief", "--json")
    entry = {"path": "docs/adr/1-rail.md", "id": "1", "text": "1 Haul by rail \ufffd[2J"}
    assert json.loads(result.stdout) == {"entries": [entry], "omitted": 0}
    assert "could not read docs/adr/2-bad.md" in result.stderr
