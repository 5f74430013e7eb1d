import json

import pytest

from adrscout import AdrscoutError, Scout


def numbers(result):
    return [int(hit.id[-4:]) for hit in result.records]


@pytest.mark.parametrize(
    ("query", "number"),
    [
        ("why is the task queue in PostgreSQL?", 8),
        ("なぜ Bun を使わないのか", 45),
        ("leader election", 34),
        ("タイムゾーン", 9),
    ],
)
def test_a_question_finds_its_record_in_either_language(sample, query, number):
    assert numbers(sample.search(query))[0] == number


@pytest.mark.parametrize(
    ("query", "kind", "said", "line_holds"),
    [
        ("task queue table", "chosen", "one transaction", "Chosen option"),
        ("BullMQ", "rejected", "dual write", "BullMQ"),
        ("busiest installation", "text", "the busiest installation needs 15", "busiest"),
    ],
)
def test_the_passage_is_the_one_that_answers(sample, query, kind, said, line_holds):
    hit = sample.search(query).records[0]
    assert (hit.id, hit.passage_kind) == ("0008", kind)
    assert said in hit.passage
    with open(hit.path, encoding="utf-8") as file:
        assert line_holds in file.readlines()[hit.line - 1]


def test_a_name_is_split_into_parts_only_if_the_log_lacks_it(write):
    write("docs/adr/1-a.md", "# Adopt RailYard\n\nStatus: Accepted\n\n## Decision\n\nWe adopt RailYard.\n")
    write("docs/adr/2-b.md", "# Sweep the yard\n\nStatus: Accepted\n\n## Decision\n\nWe sweep the yard.\n")
    assert [hit.id for hit in Scout().search("RailYard").records] == ["1"]
    assert "2" in [hit.id for hit in Scout().search("YardBroom").records]


@pytest.fixture
def replaced(write):
    write(
        "docs/adr/1-mules.md", "# Haul by mule\n\nStatus: Superseded by ADR-2\n\n## Decision\n\nMules haul the ore.\n"
    )
    write("docs/adr/2-carts.md", "# Use carts\n\nStatus: Superseded by ADR-3\n\n## Decision\n\nWe use carts.\n")
    write("docs/adr/3-rail.md", "# Lay rails\n\nStatus: Accepted\n\n## Decision\n\nWe lay rails.\n")
    write("docs/adr/4-lamps.md", "# Lamps\n\nStatus: Accepted\n\n## Decision\n\nWe burn oil.\n")
    return Scout()


def test_what_stands_comes_first_though_it_shares_no_word_with_the_query(replaced):
    heir, old = replaced.search("mule").records
    assert [(hit.id, hit.in_force) for hit in (heir, old)] == [("3", True), ("1", False)]
    assert ([each.id for each in old.replaced_by], old.superseded_by) == (["3"], ["docs/adr/2-carts.md"])


def test_passing_mentions_do_not_bury_a_record_that_is_not_in_force(write):
    write("docs/adr/1-canal.md", "# Canal locks\n\nStatus: Proposed\n\n## Decision\n\nWe build canal locks.\n")
    for number in range(2, 6):
        write(f"docs/adr/{number}-a.md", f"# Choice {number}\n\nStatus: Accepted\n\n## Notes\n\nThe canal has locks.\n")
    assert Scout().search("canal locks").records[0].id == "1"


def test_the_limit_counts_what_it_leaves_out(replaced):
    result = replaced.search("mule", limit=1)
    assert ([hit.id for hit in result.records], result.omitted, result.searched) == (["3"], 1, 4)


@pytest.mark.parametrize("query", ["zeppelin", "the", "?!"])
def test_a_query_that_matches_nothing_gives_nothing(replaced, query):
    assert replaced.search(query).records == []


@pytest.mark.parametrize(
    ("query", "limit", "message"), [(" ", 1, "empty"), ("a" * 2001, 1, "2,000"), ("ore", 0, "limit")]
)
def test_an_unfit_query_is_refused(replaced, query, limit, message):
    with pytest.raises(AdrscoutError, match=message):
        replaced.search(query, limit)


@pytest.mark.parametrize(("query", "name"), [("why SQLite?", "1-store.md"), ("なぜ SQLite なのか", "1-store.ja.md")])
def test_a_twin_comes_once_in_the_language_of_the_query(write, query, name):
    write(
        "docs/adr/1-store.md", "# Storage\n\nStatus: Accepted\n\n## Decision\n\nWe keep all of the notes in SQLite.\n"
    )
    write(
        "docs/adr/1-store.ja.md", "# SQLite に保存する\n\n状態: 採用\n\n## 決定\n\nメモはすべて SQLite に保存する。\n"
    )
    assert [hit.path for hit in Scout().search(query).records] == [f"docs/adr/{name}"]


def test_the_command_prints_what_the_method_gives(replaced, cli, write):
    write("docs/adr/5-broken.md", b"\0\1\2\0")
    assert json.loads(cli("search", "mule", "--json").stdout) == replaced.search("mule").to_dict()
    result = cli("search", "haul", "by", "mule")
    assert "  today     docs/adr/3-rail.md:1  ADR-3 Lay rails (accepted)\n" in result.stdout
    assert "could not read docs/adr/5-broken.md" in result.stderr
