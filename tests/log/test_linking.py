"""Edges and standing, worked out from records alone, with no index."""

import pytest

from adrscout.log.linking.entry import Entry, entry_of
from adrscout.log.linking.graph import link
from adrscout.model import Link
from adrscout.reading.reader import read_records


def record(title, decision, header="", rejected="", status="Accepted"):
    text = f"# {title}\n\nStatus: {status}\n\n{header}\n\n## Decision\n\n{decision}\n"
    return text + (f"\n## Rejected alternatives\n\n{rejected}\n" if rejected else "")


def linked(*texts):
    """Link records that are numbered from 1."""
    readings = {number: read_records(text, f"adr/{number:04}-x.md")[0] for number, text in enumerate(texts, 1)}
    return link({number: entry_of(reading) for number, reading in readings.items()})


def changes(ties):
    return [(edge.kind, edge.source) for edge in ties.edges if edge.kind != "cites"]


HAULAGE = record(
    "Haulage", "Grain goes by lorry.", rejected="- Barges: the locks close in winter.\n- Airships: costly."
)
STANDS, LIFTED, RETIRED = ("stands", []), ("lifted", [2]), ("retired", [2])


@pytest.mark.parametrize(
    ("later", "fates"),
    [
        (record("Barges", "Grain goes by barge.", "Supersedes: ADR-1"), [LIFTED, RETIRED]),
        (record("Rail", "Grain goes by rail.", "Supersedes: ADR-1"), [RETIRED, RETIRED]),
        (record("Summer haulage", "In summer, grain goes by barge.", "Amends: ADR-1"), [LIFTED, STANDS]),
        (record("Rivers", "The river is open.", "Reopens: ADR-1, which rejected barges"), [LIFTED, STANDS]),
        (record("Rivers", "The river is open.", "Amends: ADR-1, with one more fault of barges"), [STANDS, STANDS]),
        (record("Barges for grain", "We hire two.", "See ADR-1."), [LIFTED, STANDS]),
        (record("Tolls", "Barges pay tolls.", "See ADR-1."), [STANDS, STANDS]),
        (record("Barges for grain", "We hire two."), [STANDS, STANDS]),
        (record("Barges", "Grain goes by barge.", "Supersedes: ADR-1", status="Proposed"), [STANDS, STANDS]),
        (record("Barges", "Grain goes by barge.", "Supersedes: ADR-1", status="Withdrawn"), [STANDS, STANDS]),
        (record("Rail instead of barges", "Grain goes by rail.", "Amends: ADR-1"), [STANDS, STANDS]),
        (record("Revert the barge trial", "The barges are withdrawn.", "Supersedes: ADR-1"), [STANDS, RETIRED]),
        (record("Removal of barges", "Barges cost too much.", "Amends: ADR-1"), [STANDS, STANDS]),
        (record("Stop the barge trial", "Grain goes by lorry.", "Supersedes: ADR-1"), [STANDS, RETIRED]),
        (record("Rail", "Grain goes by rail.", "Supersedes: ADR-1", "- Barges: still slow."), [RETIRED, RETIRED]),
    ],
)
def test_a_later_record_lifts_only_what_it_adopts(later, fates):
    assert linked(HAULAGE, later)[1].fates == fates


def test_a_rejection_is_lifted_across_languages():
    old = record("Pages", "Pages are built afresh.", rejected="- A cache: it goes stale.")
    new = record("キャッシュを導入する", "キャッシュを置く。", "改訂対象: ADR-1")
    assert linked(old, new)[1].fates == [LIFTED]


def test_adopting_a_thing_does_not_lift_the_rejection_of_doing_without_it():
    old = record("Loads", "Loads are checked.", rejected="- Without a weighbridge: unsafe.")
    assert linked(old, record("Weighbridge", "We buy a weighbridge.", "Amends: ADR-1"))[1].fates == [STANDS]


def test_a_hyphenated_name_must_be_adopted_whole():
    old = record("Tools", "We write notes by hand.", rejected="- haul-please: one more tool.")
    assert linked(old, record("Haul at night", "We haul at night.", "See ADR-1."))[1].fates == [STANDS]


def test_only_the_end_of_a_chain_counts():
    barges = record("Barges", "Grain goes by barge.", "Supersedes: ADR-1")
    ties = linked(HAULAGE, barges, record("Airships", "Grain goes by airship.", "Supersedes: ADR-2"))[1]
    assert (ties.heir, ties.fates) == (3, [("retired", [3]), ("lifted", [3])])


def test_a_deprecated_ban_is_retired():
    assert linked(HAULAGE.replace("Accepted", "Deprecated"))[1].fates == [("retired", [])] * 2


@pytest.mark.parametrize(
    ("old", "new", "status", "kind"),
    [
        ("Accepted", "Supersedes (in part): ADR-1", "accepted", "amends"),
        ("Partly superseded by ADR-2", "Supersedes: ADR-1", "accepted", "amends"),
        ("Superseded", "Partly supersedes ADR-1.", "superseded", "supersedes"),
        ("Superseded by ADR-2", "Amends: ADR-1", "superseded", "supersedes"),
    ],
)
def test_the_older_record_knows_whether_it_is_in_force(old, new, status, kind):
    ties = linked(record("Lorries", "By lorry.", status=old), record("Rail", "By rail.", new))[1]
    assert (ties.status, changes(ties)) == (status, [(kind, 2)])


def bare_entry(number, folder, links):
    path = f"{folder}/{number}.md"
    return Entry(path, 1, str(number), None, "accepted", path, [f"id:{number}"], links, "", "", "", ["barge"], {})


def supersedes(number):
    return Link("supersedes", str(number), (f"id:{number}",), 1)


def test_a_long_chain_has_one_heir():
    ties = link({number: bare_entry(number, "adr", [supersedes(number - 1)]) for number in range(3000)})
    assert {each.heir for each in ties.values()} == {2999, None}


def test_a_number_means_the_nearest_of_many():
    entries = {
        10 * package + number: bare_entry(number, f"p{package}/adr", [supersedes(1)] if number == 2 else [])
        for package in range(50)
        for number in (1, 2)
    }
    assert all(link(entries)[number].heir == number + 1 for number in (1, 251, 491))


def test_of_two_series_in_one_log_the_named_one_is_superseded():
    texts = {
        "adr/SEA-0001-x.md": record("Sail", "We sail.", status="Superseded by SEA-0002"),
        "adr/SEA-0002-x.md": record("Steam", "We steam."),
        "adr/LAND-0002-x.md": record("Rail", "We go by rail."),
    }
    ties = link({number: entry_of(read_records(texts[path], path)[0]) for number, path in enumerate(texts, 1)})
    assert changes(ties[1]) == [("supersedes", 2)]


def test_a_ticket_is_not_the_record_of_the_same_number():
    assert changes(linked(HAULAGE, record("Rail", "We go by rail.", "Supersedes: PORT-1"))[1]) == []
