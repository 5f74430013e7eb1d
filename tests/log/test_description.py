import json

import pytest

from adrscout import Scout


@pytest.fixture
def chain(write):
    write("docs/adr/1-mules.md", "# Mules\n\nStatus: Superseded by ADR-2\n\n## Decision\n\nWe use mules.\n")
    write("docs/adr/2-carts.md", "# Carts\n\nStatus: Accepted\n\n## Decision\n\nWe use carts.\n")
    write("docs/adr/3-rail.md", "# Rail\n\nStatus: Accepted. Supersedes ADR-2.\n\n## Decision\n\nWe use rail.\n")
    write("docs/adr/3-rail.ja.md", "# 鉄道\n\n状態: 採用\n\n## 決定\n\n鉄道を使うことにする。\n")
    write("docs/adr/4-gauge.md", "---\nstatus: accepted\namends: 3\n---\n# Gauge\n\n## Decision\n\nWe widen it.\n")
    return Scout()


def kin(scout, reference):
    return [(each.of, each.relation, each.id) for each in scout.describe(reference).lineage]


def test_the_lineage_runs_down_to_what_stands_with_its_partial_changes(chain):
    assert kin(chain, "1") == [
        ("1", "superseded_by", "2"),
        ("2", "superseded_by", "3"),
        ("3", "amended_by", "4"),
        ("1", "stands", "3"),
    ]
    assert chain.show("1", digest=True).splitlines()[-3:] == [
        "  successor docs/adr/2-carts.md:1  ADR-2 Carts (superseded)",
        "  successor docs/adr/3-rail.md:1  ADR-3 Rail (accepted), after 2  [stands today]",
        "  amendment docs/adr/4-gauge.md:1  ADR-4 Gauge (accepted), to 3",
    ]


def test_a_standing_record_names_what_it_replaced_and_its_twin(chain):
    assert kin(chain, "3") == [("3", "supersedes", "2"), ("3", "amended_by", "4"), ("3", "twin", "3")]
    assert chain.show("3").startswith(chain.describe("3").text + "\n\n")
    assert chain.show("3").endswith("  twin      docs/adr/3-rail.ja.md (ja)")
    assert chain.show("docs/adr/3-rail.ja.md").endswith("  twin      docs/adr/3-rail.md (en)")


def test_a_decision_that_was_split_has_several_heirs(chain, write):
    write("docs/adr/5-barges.md", "# Barges\n\nStatus: Accepted. Supersedes ADR-2.\n")
    assert [id_ for _, relation, id_ in kin(chain, "1") if relation == "stands"] == ["3", "5"]


def test_records_that_supersede_each_other_leave_nothing_standing(write):
    write("docs/adr/1-a.md", "# A\n\nStatus: Superseded by ADR-2\n")
    write("docs/adr/2-b.md", "# B\n\nStatus: Superseded by ADR-1\n")
    assert {relation for _, relation, _ in kin(Scout(), "1")} == {"supersedes", "superseded_by"}


def test_a_digest_does_not_pass_off_a_lifted_rejection_as_standing(sample):
    assert sample.show("10", digest=True).splitlines()[1].startswith("  lifted ")


def test_a_rejections_id_leads_to_its_record(sample):
    assert {sample.record(each.id).id for each in sample.record("8").rejections} == {"0008"}


PUMPS = """\
# Pumps

Status: Accepted. Supersedes ADR-1 and ADR-99.

## Considered Options

* Steam
* Wind

## Decision Outcome

Chosen option: "Steam", because it works in a calm.
"""


def test_the_explanation_quotes_each_line_that_was_taken_for_something(chain, write, cli):
    write("docs/adr/6-pumps.md", PUMPS)
    explanation = chain.describe("6").explanation
    assert [(each.line, each.taken_as) for each in explanation] == [
        *[(3, "status"), (3, "edge"), (3, "edge")],
        *[(7, "winner"), (8, "rejection"), (12, "decision")],
    ]
    assert all(each.text == PUMPS.split("\n")[each.line - 1] for each in explanation)
    assert explanation[1].value == "supersedes docs/adr/1-mules.md"
    assert "names no record" in explanation[2].value
    assert "    8 | * Wind\n        rejection Wind (option, stands)\n" in cli("show", "6", "--explain").stdout
    assert json.loads(cli("show", "6", "--explain", "--json").stdout) == chain.describe("6").to_dict(explain=True)


def test_the_explanation_says_when_the_log_overrules_a_stated_status(chain):
    assert chain.describe("2").explanation[0].value == "accepted (from the body; the record counts as superseded)"
