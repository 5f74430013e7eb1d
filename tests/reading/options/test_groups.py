import pytest

RAIL = "We send freight by Rail."


@pytest.mark.parametrize(
    "context",
    [
        "We could use:\n\n- Rail\n- Barges",
        "Coal travels in one of two forms:\n\n- Rail\n- Barges",
        "The question: Rail vs Barges",
        "Other firms use several methods, including Rail and Barges.",
        "Of the options at hand (Rail, Barges), one must do.",
        "Rail と Barges を比較した。",
        "候補は Rail、Barges の二つである。",
        "方法は二つある。\n\n- Rail\n- Barges",
        "### Comparison\n\n#### Rail\n\nQuick.\n\n#### Barges\n\nSlow.",
        "### 検討内容\n\n- Rail: 速い\n- Barges: 遅い",
    ],
)
def test_a_loose_list_holds_options_only_if_the_decision_names_one(rejected, context):
    assert rejected(RAIL, context) == ["Barges"]
    assert rejected("We wait a year.", context) == []


def test_options_named_in_passing_and_then_listed_count_once(rejected):
    assert rejected(RAIL, "We must choose between Rail and Barges.", "## Options\n\n- Rail\n- Barges") == ["Barges"]


@pytest.mark.parametrize(
    ("section", "name"),
    [
        ("## Rationale and alternatives\n\n- The line is already built.\n- Barges: the canal freezes.", "Barges"),
        ("## 理由と代替案\n\n- 線路はすでにある。\n- 代替案: 艀で運ぶ。冬は凍る。", "艀で運ぶ"),
        ("## 代替案\n\n艀も検討したが、見送った。\n\n### 理由1: 冬は凍る\n\n### 理由2: 遅い", "艀"),
        ("## 代替案\n\n冬も運べることが前提となる。\n\n艀も検討したが、凍る。", "艀"),
        ("## Alternatives\n\n- Barges (rejected because of ice, locks and tolls)", "Barges"),
        ("## Alternatives\n\nCoal must arrive dry.\n\nAir freight was a candidate, though it is dear.", "Air freight"),
    ],
)
def test_reasons_among_the_alternatives_are_no_options(rejected, section, name):
    assert rejected(RAIL, more=section) == [name]


@pytest.mark.parametrize(
    ("options", "decision", "losers"),
    [
        ("1. Trains\n2. Barges\n3. Vans", "We take a combination of 1 and 3.", ["Barges"]),
        ("- 案A: 鉄道\n- 案B: 艀", "案Aで進める。", ["艀"]),
        ("### A. 鉄道\n\n### B. 艀", "B とする。", ["鉄道"]),
        ("- Rail\n- Barges", "Barges も魅力的だったが、Rail で進める。", ["Barges"]),
        ("### Coal\n\n- Trains (chosen)\n- Barges\n\n### Mail\n\n- Vans (chosen)\n- Mules", "So.", ["Barges", "Mules"]),
        ("| | Option | Cons |\n|-|-|-|\n| 1 | Rail | Noise |\n| 2 | Barges | Ice |", RAIL, ["Barges"]),
    ],
)
def test_the_winner_is_found_however_it_is_pointed_at(rejected, options, decision, losers):
    assert rejected(decision, more=f"## Options\n\n{options}") == losers


def test_a_heading_names_the_loser_whose_faults_it_gives(rejected):
    assert rejected(RAIL, more="## 理由\n\n### 艀を採用しない理由\n\n- 冬は凍る\n- 遅い") == ["艀"]


def test_a_name_ends_where_its_description_starts(rejected):
    options = "## Options\n\n- rail/v1, the old line that Rail/v2 replaces\n- rail/v2, a newer line"
    assert rejected("We use rail/v2.", more=options) == ["rail/v1"]


def test_a_decision_that_opens_by_faulting_an_option_has_not_chosen_it(outcomes):
    text = "# T\n\n## Options\n\n- Barges\n- Trains\n\n## Decision\n\nBarges are not practical. Trains will do.\n"
    assert outcomes(text) == {"Barges": "rejected", "Trains": "chosen"}


def test_a_heading_that_brackets_its_verdict_is_no_option(rejected):
    assert rejected(RAIL, more="## (Rejected) Alternatives\n\n- Barges\n- Mules") == ["Barges", "Mules"]


def test_paragraphs_with_a_letter_are_options_and_their_items_are_not(rejected):
    options = "## 代替案\n\nA. 鉄道（採用）\n- 速い\n\nB. 艀\n- 遅い\n- 冬は凍る"
    assert rejected("鉄道で運ぶ。", more=options) == ["艀"]


def test_sections_of_the_context_with_pros_and_cons_are_options(rejected):
    weighed = "### Rail\n\nPro: quick\n\nCon: loud\n\n### Barges\n\nPro: cheap\n\nCon: slow"
    assert rejected(RAIL, context=weighed) == ["Barges"]
    assert rejected(RAIL, more=weighed) == []


def test_headings_after_a_count_of_reasons_are_those_reasons(rejected):
    text = "## Alternatives\n\nOne option was a barge. It lost for two reasons.\n\n### Canals freeze\n\n### Locks jam"
    assert rejected(RAIL, more=text) == ["a barge"]
