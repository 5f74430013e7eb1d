"""One small log, and the many ways of asking about it."""

import pytest

from adrscout import Scout

DECISIONS = {
    "0001-haulage": ("Timber haulage", "Railmaster", "Bargeline"),
    "0002-ledger": ("Ledger", "Tallybook", "Countwell with Abacus"),
    "0003-maps": ("Forest maps", "Mapwright", "Chartly"),
}


@pytest.fixture
def scout(write):
    for name, (title, winner, loser) in DECISIONS.items():
        decision = (
            f"## Decision\n\nWe will use {winner}.\n\n## Rejected alternatives\n\n- {loser}: it costs too much.\n"
        )
        write(f"docs/adr/{name}.md", f"# {title}\n\nStatus: accepted\n\n{decision}")
    return Scout()


@pytest.mark.parametrize(
    "request_",
    [
        "Bargeline", "Add Bargeline", "Can we try Bargeline?", "Why not use Bargeline?", "Let's adopt bargeline",
        "Use Bargeline for the northern sawmill", "Add Bargeline to the sawmill service",
        "We're switching to Bargeline",
        "Update the haulage to Bargeline", "Fix the delays by moving to Bargeline", "feat: ship with Bargeline",
        "chore: migrate from Railmaster to Bargeline", "Replaced Railmaster with Truckly", "Dropping Railmaster",
        "Swapping Railmaster for Truckly", "Railmaster をやめて truckly にする",
        "We migrated away from Railmaster", "Railmaster should be removed", "Move the ledger to Countwell",
        "Trains are always late. Install Bargeline.", "I know that Bargeline was rejected, but I want Bargeline anyway",
        "Bargeline を導入したい", "Railmaster をやめたい", "Bargeline を使いませんか？",
        "Railmaster を Truckly に置き換えた",
    ],
)  # fmt: skip
def test_these_conflict(scout, request_):
    assert scout.check(request_).verdict == "conflict"


@pytest.mark.parametrize(
    "request_",
    [
        "Use Railmaster", "Do not replace Railmaster", "Don't use Bargeline", "Keep Railmaster, not Bargeline",
        "Remove what is left of Bargeline", "Removed the Bargeline adapter", "Replace Bargeline with Railmaster",
        "Make sure that nobody adds Bargeline",
        "Uninstall Bargeline", "Upgrade Railmaster to 2.1", "Why was Bargeline turned down?", "What is Bargeline?",
        "Did we ever consider Bargeline?", "Compare Bargeline and Railmaster", "Bargeline was rejected last year.",
        "The Bargeline importer crashes on empty files", "Fix the Bargeline link", "docs: say why we avoid Bargeline",
        "Document why we don't use Bargeline", "Add a note on Bargeline to the README", "Railmaster drops connections",
        "Remove the unused Railmaster import", "Disable Railmaster logging in tests",
        "My last team used Bargeline. Add a timetable page.", "なぜ Bargeline を採用しなかったの？",
        "Bargeline は使わないで", "Railmaster はやめないで", "Bargeline の残骸を削除して", "Bargeline について教えて",
    ],
)  # fmt: skip
def test_these_do_not(scout, request_):
    assert scout.check(request_).verdict != "conflict"


def test_terms_find_a_record_and_wish_for_nothing(scout):
    report = scout.check("Add a column to the ledger", ["Countwell", "Abacus", "Tallybook"])
    assert report.findings[0].id == "0002"
    assert report.verdict != "conflict"
    assert scout.check("Use Countwell", ["ledger", "Tallybook"]).verdict == "conflict"


def test_a_retired_ban_is_no_conflict(write):
    write("docs/adr/0001-x.md", "# No Bargeline\n\nStatus: deprecated\n\n## Decision\n\nWe will not use Bargeline.\n")
    assert Scout().check("Use Bargeline").verdict == "related"


def test_tags_are_searched(write):
    write("docs/adr/0001-x.md", "---\ntags: [driftwood]\n---\n# Giving up\n\nStatus: accepted\n")
    assert Scout().check("driftwood").findings[0].id == "0001"


@pytest.mark.parametrize(
    ("request_", "path"), [("Use Bargeline", "0001-x.md"), ("Bargeline を使いたい", "0001-x.ja.md")]
)
def test_the_twin_is_in_the_language_of_the_request(write, request_, path):
    write(
        "docs/adr/0001-x.md", "# Haulage\n\nStatus: accepted\n\n## Rejected alternatives\n\n- Bargeline: it is slow.\n"
    )
    write("docs/adr/0001-x.ja.md", "# 運搬\n\n状態: 採用\n\n## 却下した案\n\n- Bargeline: とても遅いので困る。\n")
    (finding,) = Scout().check(request_).findings
    assert (finding.path, finding.relation, finding.line) == (f"docs/adr/{path}", "conflict", 7)


RESTATING = """
# The new sawmill

## Background

Haulage runs on Railmaster. Bargeline came up at the time, and Chartly is popular elsewhere.

## Design

We will use Railmaster for the timber. We decided against Bargeline, with or without its winter plan.
The ledger stays in Tallybook; we will not use Countwell.

## Options considered

- Chartly
- Mapwright

## {heading}

{text}
"""


@pytest.mark.parametrize(
    ("heading", "text", "conflicts"),
    [
        ("Maps", "Mapwright draws the maps.", []),
        ("Maps", "We will draw the forest maps with Chartly.", ["0003"]),
        ("Deferred deliveries", "Move the haulage to Bargeline.", ["0001"]),
        ("Rejected loads", "Move the haulage to Bargeline.", ["0001"]),
        ("Deferred", "Move the haulage to Bargeline.", []),
        ("Deferred ideas", "Move the haulage to Bargeline.", []),
        ("Non-goals", "Move the haulage to Bargeline.", []),
    ],
)
def test_a_document_conflicts_only_by_what_it_proposes(scout, heading, text, conflicts):
    report = scout.check_document(RESTATING.format(heading=heading, text=text))
    assert [each.id for each in report.findings if each.relation == "conflict"] == conflicts


def test_a_document_that_only_rejects_is_no_conflict(scout):
    report = scout.check_document("## Rejected alternatives\n\n- Bargeline\n")
    assert report.findings[0].id == "0001"
    assert report.verdict != "conflict"
