import pytest

OPTIONS = "# Transport\n\nStatus: {}\n\n## Options\n\n"
OPTIONS += "1. Barge\n2. Rail freight\n3. Rail freight at night\n\n## Decision\n\n{}\n"


@pytest.mark.parametrize(
    ("decision", "winners"),
    [
        ("We take option 2.", ["Rail freight"]),
        ("Option 1 was ruled out. We chose the last option.", ["Rail freight at night"]),
        ("案2を採用する。", ["Rail freight"]),
        ("Chosen option: 1, because it is cheap.", ["Barge"]),
        ('Chosen option: "rail freight"', ["Rail freight"]),
        ("We use rail freight at night instead of a barge.", ["Rail freight at night"]),
        ("We will not use a barge. We send it by rail freight.", ["Rail freight"]),
        ("We use both barge and rail freight.", ["Barge", "Rail freight"]),
        ("Goods go on barges.", ["Barge"]),
    ],
)
def test_the_decision_names_the_winner(outcomes, decision, winners):
    found = outcomes(OPTIONS.format("accepted", decision))
    assert [name for name, outcome in found.items() if outcome == "chosen"] == winners
    assert {found[name] for name in found if name not in winners} == {"rejected"}


@pytest.mark.parametrize(("status", "decision"), [("accepted", "We agreed in the meeting."), ("proposed", "Option 1.")])
def test_nothing_loses_until_something_has_won(outcomes, status, decision):
    assert set(outcomes(OPTIONS.format(status, decision)).values()) == {"undecided"}


@pytest.mark.parametrize(
    "winner", ["Rail (Selected)", "Rail（採用）", "✅ Rail", "Rail — chosen", "Rail (this proposal)", "**Rail** ✓"]
)
@pytest.mark.parametrize("heading", ["Considered Options", "Alternatives Considered", "検討した選択肢"])
def test_a_marked_winner(read, heading, winner):
    options = read(f"# T\n\n## {heading}\n\n- Barge\n- {winner}\n").options
    assert [each.outcome for each in options] == ["rejected", "chosen"]


@pytest.mark.parametrize(
    "text",
    [
        "## Rejected Ideas\n\n### Barge\n\nToo slow.",
        "## Alternatives\n\n- Barge: Too slow.",
        "## Alternatives\n\n- Barge\n  - Pros: cheap\n  - Cons: Too slow.",
        "## 却下した案\n\n**Barge** — Too slow.",
        "## Alternatives\n\n| Option | Why not |\n|-|-|\n| Barge | Too slow. |",
        "## Decision\n\nRail.\n\n### Alternatives considered\n\n- Barge — Too slow.",
        "**Alternatives Considered:**\n\n1. **Barge**\n   - Rejected: Too slow.",
        "## Analysis\n\n### Barge\n\n**Rejected**: Too slow.",
        "## Alternatives\n\n<details>\n<summary>More</summary>\n\n- Barge: Too slow.\n\n</details>",
    ],
)
def test_ways_to_write_a_loser(read, text):
    assert [(each.name, each.outcome, each.reason) for each in read(f"# T\n\n{text}\n").options] == [
        ("Barge", "rejected", "Too slow.")
    ]


@pytest.mark.parametrize(
    "opening",
    [
        "## Alternatives and trade-offs",
        "## Rationale and alternatives",
        "## Other options we looked at",
        "## Options evaluated for haulage",
        "## Solutions",
        "## 他に検討した選択肢",
        "## 比較した代替案",
        "## Context\n\nWe considered:",
    ],
)
def test_ways_to_bring_in_options(outcomes, opening):
    text = f"# T\n\n{opening}\n\n- MySQL\n- PostgreSQL\n\n## Decision\n\nWe go with Postgres.\n"
    assert outcomes(text) == {"MySQL": "rejected", "PostgreSQL": "chosen"}


@pytest.mark.parametrize(("header", "found"), [("採否", ["rejected", "chosen"]), ("速さ", ["undecided"] * 2)])
def test_a_sign_is_a_verdict_only_in_the_verdicts_column(outcomes, header, found):
    assert list(outcomes(f"# T\n\n## 選択肢\n\n| 案 | {header} |\n|-|-|\n| 艀 | × |\n| 鉄道 | ○ |\n").values()) == found


def test_a_question_and_a_sentence_name_losers_too(outcomes):
    text = "# T\n\n## FAQ\n\n### Why not a barge?\n\nSlow.\n\n## Rationale\n\nA mule was also considered.\n"
    assert outcomes(text) == {"Why not a barge?": "rejected", "A mule": "rejected"}


def test_a_numbered_row_and_a_name_like_a_label(outcomes):
    assert outcomes("# T\n\n## Rejected\n\n| # | Option | Why |\n|-|-|-|\n| 1 | Barge | slow |\n") == {
        "1: Barge": "rejected"
    }
    assert outcomes("# T\n\n## Rejected\n\n- S3: slow\n") == {"S3": "rejected"}


def test_a_matrix_has_its_options_in_the_header(outcomes):
    text = "# T\n\n## Options\n\n| Criteria | Barge | Rail |\n|-|-|-|\n| Speed | low | high |\n\n## Decision\n\nRail.\n"
    assert outcomes(text) == {"Barge": "rejected", "Rail": "chosen"}


def test_an_unmarked_winner_among_bare_alternatives_is_not_rejected(outcomes):
    text = """
        # Cooling

        ## Decision

        The hall stays cool by night air let in through roof vents.

        ## Alternatives Considered

        - Install compressors along the wall.
        - Rely on passive ventilation after dark.

        ## Why Alternatives Were Rejected

        Compressors along the wall draw too much power.
        """
    assert outcomes(text)["Rely on passive ventilation after dark."] != "rejected"


def test_an_argued_alternative_that_won_is_not_rejected(outcomes):
    text = (
        "# T\n\n## Decision\n\nUse rail.\n\n## Alternatives\n\n### Barge\n\nSlow.\n\n### Rail\n\nFast but not cheap.\n"
    )
    assert outcomes(text)["Barge"] == "rejected"
    assert outcomes(text)["Rail"] != "rejected"


def test_each_topic_has_its_own_winner(outcomes):
    topic = "## {}\n\n### Options\n\n- {}\n- {}\n\n### Decision\n\nOption {}.\n\n"
    text = "# T\n\n" + topic.format("Way", "Barge", "Rail", 2) + topic.format("Box", "Wood", "Steel", 1)
    assert outcomes(text) == {"Barge": "rejected", "Rail": "chosen", "Wood": "chosen", "Steel": "rejected"}


def test_the_alternatives_of_a_rejected_record_may_be_what_won(outcomes):
    assert outcomes("# Barges\n\nStatus: rejected\n\n## Alternatives\n\n- Rail: quick\n") == {"Rail": "undecided"}


def test_deferred_is_kept_apart(outcomes):
    text = "# T\n\n## Out of scope\n\n- Drones\n\n## Alternatives\n\n- Airships (deferred)\n- Mules\n"
    assert outcomes(text) == {"Drones": "deferred", "Airships (deferred)": "deferred", "Mules": "rejected"}


@pytest.mark.parametrize("text", ["None.", "特になし", "- N/A", "No alternatives were considered."])
def test_none_is_no_option(read, text):
    assert read(f"# T\n\n## Alternatives\n\n{text}\n").options == ()


@pytest.mark.parametrize(
    ("decision", "name"),
    [
        ("We will not use drones.", "drones"),
        ("ドローンは導入しない。", "ドローン"),
        ("Do not fly drones.", "fly drones"),
    ],
)
def test_an_accepted_no_rejects_its_subject(read, decision, name):
    record = read(f"# Drones\n\nStatus: accepted\n\n## Decision\n\n{decision}\n")
    assert (record.status, [each.name for each in record.rejections]) == ("accepted", [name])


def test_an_empty_cell_is_no_decision(read):
    assert read("# T\n\n| a | b |\n|-|-|\n| Decision | |\n").decision is None


def test_a_pointer_is_no_reason_and_an_aside_is_no_refusal(read):
    text = "# T\n\n## 決定\n\n鉄道で運ぶ（道路は使わない）。\n\n## 却下した案\n\n- 艀: 上記の通り。\n"
    assert [(each.name, each.reason) for each in read(text).rejections] == [("艀", None)]


def test_a_must_is_no_refusal(read):
    assert read("# T\n\n## 決定\n\n署名を検証しなければならない。既存の形式は変更しない。\n").rejections == ()


def test_conditions_for_reopening_stay_with_their_option(read):
    text = "# T\n\nThis can be revisited if fuel doubles.\n\n"
    text += "## Alternatives\n\n- Barge: slow. Reconsider when the canal opens.\n"
    record = read(text)
    assert record.revisit_when == ("This can be revisited if fuel doubles.",)
    assert record.options[0].revisit_when == ("Reconsider when the canal opens.",)


def test_a_labelled_line_under_the_decision_is_not_part_of_it(read):
    record = read("# T\n\n## Decision\n\nRail\nReason: it is dry\n\nRevisit when: the line closes\n")
    assert (record.decision, record.reason, record.revisit_when) == ("Rail", "it is dry", ("the line closes",))
