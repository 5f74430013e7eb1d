import pytest

from adrscout.reading.reader import read_records

DECIDED = "\n\nStatus: accepted\n\n## Decision\n\nWe dredge in May.\n"


def titles(text, name="DECISIONS.md"):
    return [reading.record.title for reading in read_records(text, name)]


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("ADR-000-index.md", "# Our records\n\n- [Dredging](ADR-001-dredging.md)\n", "an index"),
        ("00-table-of-contents.md", "# Contents\n\nStatus: draft\n", "an index"),
        ("000-decision-register.md", "# Decisions\n\n- ADR-1\n", "an index"),
        ("blank.md", "# NUMBER. TITLE" + DECIDED, "a template"),
        ("ADR-000-索引.md", "# 索引\n", "an index"),
        ("PORT-ADR-0000-template.md", "# Name it" + DECIDED, "a template"),
        ("0000-vorlage.md", "# Name" + DECIDED, "a template"),
        ("0000-gabarit.md", "# Name" + DECIDED, "a template"),
        ("neu.md", "# [Kurzer Titel]" + DECIDED, "a template"),
        ("000-lista-de-decisiones.md", "# Todas\n", "an index"),
        ("0000-start-here.md", "# Our records\n\n- [Dredging](0001-dredging.md)\n", "an index"),
        ("copy-me.md", "# Title of the record" + DECIDED, "a template"),
        ("plain.md", "# ADR {n}: {subject}" + DECIDED, "a template"),
        ("plain.md", "# %ID%. %SUBJECT%" + DECIDED, "a template"),
        ("0000-full-harbour-index.md", "# Harbour\n\nStatus: active\n", "an index"),
        ("nygard.md", "# {{ name }}" + DECIDED, "a template"),
        ("nygard.md", "# ADR-NNN: What was decided" + DECIDED, "a template"),
    ],
)
def test_indexes_and_templates_are_no_records(name, text, why):
    assert read_records(text, name) == why


@pytest.mark.parametrize("name", ["0004-templates.md", "0004-index.md", "0004-use-a-template-engine.md"])
def test_a_record_about_templates_or_indexes_is_one(name):
    assert titles("# Dredging" + DECIDED, name) == ["Dredging"]


def test_a_loosely_written_entry_is_not_lost():
    entries = ["## 1. Dredging\n\nDecision: in May.", "## 2. Buoys\n\nThey are red.", "## 3. Tolls\n\nDecision: none."]
    assert titles("\n\n".join(["# Decisions", "## How to write one\n\nBe brief.", *entries])) == [
        "Dredging",
        "Buoys",
        "Tolls",
    ]


@pytest.mark.parametrize("holder", ["Alternatives", "What else we saw"])
def test_options_with_a_decision_each_do_not_split_their_record(holder):
    options = "### 1. Ferry\n\nDecision: Rejected.\n\n### 2. Tunnel\n\nDecision: Rejected.\n"
    assert titles(f"# Bridge\n\nStatus: accepted\n\n## {holder}\n\n{options}", "bridge.md") == ["Bridge"]


def test_a_project_prefix_is_part_of_the_id(read):
    record = read("# PORT-ADR-0004: Dredging\n", "PORT-ADR-0004-dredging.md")
    assert (record.id, record.title) == ("PORT-ADR-0004", "Dredging")


def test_a_status_is_enough_to_make_an_entry():
    assert titles("# Log\n\n## Buoys\n\nStatus: accepted\n\n## Tolls\n\nStatus: rejected\n") == ["Buoys", "Tolls"]


def test_the_phases_of_one_record_do_not_split_it():
    phases = "## Piers\n\nStatus: done\n\n## Deck\n\nStatus: pending\n"
    assert titles(f"# Bridge\n\nStatus: accepted\n\n{phases}", "bridge.md") == ["Bridge"]


@pytest.mark.parametrize("name", ["rejected-ideas.md", "REJECTED.md"])
def test_each_heading_in_a_file_of_rejections_is_an_entry(name):
    text = "# Not for us\n\nRead this first.\n\n## Ferry\n\nToo slow.\n\n## Tunnel\n\nToo dear.\n"
    assert titles(text, name) == ["Ferry", "Tunnel"]


def test_a_title_of_words_that_several_languages_share_is_read():
    title = "de " * 40 + "Vries"
    assert len(titles(f"# {title}{DECIDED}", "0001-x.md")) == 1


def test_a_numbered_record_may_have_kept_the_title_of_its_template():
    assert len(titles("# Title of the record" + DECIDED, "0004-dredging.md")) == 1
