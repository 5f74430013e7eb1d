import pytest


@pytest.mark.parametrize(
    ("prose", "names"),
    [
        ("We also looked at Barges, but the canal freezes.", ["Barges"]),
        ("Airships were considered as a stopgap and rejected.", ["Airships"]),
        ("We ruled out Mules and Oxen.", ["Mules", "Oxen"]),
        ("One approach would be to hire mules. This does not scale.", ["hire mules"]),
        ("We could lease trucks. However, drivers are scarce.", ["lease trucks"]),
        ("Air freight is overkill.", ["Air freight"]),
        ("Why not a barge? It is slow.", ["a barge"]),
        ("艀も検討したが、冬は凍る。", ["艀"]),
        ("空輸は費用が高いため採用しない。", ["空輸"]),
    ],
)
def test_prose_weighs_an_option_and_drops_it(rejected, prose, names):
    assert rejected(context=prose) == names


@pytest.mark.parametrize(
    "prose",
    [
        "One option would be to send freight by rail. It is not cheap.",
        "We could add wagons later, but not this year.",
        "We could paint the wagons.",
        "Wet crates were rejected by the depot.",
        "A crate is considered lost after a week.",
        "Several options were considered but none stood out.",
        "Trucks are too slow.",
    ],
)
def test_prose_that_only_sounds_so_names_no_loser(rejected, prose):
    assert rejected(context=prose) == []


def test_in_the_decision_a_fault_is_a_verdict(rejected):
    assert rejected("We send freight by rail. Trucks are too slow.") == ["Trucks"]


def test_a_proposal_has_not_yet_dropped_what_it_floats(read):
    assert (
        read("# T\n\nStatus: proposed\n\nOne approach would be to hire mules. This does not scale.\n").rejections == ()
    )


@pytest.mark.parametrize(
    ("title", "names"),
    [
        ("Rail over barges", ["barges"]),
        ("Use rail instead of barges for coal", ["barges"]),
        ("Rail, not Barges or Mules", ["Barges", "Mules"]),
        ("艀ではなく鉄道で運ぶ", ["艀"]),
        ("Tracking over HTTPS", []),
        ("Control over wagons", []),
    ],
)
def test_a_title_names_the_loser(rejected, title, names):
    assert rejected(title=title) == names


def test_so_do_the_opening_sentence_and_a_heading(rejected):
    assert rejected("We send freight by rail rather than by barge.") == ["by barge"]
    assert rejected(more="## Why rail over barges\n\nThe canal freezes.") == ["barges"]


@pytest.mark.parametrize(
    ("decision", "name"),
    [
        ("We use Rail, not Barges.", "Barges"),
        ("Use Rail over Barges for coal.", "Barges"),
        ("We chose Rail over Barges for the following reasons:\n\n- Barges are slow and not suitable", "Barges"),
        ("艀ではなく鉄道を採用する。", "艀"),
    ],
)
def test_the_decision_sets_its_choice_against_a_loser(rejected, decision, name):
    assert rejected(decision) == [name]


@pytest.mark.parametrize(
    ("prose", "name"),
    [
        ("The team previously tried Barges but found them slow.", "Barges"),
        ("Our first idea was a barge, but the canal freezes.", "a barge"),
        ("Air freight was also an option, but it costs more.", "Air freight"),
        ("FedEx would add a second contract.", "FedEx"),
        ("なお、代案として「艀で運ぶ」も検討したが、遅い。", "艀で運ぶ"),
        ("艀も候補だったが、冬は凍る。", "艀"),
        ("当初は空輸を考えていたが、高い。", "空輸"),
    ],
)
def test_an_option_is_dropped_with_no_word_of_a_verdict(rejected, prose, name):
    assert rejected(context=prose) == [name]


@pytest.mark.parametrize("prose", ["FedEx is quick, but it costs more.", "DHL は速いが、料金が高い。"])
def test_a_concession_drops_a_named_thing_only_where_the_decision_is_argued(rejected, prose):
    assert len(rejected(more=f"## Rationale\n\n{prose}")) == 1
    assert rejected(context=prose) == []


def test_a_capital_at_the_start_of_a_sentence_makes_no_name(rejected):
    assert rejected(more="## Rationale\n\nSpeed is welcome, but price decides. Delays would cost us buyers.") == []
