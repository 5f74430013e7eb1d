import pytest

from adrscout import Scout


def lineage():
    return {each.path[9:]: (each.status, [path[9:] for path in each.superseded_by]) for each in Scout().list().records}


@pytest.mark.parametrize(
    "text",
    [
        "Status: Superseded by [Rail](0002-rail.md)",
        "Status: Superseded by [ADR-2](moved/elsewhere.md)",
        "Status: Superseded [0002](0002-rail.md)",
        "## Status\n\nAccepted\n\nSuperseded by [2. Rail](0002-rail.md)",
        "Status: replaced by 2",
        "Superseded-By: 0002",
        "Superseded by: rail",
        "- 置換先: ADR-0002",
        "状態: ADR-0002 に置き換えられた",
        "> This decision is superseded by ADR 2.",
    ],
)
def test_the_old_record_names_its_successor(write, text):
    write("docs/adr/0001-barge.md", f"# Barge\n\n{text}\n")
    write("docs/adr/0002-rail.md", "# Rail\n\nStatus: accepted\n")
    assert lineage() == {"0001-barge.md": ("superseded", ["0002-rail.md"]), "0002-rail.md": ("accepted", [])}


@pytest.mark.parametrize(
    ("text", "retires"),
    [
        ("---\nstatus: accepted\nsupersedes: [ADR-1]\n---", True),
        ("Status: accepted — supersedes ADR-0001", True),
        ("Status: accepted\n\n## Links\n\n- Supersedes [Barge](0001-barge.md)", True),
        ("状態: 採用（ADR-0001 を supersede）", True),
        ("Status: accepted\n\nThis ADR replaces ADR-1.", True),
        ("Status: proposed\n\nSupersedes: ADR-1", False),
        ("Status: accepted, partly supersedes ADR-1", False),
        ("Status: accepted\n\nAmends ADR-1", False),
        ("Status: accepted\n\nThis supersedes the naming rule in ADR-1.", False),
    ],
)
def test_the_new_record_names_what_it_replaces(write, text, retires):
    write("docs/adr/0001-barge.md", "# Barge\n\nStatus: accepted\n")
    write("docs/adr/0002-rail.md", text + "\n")
    assert lineage()["0001-barge.md"] == (("superseded", ["0002-rail.md"]) if retires else ("accepted", []))
    assert lineage()["0002-rail.md"][0] != "superseded"


def test_cycles_and_missing_targets_are_safe(write):
    for number, successor in [(1, 2), (2, 1), (3, 99)]:
        write(f"docs/adr/{number}-x.md", f"# Barge {number}\n\nStatus: superseded by ADR-{successor}\n")
    assert [paths for _, paths in lineage().values()] == [["2-x.md"], ["1-x.md"], []]
    assert len(Scout().check("barge").findings) == 3


def test_a_rejected_record_stays_rejected_when_a_rival_supersedes_it(write):
    write("docs/adr/1-a.md", "# A\n\nStatus: rejected\n\nSuperseded by: ADR-2\n")
    write("docs/adr/2-b.md", "# B\n\nStatus: accepted\n")
    assert lineage()["1-a.md"] == ("rejected", ["2-b.md"])


def test_a_number_means_the_record_in_the_same_log(write):
    for package in ("one", "two"):
        write(f"packages/{package}/docs/adr/0001-a.md", "# A\n\nStatus: superseded by ADR-2\n")
        write(f"packages/{package}/docs/adr/0002-b.md", "# B\n")
    found = [each.superseded_by for each in Scout().list().records if each.superseded_by]
    assert found == [("packages/one/docs/adr/0002-b.md",), ("packages/two/docs/adr/0002-b.md",)]


def test_only_later_records_cite(write):
    write("docs/adr/0001-a.md", "# Wharf\n\nSee ADR-2.\n")
    write("docs/adr/0002-b.md", "# Barge\n\nStatus: rejected\n")
    write("docs/adr/0003-c.md", "# Dock\n\nUnlike [that](0002-b.md), and RFC 1.\n")
    assert Scout().check("barge").findings[0].cited_by == ["docs/adr/0003-c.md"]


@pytest.mark.parametrize("ending", ["md", "markdown", "mdx", "rst", "adoc", "asciidoc"])
def test_a_bare_file_name_is_a_link_in_any_markup(write, ending):
    write(f"docs/adr/0001-barge.{ending}", "Status: accepted\n")
    write(f"docs/adr/0002-rail.{ending}", f"Status: accepted\n\nThis supersedes 0001-barge.{ending}.\n")
    assert lineage()[f"0001-barge.{ending}"] == ("superseded", [f"0002-rail.{ending}"])
