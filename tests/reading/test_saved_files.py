"""A file as people save it reads as the clean one does."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adrscout import Scout
from adrscout.errors import UnreadableError
from adrscout.reading.reader import read_records
from adrscout.system.textfile import decode

CLEAN = "---\ntitle: 梱包材\nstatus: accepted\ndate: 2024-03-25\n---\n"
CLEAN += "# 梱包材\n\n## Alternatives\n\n- **発泡材**: ごみが増える\n"
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "shift-jis": CLEAN.encode("cp932"),
    "wide colons": CLEAN.replace(": ", "：").encode(),
    "upper case": CLEAN.upper().encode(),
    "blank lines first": f"\n\n{CLEAN}".encode(),
    "comment first": f"<!-- generated -->\n{CLEAN}".encode(),
    "banner": CLEAN.replace("# 梱", "> Internal use\n\n# 梱").encode(),
    "invalid yaml": CLEAN.replace("date", "note: a: b: [\ndate").encode(),
    "toml": CLEAN.replace("---", "+++").replace(": ", " = ", 3).encode(),
    "trailing spaces": CLEAN.replace("\n", "  \n").encode(),
    "long line": (CLEAN + "\n## 補足\n\n" + "箱" * 60_000).encode(),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_file_reads_the_same(write, name):
    write("docs/adr/0001-x.md", SAVED[name])
    (record,) = Scout().list().records
    assert (record.title, record.status, record.date) == ("梱包材", "accepted", "2024-03-25")
    assert [(each.name, each.outcome, each.reason) for each in record.options] == [
        ("発泡材", "rejected", "ごみが増える")
    ]


def test_a_decomposed_file_name_with_spaces_and_a_hash(write):
    write(unicodedata.normalize("NFD", "docs/adr/0001 ガイド #3.md"), "Status: accepted\n")
    assert Scout().record("docs/adr/0001 ガイド #3.md").title == "ガイド #3"


FRAGMENTS = [
    *("# T", "## Options", "## Decision", "## 却下した案", "### 案1: x", "== Alternatives", "Rejected Ideas"),
    *("=" * 14, "---"),
    *("- a", "  - b: c", "1. d", "* **e**", "| a | b |", "|-|-|", "|===", "|x", "```", "----", "t:: d", ".. note:: x"),
    *("Status: rejected", "superseded_by: 1", "## ADR-1 x", "## ADR-2 y", "Options: a, b", "Decision:", "Option 2", ""),
    *("We will not x.", "Chosen option: \"a\"", "and neglected a, b", "採用：", "<div>", "<!--"),
    *("> q", ":f: v", "   z", "\x0c"),
]  # fmt: skip
DOCUMENTS = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=12), max_size=30).flatmap(
    lambda lines: st.sampled_from(["\n", "\n\n"]).map(lambda gap: gap.join(lines))
)


@pytest.mark.parametrize("name", ["0001-x.md", "ADR.md", "0001-x.rst", "0001-x.adoc"])
@given(DOCUMENTS)
def test_readers_never_crash_and_lines_lie_inside_the_file(name, document):
    try:
        text = decode(document.encode())
        readings = read_records(text, f"/log/{name}")
    except UnreadableError:
        return
    for reading in [] if isinstance(readings, str) else readings:
        record = reading.record
        quoted = (*record.options, *record.rejections, *record.links, *record.status_claims)
        for line in (record.line, record.end_line, record.decision_line, *(each.line for each in quoted)):
            assert 1 <= line <= text.rstrip("\n").count("\n") + 1
