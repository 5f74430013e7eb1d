import pytest

from adrscout import Scout
from adrscout.discover.naming import parse_date


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Status: ACCEPTED", "accepted"),
        ("**Status:** ✅ Approved (2024-01-01)", "accepted"),
        ("**Status**: Declined ❌", "rejected"),
        ("Status\n------\n\nOn hold", "deferred"),
        ("Status:\nCancelled", "withdrawn"),
        ("* Status: ~~Accepted~~ Superseded", "superseded"),
        ("Status: Proposed → Accepted", "accepted"),
        ("Status: Partially superseded by ADR-9", "accepted"),
        ("Status: proposed | accepted | rejected", "unknown"),
        ("- 状態：不採用", "rejected"),
        ("ステータス: 採用（不採用の記録）", "accepted"),
        ("ステータス: 承認待ち", "proposed"),
        ("【ステータス】取り下げ", "withdrawn"),
        ("Ｓｔａｔｕｓ：　Ｒｅｊｅｃｔｅｄ", "rejected"),
        ("| Status | Date |\n|-|-|\n| Obsolete | 2024-01-01 |", "deprecated"),
        ("| Status | Deciders |\n|-|-|\n| Rejected | the team |", "rejected"),
        ("| Date | Owner | Status |\n|-|-|-|\n| 2024-01-01 | ops | Draft |", "proposed"),
        ("| Field | Value |\n|-|-|\n| **Status** | Rejected |", "rejected"),
        ("| Status | Rejected |\n|-|-|\n| Date | 2024-01-01 |", "rejected"),
        ("## Status: Rejected", "rejected"),
        ("## 1. Status\n\n2024-01-01 Accepted", "accepted"),
        ("## Status\n\n- 2024-01-01 proposed\n- 2024-02-01 rejected", "rejected"),
        ("## Status\n\n- [ ] Proposed\n- [x] Accepted", "accepted"),
        ("## Status\n\nThis decision was accepted in May.", "accepted"),
        ("## Status\n\n![Rejected](https://example.invalid/badge.svg)", "rejected"),
        ("## Context\n\nText.\n\n## 状態 / Status\n\n却下", "rejected"),
        ("> **Deprecated:** we no longer ship boxes.\n\nStatus: accepted", "deprecated"),
        ("> This ADR has been withdrawn.", "withdrawn"),
        ("* **Status** Accepted", "accepted"),
        ("Status - Rejected", "rejected"),
        ("Status\n\nRejected", "rejected"),
        ("Date: 2024-01-01 Status: Rejected", "rejected"),
        ("<table>\n<tr><td>Status</td>\n<td>Rejected</td></tr>\n</table>", "rejected"),
        ("| Date | Status |\n|-|-|\n| 2024-05-01 | Withdrawn |\n| 2024-01-01 | Accepted |", "withdrawn"),
        ("## Status\n\nProposed\n\nAccepted", "accepted"),
        ("## Status\n\n- Proposed\n- Accepted\n- Rejected", "unknown"),
        ("Decision: Rejected", "rejected"),
        ("Stage: draft\n\nStatus: rejected", "rejected"),
        ("Rejected parcels go back to the sender.", "unknown"),
        ("```\nStatus: rejected\n```", "unknown"),
    ],
)
def test_status_in_the_body(read, text, status):
    assert read(f"# Boxes\n\n{text}\n").status == status


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("12-boxes-cancelled.md", "withdrawn"),
        ("12-boxes-not-adopted.md", "rejected"),
        ("12-箱-見送り.md", "rejected"),
        ("12-WIP-boxes.md", "proposed"),
        ("12-REJECTED-boxes.md", "rejected"),
        ("12-reject-wet-boxes.md", "unknown"),
    ],
)
def test_status_in_the_file_name(read, name, status):
    assert read("# Boxes\n", name).status == status


@pytest.mark.parametrize("title", ["[Rejected] Boxes", "Boxes (rejected)", "【却下】箱"])
def test_status_in_the_title(read, title):
    assert read(f"# {title}\n").status == "rejected"


def test_front_matter_outranks_the_body(read):
    assert read("---\nstatus: not_adopted\n---\n# 箱\n\n- ステータス: 決定済み\n").status == "rejected"


@pytest.mark.parametrize("key", ["adr-status", "decision_status", "stage", "State"])
def test_other_keys_of_the_front_matter(read, key):
    assert read(f"---\nbuild-status: done\n{key}: withdrawn\n---\n# Boxes\n").status == "withdrawn"


def test_a_project_adds_its_own_words(write):
    write(".adrscout.toml", '[status_words]\nrejected = ["Binned (v2)"]\n[labels]\nrejected = ["Dead ends"]\n')
    write("docs/adr/0001-a.md", "# A\n\nStatus: binned (v2)\n\n## Dead ends\n\n- Glue\n")
    (record,) = Scout().list().records
    assert (record.status, record.options[0][:2]) == ("rejected", ("Glue", "rejected"))


@pytest.mark.parametrize(
    "text",
    ["2024-03-25", "2024/3/25", "2024.03.25", "２０２４年３月２５日", "令和6年3月25日", "25-Mar-2024",
     "March 25th, 2024", "25 March 2024", "25.03.2024", "3/25/2024", "25/03/2024", "20240325",
     "2024-03-25T10:00:00Z"],
)  # fmt: skip
def test_date_spellings(text):
    assert parse_date(text) == "2024-03-25"


@pytest.mark.parametrize("text", ["01/02/2024", "2024-13-45", "soon"])
def test_an_ambiguous_or_impossible_date_is_not_guessed(text):
    assert parse_date(text) is None


@pytest.mark.parametrize(
    ("written", "status"),
    [
        ("Agreed (not going ahead)", "rejected"),
        ("Approval refused", "rejected"),
        ("Landed", "accepted"),
        ("未採用", "proposed"),
    ],
)
def test_a_word_of_approval_is_read_with_what_surrounds_it(read, written, status):
    assert read(f"# Barges\n\nStatus: {written}\n").status == status
