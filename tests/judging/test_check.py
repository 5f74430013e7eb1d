import pytest
from hypothesis import given
from hypothesis import strategies as st

from adrscout import AdrscoutError, Scout

HAULAGE = """
    # Haulage

    Status: accepted

    ## Decision

    Ship the timber by rail.

    ## Alternatives

    - River barges: the locks freeze in winter.

    ## Out of scope

    - Cargo airships
    """


@pytest.mark.parametrize(
    ("request_", "relation", "number"),
    [
        ("YAMLインデント構文", "conflict", "0012"),
        ("Let's move the task queue to Redis", "conflict", "0008"),
        ("Replace the braces with indentation", "conflict", "0012"),
        ("ツールチェーンを Bun に移行したい", "conflict", "0045"),
        ("Let's collect usage telemetry", "conflict", "0018"),
        ("Replace Kysely with Drizzle", "conflict", "0013"),
        (".tsm の language server を作りたい", "lifted", "0010"),
        ("Let's ship a Kubernetes operator", "related", "0042"),
        ("I want to show which tables a task reads and writes", "related", "0046"),
    ],
)
def test_relations_on_the_sample_log(sample, request_, relation, number):
    report = sample.check(request_)
    assert (report.verdict, report.findings[0].relation, report.findings[0].id[-4:]) == (relation, relation, number)


@pytest.mark.parametrize(
    "request_",
    [
        "Add an FAQ page",
        "Fix the typo in the changelog",
        "Bun には移行せず、pnpm のままでキャッシュを効かせたい",
        "Keep Kysely, no Prisma",
    ],
)
def test_chores_and_requests_that_follow_a_decision_are_no_conflict(sample, request_):
    assert sample.check(request_).verdict != "conflict"


def test_a_finding_quotes_both_sides_even_in_a_log_of_one(write):
    write("docs/adr/0001-haulage.md", HAULAGE)
    finding = Scout().check("Use river barges for the timber").findings[0]
    assert (finding.relation, finding.line, finding.rejected) == ("conflict", 11, "River barges")
    assert (finding.reason, finding.chosen) == ("the locks freeze in winter.", "Ship the timber by rail.")
    assert "barges" in finding.matched
    assert Scout().check("Use cargo airships").verdict == "related"
    assert Scout().check("Ship the timber by rail").verdict != "conflict"


@pytest.mark.parametrize(
    ("successor", "relation"),
    [
        ("# Move the timber to river barges\n\n## Decision\n\nUse river barges.", "lifted"),
        (
            "# Haul by road\n\n## Decision\n\nUse lorries.\n\n## Alternatives\n\n- River barges: still frozen.",
            "conflict",
        ),
        ("# Haul by road\n\n## Decision\n\nUse lorries.", "related"),
    ],
    ids=["adopts", "keeps the ban", "is silent"],
)
def test_only_a_successor_that_adopts_lifts_a_rejection(write, successor, relation):
    write("docs/adr/0001-haulage.md", HAULAGE)
    write("docs/adr/0002-between.md", "# Haulage again\n\nStatus: accepted, supersedes ADR-1\n")
    write("docs/adr/0003-last.md", f"---\nstatus: accepted\nsupersedes: 2\n---\n{successor}\n")
    report = Scout().check("Use river barges")
    old = next(each for each in report.findings if each.id == "0001")
    assert (report.verdict, old.lifted_by) == (relation, "docs/adr/0003-last.md" if relation == "lifted" else None)
    assert old.superseded_by == ["docs/adr/0002-between.md"]
    assert old.chosen != "Ship the timber by rail."


def test_a_clear_conflict_does_not_drag_up_the_records_behind_it(sample):
    report = sample.check("ツールチェーンを Bun に移行したい")
    assert ([each.relation for each in report.findings], report.omitted) == (["conflict", *["weak"] * 4], 0)


def test_terms_find_what_the_request_only_hints_at(sample):
    assert sample.check("Swap the engine under it", terms=["Bun"]).findings[0].id.endswith("0045")


def test_a_document_is_checked_by_section_but_not_for_what_it_rejects(sample):
    sections = "# Plan\n\n## Tooling\n\nMove the toolchain to Bun.\n\n## {}\n\nYAMLインデント構文に移行したい\n"

    def conflicts(heading):
        found = sample.check_document(sections.format(heading)).findings
        return {each.id[-4:]: each.section for each in found if each.relation == "conflict"}

    assert conflicts("Files") == {"0045": "Tooling", "0012": "Files"}
    assert conflicts("Rejected alternatives") == {"0045": "Tooling"}


def test_a_proposal_is_found_at_the_end_of_a_long_request(sample):
    filler = "".join(f"The walrus ate {number} pears on the veranda. " for number in range(900))
    assert sample.check(filler + "\n\nMove the toolchain to Bun.").verdict == "conflict"


@given(
    st.text(min_size=1) | st.sampled_from(["'); DROP TABLE records; --", "{} %s \\", "\ud800 Bun", "Bun YAML 構文"]),
    st.integers(1, 6),
)
def test_any_text_gives_a_well_formed_report(sample, text, limit):
    if not text.strip():
        with pytest.raises(AdrscoutError, match="empty"):
            sample.check(text)
        return
    report, whole = sample.check(text, [text[:50]], limit), sample.check(text, [text[:50]], 20)
    assert (report.verdict, report.searched) == (whole.verdict, 46)
    assert report.findings == sorted(report.findings, key=lambda each: (-each.score, each.path))
    assert len({each.path for each in report.findings}) == len(report.findings) <= limit
    assert all(0 <= each.score <= 1 for each in report.findings)
    strong = [sum(each.relation != "weak" for each in one.findings) + one.omitted for one in (report, whole)]
    assert strong[0] == strong[1]


@pytest.mark.parametrize(
    ("title", "decision"),
    [("Drop Kafka", "We remove Kafka and use Postgres."), ("Messaging", "We replace Kafka with Postgres.")],
)
def test_removing_what_the_decision_removed_follows_it(write, title, decision):
    write("docs/adr/0001-x.md", f"# {title}\n\nStatus: accepted\n\n## Decision\n\n{decision}\n")
    assert Scout().check("Let's replace Kafka with Postgres").verdict != "conflict"


def test_removing_what_every_option_removed_follows_the_decision(write):
    options = "## Decision\n\nWe use Postgres.\n\n## Rejected alternatives\n\n- Replace Kafka with Pulsar\n"
    write("docs/adr/0001-x.md", f"# Drop Kafka\n\nStatus: accepted\n\n{options}")
    assert Scout().check("Remove Kafka").verdict != "conflict"
    assert Scout().check("Replace Kafka with Pulsar").verdict == "conflict"


def test_a_rejected_record_with_a_negative_title_rejects_its_subject(write):
    write("docs/adr/0001-x.md", "# Pulsar は採用しない\n\nStatus: rejected\n")
    assert Scout().check("Use Pulsar").verdict == "conflict"
    assert Scout().check("Do not use Pulsar").verdict != "conflict"


def test_bringing_back_what_the_decision_removed_undoes_it(write):
    write("docs/adr/0001-x.md", "# Drop Kafka\n\nStatus: accepted\n\n## Decision\n\nWe use Postgres instead.\n")
    assert Scout().check("Let's use Kafka").verdict == "conflict"


def test_a_title_that_says_no_is_quoted_as_its_rejection(write):
    decision = "We will not send pilotless aircraft over the yard."
    write("docs/adr/0001-x.md", f"# We do not fly survey drones\n\nStatus: accepted\n\n## Decision\n\n{decision}\n")
    finding = Scout().check("Fly survey drones").findings[0]
    assert (finding.relation, finding.rejected) == ("conflict", "send pilotless aircraft over the yard")
