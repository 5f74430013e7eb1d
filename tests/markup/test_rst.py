import textwrap

import pytest

from adrscout.markup.dispatch import read_outline


def blocks(text):
    return read_outline(textwrap.dedent(text).lstrip("\n"), "a.rst").blocks


def shape(text):
    return [(block.kind, block.line, block.depth, block.text) for block in blocks(text)]


def test_a_headings_level_is_the_order_in_which_its_style_came():
    text = "=====\nTitle\n=====\n\nPart\n====\n\n1. 艀\n-----\n\n------\n\nNext part\n====\n"
    assert shape(text) == [
        ("heading", 2, 1, "Title"),
        ("heading", 5, 2, "Part"),
        ("heading", 8, 3, "1. 艀"),
        ("heading", 13, 2, "Next part"),
    ]


def test_lists_terms_and_fields():
    text = """
        Carriers:

        * Barge,
          slowly

          More on it.

          - wet

        Mule : animal
            Stubborn.

        :Status: Rejected
        """
    assert shape(text) == [
        ("paragraph", 1, 0, "Carriers:"),
        ("item", 3, 1, "Barge,\nslowly"),
        ("paragraph", 6, 1, "More on it."),
        ("item", 8, 2, "wet"),
        ("item", 10, 1, "Mule : animal"),
        ("paragraph", 11, 1, "Stubborn."),
        ("item", 13, 1, "Status: Rejected"),
    ]
    assert [block.lead for block in blocks(text) if block.lead] == ["Mule", "Status"]


def test_numbers_of_items_and_sentences_that_only_start_like_one():
    found = blocks("3. one\n#. two\n\n(b) three\n\nA. Person wrote\nthis.\n")
    assert [(each.kind, each.number) for each in found] == [
        ("item", "3"),
        ("item", "4"),
        ("item", "B"),
        ("paragraph", ""),
    ]


def test_code_in_all_its_forms():
    text = "Run::\n\n    haul\n\nOr ::\n\n$ tow\n\n>>> 1\n1\n\n.. code-block:: sh\n   :force:\n\n   pull\n"
    assert [(kind, line, text) for kind, line, _, text in shape(text)] == [
        ("paragraph", 1, "Run:"),
        ("code", 3, "haul"),
        ("paragraph", 5, "Or"),
        ("code", 7, "$ tow"),
        ("code", 9, ">>> 1\n1"),
        ("code", 15, "pull"),
    ]


def test_directives_and_footnotes_keep_their_text_and_comments_do_not():
    text = """
        .. a comment
           that goes on
        .. _target: https://example.org
        .. include:: /etc/passwd
        .. note:: Mind the tide.
        .. [1] A footnote.
        .. rejected::

           Too slow.
        """
    assert [(line, text) for _, line, _, text in shape(text)] == [
        (5, "Mind the tide."),
        (6, "A footnote."),
        (7, "rejected:\n\nToo slow."),
    ]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("**Barge** or *mule* or ``*args``", "Barge or mule or *args"),
        ("2 * 3 * 4, *args and **options", "2 * 3 * 4, *args and **options"),
        ("Mule_ calls __init__ [1]_, \\*once", "Mule calls __init__, *once"),
        (":class:`~Barge` in :pep:`8` and :ref:`the port <port>`", "Barge in PEP 8 and the port"),
        ("艀は**使わない**ことにする", "艀は使わないことにする"),
    ],
)
def test_inline_markup(source, text):
    assert blocks(source)[0].text == text


def test_links_and_the_lines_after_a_wrapped_one():
    (block,) = blocks("See `the port\n<2-port.rst>`__ for more, :doc:`3-tide`, :pep:`style <8>`.\nNever at night.")
    assert block.links == (
        ("the port", "2-port.rst"),
        ("3-tide", "3-tide"),
        ("style", "https://peps.python.org/pep-0008"),
    )
    assert block.line_at(block.text.index("Never")) == 3


TABLES = {
    "grid": "+----+------+\n| 案 | Why  |\n+====+======+\n| 艀 | too  |\n|    | slow |\n+----+------+\n",
    "simple": "==== ======\n案   Why\n==== ======\n艀   too\n     slow\n==== ======\n",
    "list": ".. list-table::\n   :header-rows: 1\n\n   * - 案\n     - Why\n   * - 艀\n     - too\n       slow\n",
    "csv": '.. csv-table::\n   :header-rows: 1\n\n   案, Why\n   艀, "too\n   slow"\n',
}


@pytest.mark.parametrize("form", TABLES)
def test_tables(form):
    found = blocks(TABLES[form] + "\nAfter\n")
    assert [(each.kind, each.cells) for each in found] == [
        ("header", ("案", "Why")),
        ("row", ("艀", "too slow")),
        ("paragraph", ()),
    ]
    assert "艀" in TABLES[form].split("\n")[found[1].line - 1]
