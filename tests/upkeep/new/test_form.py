"""A new record takes the form of the log's template or its latest records."""

import textwrap
import time

import pytest

from adrscout import Scout, lint, new

TODAY = time.strftime("%Y-%m-%d")
MEMO = {"options": {"Redis": "one more service"}, "chosen": "PostgreSQL", "reason": "one store is enough"}

NYGARD = """
    # {n}. Topic {n}

    Date: 2020-01-0{n}

    ## Status

    Approved

    ## Context

    Something hurts.

    ## Decision

    We do thing {n}.

    ## Consequences

    It hurts less.
"""
MADR = """
    ---
    parent: Decisions
    nav_order: {n}
    status: "accepted"
    deciders: the platform team
    ---
    # Topic {n}

    ## Considered Options

    * Tea
    * Coffee

    ## Decision Outcome

    Chosen option: "Tea", because it is cheap.

    ## Pros and Cons of the Options

    ### Coffee

    * Bad, because it is dear.
"""
HEADER = """
    RFC: {n}
    Title: Topic {n}
    Status: Accepted
    Created: 0{n}-Feb-2020

    Decision
    ========

    We do thing {n}.

    Rejected Ideas
    ==============

    * Waiting: it is slow.
"""
COLUMNS = """
    = ADR-00{n}: Topic {n}

    Status: Accepted

    == Decision

    We do thing {n}.
"""
JAPANESE = """
    # ADR-00{n}: 話題 {n}

    | 項目 | 内容 |
    |---|---|
    | 状態 | ✅ 承認済み |
    | 日付 | 2020/01/0{n} |

    ## 決定

    案を進める。

    ## 理由

    安い。

    ## 見送った案

    ### 待つ

    遅い。
"""
FORMS = {
    "adr-tools": (
        "000{n}-topic.md",
        NYGARD,
        f"""
        # 4. Job queue

        Date: {TODAY}

        ## Status

        Approved

        ## Context

        ## Decision

        PostgreSQL

        Reason: one store is enough

        ## Rejected alternatives

        - **Redis**: one more service

        ## Consequences
        """,
    ),
    "MADR": (
        "000{n}-topic.md",
        MADR,
        """
        ---
        parent: Decisions
        nav_order: 4
        status: "accepted"
        deciders:
        ---
        # Job queue

        ## Considered Options

        * PostgreSQL
        * Redis

        ## Decision Outcome

        Chosen option: "PostgreSQL", because one store is enough

        ## Pros and Cons of the Options

        ### Redis

        * Bad, because one more service
        """,
    ),
    "reStructuredText": (
        "rfc-000{n}.rst",
        HEADER,
        f"""
        RFC: 4
        Title: Job queue
        Status: Accepted
        Created: {time.strftime("%d-%b-%Y")}

        Decision
        ========

        PostgreSQL

        Reason: one store is enough

        Rejected Ideas
        ==============

        * **Redis**: one more service
        """,
    ),
    "AsciiDoc": (
        "{n}/index.adoc",
        COLUMNS,
        """
        = ADR-004: Job queue

        Status: Accepted

        == Decision

        PostgreSQL

        Reason: one store is enough

        == Rejected alternatives

        - **Redis**: one more service
        """,
    ),
    "Japanese": (
        "00{n}-topic.md",
        JAPANESE,
        f"""
        # ADR-004: Job queue

        | 項目 | 内容 |
        |---|---|
        | 状態 | ✅ 承認済み |
        | 日付 | {TODAY.replace("-", "/")} |

        ## 決定

        PostgreSQL

        ## 理由

        one store is enough

        ## 見送った案

        ### Redis

        one more service
        """,
    ),
}


@pytest.fixture
def log_of(write):
    def make(name, text):
        return [write(f"docs/adr/{name.format(n=n)}", text.format(n=n)) for n in (1, 2, 3)]

    return make


def assert_reads_back(made):
    record = Scout().record(made.path)
    assert (record.title, record.status) == ("Job queue", "accepted")
    assert record.decision.startswith("PostgreSQL") and record.reason.startswith("one store is enough")
    assert [(each.name, each.reason) for each in record.rejections] == [("Redis", "one more service")]
    assert lint().problems == []


@pytest.mark.parametrize(("name", "text", "expected"), FORMS.values(), ids=FORMS)
def test_the_latest_records_set_the_form(log_of, repo, name, text, expected):
    log_of(name, text)
    made = new("Job queue", **MEMO)
    assert made.path == "docs/adr/" + name.format(n=4).replace("topic", "job-queue")
    assert (repo / made.path).read_text("utf-8") == made.text == textwrap.dedent(expected).lstrip("\n")
    assert_reads_back(made)


@pytest.mark.parametrize(("name", "text", "_"), FORMS.values(), ids=FORMS)
def test_both_ends_of_each_link_are_written_in_any_form(log_of, commit, staged, name, text, _):
    paths = log_of(name, text)
    commit()
    made = new("Job queue", supersedes=["1", "2"], amends=["3"], **MEMO)
    first, second, third = map(Scout().record, paths)
    assert {(each.status, each.superseded_by) for each in (first, second)} == {("superseded", (made.path,))}
    assert (third.status, third.amended_by) == ("accepted", (made.path,))
    assert made.updated == [first.path, second.path, third.path]
    assert_reads_back(made)
    assert staged("Queue\n\nReason: superseded").ok


TEMPLATE = """
    # ADR-NNNN: Title

    <!-- Copy this file.
    Status: never -->
    - **Status:** proposed | accepted | rejected
    - **Owner:** your name
    - **Date:** YYYY-MM-DD

    ## Problem

    What hurts?

    ## Decision

    ## Alternatives

    ### {name of an option}

    ## Rollout
"""


def test_a_template_alone_sets_the_form(write):
    write("docs/adr/template.md", TEMPLATE)
    made = new("Job queue", context="Jobs get lost.", **MEMO)
    assert [line for line in made.text.splitlines() if line] == [
        *("# ADR-0001: Job queue", "- **Status:** accepted", "- **Owner:**", f"- **Date:** {TODAY}"),
        *("## Problem", "Jobs get lost.", "## Decision", "PostgreSQL", "Reason: one store is enough"),
        *("## Alternatives", "### Redis", "one more service", "## Rollout"),
    ]
    assert made.notes == ["left to fill in: Owner, Rollout"]
    assert_reads_back(made)


@pytest.mark.parametrize(
    ("placeholder", "expected"),
    [
        ("Title", "Job queue"),
        ("{{heading}}", "Job queue"),
        ("NUMBER. TITLE", "0001. Job queue"),
        ("ADR-000: [Title]", "ADR-001: Job queue"),
        ("ADR-NNNN: タイトル / Title", "ADR-0001: Job queue"),
    ],
)
def test_a_templates_title_is_replaced(write, placeholder, expected):
    write("docs/adr/template.md", TEMPLATE.replace("ADR-NNNN: Title", placeholder))
    assert new("Job queue", **MEMO).text.startswith(f"# {expected}\n\n- **Status:** accepted\n")


def test_the_sample_log(small_log, sample_log, write):
    write("docs/adr/template.md", (sample_log / "template.md").read_bytes())
    made = new("Job queue", **MEMO)
    assert made.text.startswith("# ADR-0023: Job queue\n")
    assert "## 却下した案 / Rejected alternatives\n\n- **Redis**: one more service" in made.text


def test_a_template_outranks_records_that_do_not_follow_it(write, log_of):
    log_of("000{n}-topic.md", NYGARD)
    write("docs/adr/template.md", TEMPLATE)
    headings = [line for line in new("Job queue", **MEMO).text.splitlines() if line.startswith("#")]
    assert headings == [
        "# ADR-0004: Job queue",
        "## Problem",
        "## Decision",
        "## Alternatives",
        "### Redis",
        "## Rollout",
    ]


@pytest.mark.parametrize("title", ["Queue: jobs # later", "true", "2024", "'Jobs'", 'Say "no" [now]'])
def test_a_title_stays_text_in_front_matter(log_of, title):
    log_of("{n}-topic.md", "---\ntitle: Topic {n}\nstatus: accepted\n---\n\n## Decision\n\nWe do it.\n")
    assert Scout().record(new(title, reason="one store is enough").path).title == title


@pytest.mark.parametrize(
    ("status", "word", "context", "decision", "reason"),
    [
        ("Status", "Akzeptiert", "Kontext", "Entscheidung", "Begründung"),
        ("Statut", "Accepté", "Contexte", "Décision", "Justification"),
        ("Estado", "Aceptado", "Contexto", "Decisión", "Justificación"),
        ("Status", "Aceito", "Contexto", "Decisão", "Justificativa"),
        ("状态", "已接受", "背景", "决策", "理由"),
    ],
)
def test_labels_are_in_the_logs_language(log_of, status, word, context, decision, reason):
    [old, *_] = log_of("000{n}-topic.md", f"# {{n}}. X\n\n{status}: {word}\n\n## {context}\n\n## {decision}\n\nX.\n")
    made = new("Job queue", supersedes=["1"], amends=["2"], **MEMO)
    assert f"{reason}: one store is enough" in made.text
    assert "Rejected" not in made.text
    assert Scout().record(old).status == "superseded"
    assert_reads_back(made)
    turned_down = new("Kafka", rejected=True, chosen="PostgreSQL", reason="too heavy", revisit_when=["1 TB"])
    read = Scout().record(turned_down.path)
    assert (read.status, read.decision, read.revisit_when) == ("rejected", "PostgreSQL", ("1 TB",))
    assert read.reason.startswith("too heavy")


def test_a_file_with_its_newest_entry_first(write, repo):
    entry = "### {n} — Topic {n}\nStatus: accepted\nContext: it hurts.\nDecision: we do it.\n"
    before = "# Decisions\n\n" + "\n---\n\n".join(entry.format(n=n) for n in (3, 2, 1))
    write("docs/DECISIONS.md", before)
    made = new("Job queue", **MEMO)
    assert made.text.startswith("### 4 — Job queue\nStatus: accepted\n")
    assert (repo / made.path).read_text("utf-8") == before.replace("### 3", f"{made.text}\n### 3")
    assert [each.id for each in Scout().list().records] == ["4", "3", "2", "1"]


def test_a_twin_is_named_in_the_memos_language_and_the_other_is_asked_for(log_of):
    log_of("00{n}-topic.md", NYGARD)
    log_of("00{n}-topic.ja.md", JAPANESE)
    made = new("ジョブキュー", reason="一つで足りる", slug="queue")
    assert (made.path, "## 決定" in made.text) == ("docs/adr/004-queue.ja.md", True)
    assert "most records have a translation; write docs/adr/004-queue.md too" in made.notes


def test_lang_overrides_the_logs_form(log_of):
    log_of("000{n}-topic.md", NYGARD)
    assert "- ステータス: 採用" in new("Job queue", lang="ja", **MEMO).text


def test_a_range_of_numbers_that_is_kept_apart_is_not_continued(write):
    for number, year in {1: 2020, 8000: 2021, 2: 2022, 3: 2023}.items():
        write(f"docs/adr/{number:04}-topic.md", f"# Topic\n\nStatus: Accepted\n\nDate: {year}-01-02\n")
    assert new("Job queue", **MEMO).path == "docs/adr/0004-job-queue.md"


@pytest.mark.parametrize("ending", ["adoc", "rst"])
def test_records_with_no_sections_get_a_memo_in_their_markup(log_of, ending):
    log_of(f"{{n}}-topic.{ending}", "---\ntitle: Topic {n}\nstatus: accepted\n---\nSee the wiki.\n")
    assert_reads_back(new("Job queue", **MEMO))


def test_a_decision_does_not_go_into_a_file_of_rejections(write):
    write("REJECTED_DESIGNS.md", "# Rejected designs\n\n## Polling\n\nToo slow.\n\n## Cron\n\nToo coarse.\n")
    assert new("Job queue", **MEMO).path == "docs/adr/0001-job-queue.md"


def test_the_models_banner_is_not_copied(write):
    write("docs/adr/1-a.md", "# Old\n\nStatus: Accepted\n\n> **Deprecated.** It is gone.\n\n## Decision\n\nWe poll.\n")
    assert "Deprecated" not in new("Job queue", **MEMO).text


def test_a_lone_record_gets_its_successor_beside_it(write):
    write("docs/ADR-3.md", NYGARD.format(n=3))
    assert new("Job queue", **MEMO).path == "docs/ADR-4.md"
