import pytest


def test_numbered_questions_each_have_a_winner(read):
    options = "- Option 1.1: Barge\n- Option 1.2: Rail\n- Option 2.1: Wood\n- Option 2.2: Steel"
    record = read(f"# T\n\n## Options\n\n{options}\n\n## Decision\n\nWe chose option 1.2 and option 2.1.\n")
    assert [(each.name, each.chosen) for each in record.rejections] == [("Barge", "Rail"), ("Steel", "Wood")]


@pytest.mark.parametrize(
    "layout",
    [
        "### Way\n\n- Barge (rejected)\n- Rail (chosen)\n\n### Box\n\n- Wood (chosen)\n- Steel (rejected)",
        "- Way\n  - Barge (rejected)\n  - Rail (chosen)\n- Box\n  - Wood (chosen)\n  - Steel (rejected)",
        "**Way**\n\n- Barge（却下）\n- Rail（採用）\n\n**Box**\n\n- Wood（採用）\n- Steel（却下）",
        "### Which way to go\n\n#### Barge\n\n#### Rail ✓\n\n### Box\n\n#### Wood ✓\n\n#### Steel",
    ],
)
def test_a_topic_is_no_option(rejected, layout):
    assert rejected(more=f"## Options\n\n{layout}") == ["Barge", "Steel"]


@pytest.mark.parametrize(
    "text",
    [
        "We considered a barge, but dropped it for these reasons:\n\n### It is slow\n\nx\n\n### It leaks\n\ny",
        "We considered a barge, but it has drawbacks:\n\n- It is slow\n- It leaks",
        "We need something cheap.\n\nOne alternative would be a barge. It is slow.\n\nLocks add a day.",
        "- a barge. Rejected: slow, leaky and cold\n\n### Comparison summary\n\nRail wins.",
    ],
)
def test_reasons_and_remarks_are_no_options(rejected, text):
    assert rejected(more=f"## Alternatives\n\n{text}") == ["a barge"]


def test_a_verdict_inside_an_item_keeps_its_reason_whole(read):
    record = read("# T\n\nAlternatives:\n- Barge. Rejected: slow, leaky and cold.\n- Go. Rejected: too far.\n")
    assert [(each.name, each.reason) for each in record.rejections] == [
        ("Barge", "slow, leaky and cold."),
        ("Go", "too far."),
    ]


def test_loose_pros_and_cons_are_no_options(rejected):
    more = "## Options\n\n1. Barge\n2. Rail\n\n## Pros and cons of the options\n\n- Quick\n- Dry\n- Loud"
    assert rejected(more=more) == ["Barge"]


@pytest.mark.parametrize(
    "context",
    [
        "We compared Barge, Mule and Rail.",
        "At first we looked at\n\n- Barge\n- Mule\n- Rail",
        "| Criteria | Barge | Mule | Rail |\n|-|-|-|-|\n| Speed | low | low | high |",
        "| Option | Cost |\n|-|-|\n| Barge | 1 |\n| Mule | 2 |\n| Rail | 3 |",
    ],
)
def test_a_bare_list_is_one_of_options_only_if_the_decision_takes_one(rejected, context):
    assert rejected(context=context) == ["Barge", "Mule"]
    assert rejected("We paint the depot.", context) == []


def test_a_dilemma_has_a_loser(rejected):
    assert rejected(context="We must decide whether to hire barges or send freight by rail.") == ["hire barges"]


def test_two_options_may_win_together(rejected):
    more = "## Options\n\n- Option A: Barge\n- Option B: Rail\n- Option C: Mule"
    assert rejected("Run options A and B side by side, with no switch between them.", more=more) == ["Mule"]


def test_the_decision_outranks_a_title_that_names_both(rejected):
    assert rejected("We go with Rail.", more="## Options\n\n- Barge\n- Rail", title="Barge, Rail") == ["Barge"]


def test_a_loser_named_twice_is_one(rejected):
    context = "We decided for rail, and neglected keeping the canal barges."
    more = "## Options\n\n### Rail (chosen)\n\n### Canal barges (rejected)\n\nSlow."
    assert len(rejected(context=context, more=more)) == 1


def test_in_a_rejected_record_the_options_lose_only_to_a_real_winner(outcomes):
    text = "# Haulage\n\nStatus: rejected\n\n## Options\n\n1. Barge\n2. {}\n\n## Decision\n\nWe choose option 2.\n"
    assert outcomes(text.format("Do nothing")) == {"Barge": "rejected", "Do nothing": "chosen"}
    assert outcomes(text.format("Rail")) == {"Barge": "undecided", "Rail": "undecided"}


@pytest.mark.parametrize(("text", "is_unread"), [("We talked a lot.", True), ("None.", False), ("- Barge", False)])
def test_an_options_section_that_gives_nothing_is_noted(read, text, is_unread):
    assert read(f"# T\n\n## Options\n\n{text}\n").unread_options == (("Options", 3),) * is_unread
