import pytest


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("We will not use drones, because they crash.", "drones"),
        ("We have decided not to insure the load.", "insure the load"),
        ("We won't be using drones.", "drones"),
        ("Never stack crates.", "stack crates"),
        ("Crates must not be stored outdoors.", "Crates stored outdoors"),
        ("Night trains are forbidden.", "Night trains"),
        ("No new depot is added.", "new depot"),
        ("There will be no express tier.", "express tier"),
        ("Mules are cheap, but we will not use them.", "Mules"),
        ("ドローンは導入しない。", "ドローン"),
        ("倉庫は持たず、直送する。", "倉庫"),
        ("木箱を屋外に置かない。", "木箱を屋外に置く"),
        ("天候に弱いため、空輸は見送る。", "空輸"),
    ],
)
def test_a_sentence_of_the_decision_refuses_a_thing(rejected, sentence, name):
    assert rejected(f"We send freight by rail.\n\n{sentence}") == [name]


@pytest.mark.parametrize(
    "sentence",
    [
        "We do not yet know the volume.",
        "It does not need a driver.",
        "Rail is cheap, as we do not pay for fuel.",
        "Not all crates are wooden.",
        "Not only is it cheap, it is dry.",
        "If the line floods, we will not load.",
        "No permit is required.",
        "We avoid the cost of fuel.",
        "With rail we do not hire drivers.",
        "It has these benefits:\n\n- No fuel bills\n- We do not hire drivers",
        "- Good, because we will not hire drivers",
        "遅延した場合は通知しない。",
        "運転手を雇う必要がない。",
        "既存の契約は壊れない。",
    ],
)
def test_a_negative_fact_or_reason_refuses_nothing(rejected, sentence):
    assert rejected(f"We send freight by rail.\n\n{sentence}") == []


def test_outside_the_decision_only_a_stated_will_refuses(rejected):
    assert rejected(context="We do not own trucks. We do not want to hire drivers.") == ["hire drivers"]


def test_a_refusal_carries_its_own_reason(read):
    (rejection,) = read("# T\n\n## Decision\n\nGo by rail. We will not fly, because it costs more.\n").rejections
    assert (rejection.kind, rejection.line, rejection.reason) == ("refusal", 5, "it costs more.")


@pytest.mark.parametrize(
    ("title", "decision", "says_no"),
    [
        ("Drones", "We will not use drones.", True),
        ("Avoid drones", "Parcels go by van.", True),
        ("Use vans", "We will not use drones. Parcels go by van.", False),
        ("Vans", "Send vans; never send drones.", False),
    ],
)
def test_a_record_rejects_its_subject_only_if_that_is_what_it_refuses(read, title, decision, says_no):
    record = read(f"# {title}\n\nStatus: accepted\n\n## Decision\n\n{decision}\n")
    assert "drones" in record.rejections[0].name
    assert bool(record.options) == says_no


@pytest.mark.parametrize(
    "sentence",
    [
        "配車係は伝票を書き換えない。",
        "木箱に蓋をし、雨水を通さない。",
        "既存の便は影響を受けない。",
        "船が遅れても、列車を止めない。",
    ],
)
def test_japanese_that_describes_behaviour_refuses_nothing(rejected, sentence):
    assert rejected(f"貨物は鉄道で運ぶ。\n\n{sentence}") == []


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("伝票は倉庫に置き、社外へは送らない。", "社外へ送る"),
        ("雨に弱いため、木箱を屋外に置かない。", "木箱を屋外に置く"),
        ("木箱を重ねてはならない。", "木箱を重ねる"),
        ("したがって空輸は導入しない。", "空輸"),
        ("Night trains should be avoided.", "Night trains"),
        ("We will stop selling tickets.", "selling tickets"),
    ],
)
def test_a_rule_is_named_by_what_it_forbids(rejected, sentence, name):
    assert rejected(f"We send freight by rail.\n\n{sentence}") == [name]


@pytest.mark.parametrize(
    ("decision", "chosen"),
    [
        ("We will not use drones. They crash.", None),
        ("ドローンは導入しない。", None),
        ("We will not use drones; we will send vans.", "we will send vans."),
        ("We will not use drones. They crash. Parcels will be carried by van.", "Parcels will be carried by van."),
        ("ドローンは使わず、トラックを採用する。", "トラックを採用する。"),
    ],
)
def test_a_refusal_is_not_what_was_chosen(read, decision, chosen):
    record = read(f"# Drones ドローン\n\nStatus: accepted\n\n## Decision\n\n{decision}\n")
    assert (record.decision, record.rejections[0].chosen) == (chosen, chosen)


@pytest.mark.parametrize(("status", "names"), [("accepted", ["accept loose coal"]), ("proposed", [])])
def test_a_proposal_refuses_once_it_is_accepted(read, status, names):
    record = read(
        f"# Cargo\n\nStatus: {status}\n\n## Proposal\n\n- Crates go first\n- We no longer accept loose coal\n"
    )
    assert [each.name for each in record.rejections] == names
