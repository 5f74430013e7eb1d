"""One small record in each convention and markup."""

from adrscout import Scout


def rows(record):
    return [(option.name, option.outcome, option.line) for option in record.options]


def test_nygard(read):
    record = read(
        """
        # 7. Store invoices as PDF/A

        Date: 2024-03-05

        ## Status

        Accepted

        ## Decision

        We will store invoices as PDF/A. We will not keep the HTML.

        ## Alternatives Considered

        ### TIFF scans

        They cannot be searched.
        """,
        "0007-store-invoices.md",
    )
    assert (record.id, record.title) == ("0007", "Store invoices as PDF/A")
    assert (record.date, record.status, record.decision_line) == ("2024-03-05", "accepted", 11)
    assert rows(record) == [("TIFF scans", "rejected", 15)]
    assert record.options[0].reason == "They cannot be searched."
    assert [each.name for each in record.rejections if each.kind == "refusal"] == ["keep the HTML"]


def test_madr_joins_an_option_with_its_pros_and_cons(read):
    record = read(
        """
        ---
        status: "accepted" # one of many
        date: 2024-01-02
        ---
        # Pick a mail sender

        ## Considered Options

        * Postfix
        * Postfix behind a relay
        * A hosted service

        ## Decision Outcome

        Chosen option: "Postfix behind a relay", because our addresses stay clean.

        ## Pros and Cons of the Options

        ### Postfix

        * Good, because it is simple
        * Bad, because our addresses get blocked

        ### Postfix behind a relay

        * Bad, because it is one more host
        """
    )
    assert rows(record) == [
        ("Postfix", "rejected", 9),
        ("Postfix behind a relay", "chosen", 10),
        ("A hosted service", "rejected", 11),
    ]
    assert record.options[0].reason == "our addresses get blocked"
    assert (record.decision, record.reason) == ("Postfix behind a relay", "our addresses stay clean.")


def test_log4brains(read):
    record = read("# Use tabs\n\n- Status: draft\n- Tags: style\n", "20240506-use-tabs.md")
    assert (record.id, record.date, record.status) == ("20240506-use-tabs", "2024-05-06", "proposed")


def test_a_title_in_a_field_of_its_own(read):
    for opening in ("# ADR 5\n\n## Title\n\nUse rail", "# Title\n\nUse rail", "Title: Use rail"):
        assert read(f"{opening}\n\n# Status\n\nAccepted\n").title == "Use rail"


def test_y_statement(read):
    record = read(
        """
        # Thumbnails

        In the context of the gallery, facing slow pages, we decided for WebP
        and neglected GIF, BMP and animated PNG, to achieve small files, accepting some old browsers.
        """
    )
    assert record.decision == "WebP"
    assert rows(record) == [("GIF", "rejected", 4), ("BMP", "rejected", 4), ("animated PNG", "rejected", 4)]


def test_pep(read):
    record = read(
        """
        PEP: 9001
        Title: A keyword
          for naps
        Status: Final
        Created: 05-Mar-2021

        Abstract
        ========

        This adds ``nap``, as :pep:`9000` foresaw.

        Rejected Ideas
        ==============

        Calling it doze
        ---------------

        Too many programs use that name.

        Deferred Ideas
        ==============

        * Dreaming in a thread.
        """,
        "pep-9001.rst",
    )
    assert (record.id, record.title, record.date) == ("PEP-9001", "A keyword for naps", "2021-03-05")
    assert record.decision == "This adds nap, as PEP 9000 foresaw."
    assert rows(record) == [("Calling it doze", "rejected", 15), ("Dreaming in a thread.", "deferred", 23)]


def test_a_rejected_proposal_quotes_its_notice_and_not_its_own_case(read):
    text = (
        "PEP: 2\nTitle: Naps\nStatus: Rejected\n\n{}Abstract\n========\n\nAdd naps.\n\nRationale\n=========\n\nFun.\n"
    )
    assert read(text.format(""), "pep-0002.rst").reason is None
    record = read(text.format(".. rejected:: Nobody would wake up.\n\n"), "pep-0002.rst")
    assert (record.reason, record.decision, record.options) == ("Nobody would wake up.", None, ())


def test_rst_reads_no_other_file(read, tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("swordfish")
    directives = f".. include:: {secret}\n\n.. raw:: html\n   :file: {secret}\n\n.. csv-table::\n   :file: {secret}\n"
    record = read(f"Vault\n=====\n\n:Status: Accepted\n\nDecision\n--------\n\n{directives}", "0001-x.rst")
    assert record.status == "accepted"
    assert "swordfish" not in repr(record)


def test_asciidoc(read):
    record = read(
        """
        = ADR 3: Queue the uploads
        :status: Accepted

        ////
        == Status
        Rejected
        ////

        == Decision

        Use *Beanstalk*.

        == Options

        [cols="1,2"]
        |===
        |Option |Notes

        |Beanstalk
        |Small

        |Gearman
        |No longer maintained
        |===

        == Rejected alternatives

        Cron:: It runs too seldom.
        """,
        "0003-queue.adoc",
    )
    assert (record.title, record.status) == ("Queue the uploads", "accepted")
    assert rows(record) == [("Beanstalk", "chosen", 19), ("Gearman", "rejected", 22), ("Cron", "rejected", 28)]


def test_asciidoc_with_front_matter_and_markdown_headings(read):
    record = read("---\ntitle: Sizes\nstatus: Approved\n---\n\n## Alternatives\n\n* One size\n", "index.asciidoc", "12")
    assert (record.id, record.title, record.status) == ("12", "Sizes", "accepted")
    assert rows(record) == [("One size", "rejected", 8)]


def test_mdx(read):
    text = "import Note from './note'\n\n# Fonts\n\n<Note kind='x'>\n**Status:** Rejected\n</Note>\n"
    assert (read(text, "0001-fonts.mdx").title, read(text, "0001-fonts.mdx").status) == ("Fonts", "rejected")


def test_japanese_template(read):
    record = read(
        """
        # ADR-0004：帳票の出力方式

        ・状態：承認済み
        ・日付：2024年3月5日

        ##　検討した選択肢

        ### 案1: 表計算ファイル
        **却下**：列幅が端末ごとに崩れるため。

        ### 案2: 組版エンジン（採用）

        ## 再評価の条件

        - 帳票が百種類を超えたら
        """
    )
    assert (record.title, record.status, record.date) == ("帳票の出力方式", "accepted", "2024-03-05")
    assert rows(record) == [("案1: 表計算ファイル", "rejected", 8), ("案2: 組版エンジン（採用）", "chosen", 11)]
    assert record.options[0].reason == "列幅が端末ごとに崩れるため。"
    assert record.revisit_when == ("帳票が百種類を超えたら",)


MEMO = {
    "選択肢": "磁気テープ / 光ディスク / 遠隔地の倉庫",
    "採用": "光ディスク",
    "理由": "湿気に強い",
    "捨てた理由": "磁気テープは読み取り機が高い。遠隔地の倉庫は取り出しに三日かかる。",
    "注意点・未解決": "予備の枚数",
}


def test_five_field_memo_as_lines_bullets_or_a_table(read):
    for opening, row in [("", "{}：{}"), ("", "- **{}**: {}"), ("| 項目 | 内容 |\n|---|---|\n", "| {} | {} |")]:
        record = read("# 保管媒体\n\n" + opening + "\n".join(row.format(*pair) for pair in MEMO.items()))
        assert [(each.name, each.outcome, each.reason) for each in record.options] == [
            ("磁気テープ", "rejected", "磁気テープは読み取り機が高い。"),
            ("光ディスク", "chosen", None),
            ("遠隔地の倉庫", "rejected", "遠隔地の倉庫は取り出しに三日かかる。"),
        ]
        assert (record.status, record.decision, record.reason) == ("unknown", "光ディスク", "湿気に強い")


def test_single_file_log(write):
    write(
        "DECISIONS.md",
        """
        # Our decisions

        ## ADR-002 — Print labels ourselves
        **Status:** Accepted · **Date:** 2024-02-02 · **Supersedes:** ADR-001

        We buy a printer. Alternatives rejected: handwriting (nobody can read it); stamps.

        ## ADR-001 — Order labels
        **Status:** Accepted
        """,
    )
    new, old = Scout().list().records
    assert (new.id, new.line, new.date, old.line, old.status) == ("ADR-002", 3, "2024-02-02", 8, "superseded")
    assert rows(new) == [("handwriting", "rejected", 6), ("stamps", "rejected", 6)]
    assert Scout().show("1").startswith("## ADR-001 — Order labels\n**Status:** Accepted\n\nLineage")


def test_folder_per_record_status_folders_and_twins(write):
    write("docs/adr/2024-01-05-bins/README.md", "# Bins\n\n## Decision\n\nUse bins.\n")
    write("docs/adr/rejected/0002-crates.md", "# Crates\n\nStatus: proposed\n")
    write("docs/adr/0003-tags.md", "# Tags\n\nStatus: Accepted\n")
    write("docs/adr/0003-tags.ja.md", "# 荷札\n\n状態: 採用\n")
    found = Scout().list().records
    assert [(each.title, each.status, each.translations) for each in found] == [
        ("Tags", "accepted", ("docs/adr/0003-tags.ja.md",)),
        ("Bins", "unknown", ()),
        ("Crates", "rejected", ()),
    ]
    report = Scout().check("荷札 tags")
    assert (report.searched, len(report.findings)) == (3, 1)


def test_every_file_passed_over_is_skipped_with_its_reason(write):
    write("docs/adr/0001-use-a-template-engine.md", "# Use a template engine\n")
    skipped = {
        "0000-template.md": ("# Title\n\nStatus: accepted\n", "a template"),
        "0002-blank.md": ("", "empty"),
        "README.md": ("# Log\n\n## ADR-1 Engine\n\nSee [it](0001-use-a-template-engine.md).\n", "an index"),
        "graph.md": ("# Graph\n\n```\nStatus: accepted\n```\n", "no number, status or decision"),
        "picture.png": (b"\x89PNG", "not Markdown, reStructuredText or AsciiDoc"),
    }
    for name, (content, _) in skipped.items():
        write(f"docs/adr/{name}", content)
    found = Scout().list()
    assert [each.id for each in found.records] == ["0001"]
    assert dict(found.skipped) == {f"docs/adr/{name}": why for name, (_, why) in skipped.items()}
