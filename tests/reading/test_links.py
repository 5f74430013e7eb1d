import pytest
from hypothesis import given
from hypothesis import strategies as st

from adrscout.discover.keys import MAY_BE_NO_RECORD
from adrscout.reading.reader import read_records


@pytest.fixture
def stated(read):
    """Give the changes that record 20 states, each as its kind and its first key."""

    def changes(text, name="0020-sample.md"):
        front, rest = text.split("\f") if "\f" in text else ("", text)
        links = read(f"{front}# Quays\n\n{rest}\n", name).links
        return [f"{link.kind} {link.keys[0].removeprefix('id:')}" for link in links if link.kind != "cites"]

    return changes


@pytest.mark.parametrize(
    "ids",
    [
        *("ADR-001–ADR-004", "ADR-001 - ADR-004", "ADR-001-ADR-004", "ADR-1 through ADR-4", "ADR-001..004"),
        *("ADR-001-004", "ADRs 1 to 4", "ADRs 1-4", "ADRs 1, 2, 3 and 4", "ADR-0001〜0004", "0001-0004", "1, 2, 3, 4"),
        *("ADR 1 – 4", "ADR-1 up to ADR-4"),
        *("ADR-001/002/003/004", "ADR-1 (Cranes), ADR-2 and ADR-3–ADR-4"),
    ],
)
def test_ranges_and_lists(stated, ids):
    assert stated(f"Supersedes: {ids}") == [f"supersedes {number}" for number in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Supersedes: PORT-ADR-007", ["supersedes port-7"]),
        ("Supersedes: ADR-PORT-007", ["supersedes port-7"]),
        ("Supersedes: RFC 7", ["supersedes series:rfc-7"]),
        ("Supersedes: ADR-20240105-02", ["supersedes 20240105-2"]),
        ("Supersedes: 0007-cranes.md", ["supersedes stem:0007-cranes"]),
        ("Supersedes: [Cranes](https://example.org/adr/0007-cranes.md)", ["supersedes stem:0007-cranes"]),
        ("Supersedes: [Cranes](../0007-cranes/)", ["supersedes stem:0007-cranes"]),
        ("Supersedes: ADR-7 (see ADR-9 too)", ["supersedes 7"]),
        ("Supersedes: N/A", []),
        ("Status: accepted; supersedes ADR-7 and amends ADR-8", ["supersedes 7", "amends 8"]),
        ("Status: accepted, supersedes ADR-7, unlike ADR-8", ["supersedes 7"]),
        ("Status: accepted (partially-superseded-by ADR-30)", ["amended_by 30"]),
        ("Status: accepted — partially-supersedes ADR-7", ["amends 7"]),
        ("**Partly supersedes:** ADR-7", ["amends 7"]),
        ("Supersedes: ADR-7 §2", ["amends 7"]),
        ("Supersedes: the crane rule of ADR-7", ["amends 7"]),
        ("This ADR supersedes ADR-7's crane rule.", ["amends 7"]),
        ("This decision supersedes the earlier ADR-7.", ["supersedes 7"]),
        ("The crane rule is superseded by ADR-30.", ["amended_by 30"]),
        ("## Status\n\nAccepted\n\nAmended by [30. Cranes](0030-c.md)", ["amended_by path:/log/0030-c.md"]),
        ("---\namends: [7, 8]\namended_by: ADR-30\n---\n\f", ["amends 7", "amends 8", "amended_by 30"]),
        ("Date: 2024-01-05\nAmends: ADR-7", ["amends 7"]),
        ("- 改訂対象: ADR-7 と ADR-8\n- 改訂先: ADR-30", ["amends 7", "amends 8", "amended_by 30"]),
        ("本 ADR は ADR-7 の一部を置き換える。", ["amends 7"]),
        ("状態: 採用（起重機の規則は ADR-30 で置換）", ["amended_by 30"]),
        ("Status: Ersetzt durch ADR-30", ["superseded_by 30"]),
        ("Status: Akzeptiert\n\nDiese Entscheidung ersetzt ADR-7.", ["supersedes 7"]),
        ("Statut : Remplacé par l'ADR-30", ["superseded_by 30"]),
        ("Estado: Aceptado\n\nReemplaza parcialmente a ADR-7.", ["amends 7"]),
        ("Status: Substituído pelo ADR-30", ["superseded_by 30"]),
        ("状态：已被 ADR-30 取代", ["superseded_by 30"]),
        ("This ADR is not superseded by ADR-30.", []),
        ("This may be replaced by ADR-30.", []),
        ("注記は括弧で書く（例: 「改訂: 起重機 → ADR-30」）。", []),
        ("ADR-8 supersedes ADR-7.", []),
        ("ADR-7 was superseded by ADR-8.", []),
        ("The hoist replaces the crane (ADR-7).", []),
        ("The crane is replaced by a hoist, as ADR-7 foresaw.", []),
        ("本 ADR は ADR-7 を置き換えない。", []),
        ("## Alternatives\n\n- Supersede ADR-7: too drastic.", []),
    ],
)
def test_what_a_sentence_says_of_a_change(stated, text, expected):
    assert stated(text) == expected


def test_a_partial_change_keeps_its_words(read):
    links = read("# Quays\n\nAmends: ADR-7, for night work only\n\nAmends: ADR-8\n").links
    assert [link.about for link in links if link.kind == "amends"] == ["Amends: ADR-7, for night work only", ""]


@pytest.mark.parametrize(
    ("target", "may_be_missing"),
    [
        ("https://example.org/pull/9", True),
        ("the old wiki page", True),
        ("ADR-9", False),
        ("old-cranes", True),
        ("old-cranes.md", False),
        ("PORT-88", True),
        ("[the manual](../manual.md)", True),
    ],
)
def test_what_was_never_a_record_may_be_missing(read, target, may_be_missing):
    link = read(f"# Quays\n\nSupersedes: {target}\n").links[0]
    assert (MAY_BE_NO_RECORD in link.keys) == may_be_missing


PIECES = [
    *("Supersedes", "superseded by", "Amends", "Status", "partly", "This ADR", "を置き換える", "で置換", "改訂対象"),
    *("ADR-", "ADRs ", "X1-ADR-", "RFC ", "1", "004", "9" * 30, "٣", "²", "-", "–", "..", " to ", ", ", " and ", "/"),
    *(": ", " ", "\n", "\n\n", "(", ")", ";", "@", ".md", "[a](1-b.md)", "[](2.md)", "[ADR-3](http://[x)", "|"),
]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), min_size=1, max_size=8))
def test_any_text_gives_sound_links(lines):
    text = "# Quays\n\n" + "\n".join(lines) + "\n"
    links = read_records(text, "0020-x.md")[0].record.links
    assert len({(link.kind, link.keys[0]) for link in links}) == len(links)
    assert all(1 <= link.line <= text.count("\n") for link in links)


def test_a_range_between_two_links_that_show_only_numbers(stated):
    assert stated("Supersedes: [1](0001-a.md) to [3](0003-c.md)")[1] == "supersedes 2"


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("Status: Superseded, see ADR-4", "superseded_by 4"),
        ("Status: Superseded in June 2025 by ADR-4", "superseded_by 4"),
        ("Status: Accepted (superseded for tankers by ADR-4)", "amended_by 4"),
        ("Supersedes: ADR-4 (night shifts only)", "amends 4"),
        ("This record merges and replaces ADR-4.", "supersedes 4"),
        ("ADR-4 を部分的に置き換える。", "amends 4"),
        ("ADR-4 の料金表を変更する。", "amends 4"),
        ("状態: 採用（ADR-4 で一部を置換）", "amended_by 4"),
    ],
)
def test_whole_and_partial_changes_in_looser_words(stated, text, change):
    assert stated(text) == [change]


@pytest.mark.parametrize(
    ("status", "change"), [("partly_superseded", "amended_by 4"), ("partly implemented", "superseded_by 4")]
)
def test_the_status_says_whether_the_successor_of_another_field_is_partial(stated, status, change):
    assert stated(f"---\nstatus: {status}\nsuperseded_by: ADR-4\n---\n\f") == [change]
