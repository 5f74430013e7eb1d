import pytest

from adrscout import Scout

BODY = (
    "# Haulage\n\n## Decision\n\nWe will not fly.\n\n## Alternatives\n\n- Canal barges: they leak\n- Mules: they tire\n"
)


def test_the_list_replaces_what_was_read_and_keeps_its_reasons(read):
    record = read(f"---\nrejects:\n  - barges\n  - Oxen: too slow\n  - Carts, with sails\n---\n{BODY}")
    assert [(each.name, each.line, each.reason) for each in record.rejections] == [
        ("barges", 15, "they leak"),
        ("Oxen", 4, "too slow"),
        ("Carts, with sails", 5, None),
    ]
    assert [each.name for each in record.options if each.outcome == "rejected"] == ["Canal barges"]


@pytest.mark.parametrize("value", ["[Oxen, Carts]", "Oxen, Carts"])
def test_the_list_may_be_on_one_line(read, value):
    assert [each.name for each in read(f"---\nrejects: {value}\n---\n{BODY}").rejections] == ["Oxen", "Carts"]


def test_an_empty_list_means_none(write):
    write("docs/adr/0001-haulage.md", f"---\nstatus: accepted\nrejects: []\n---\n{BODY}\n## Options\n\nWe talked.\n")
    (record,) = Scout().list().records
    assert (record.rejections, record.unread_options) == ((), ())
    assert Scout().check("Use canal barges").verdict != "conflict"


def test_a_rejected_record_stays_rejected_whole(read):
    record = read(f"---\nstatus: rejected\nrejects: [Oxen]\n---\n{BODY}")
    assert [each.kind for each in record.rejections] == ["whole", "option"]
