import pytest

from adrscout.markup.dispatch import read_outline


def blocks(text):
    return read_outline(text, "a.md").blocks


def shape(text):
    return [(block.kind, block.line, block.text) for block in blocks(text)]


def test_every_kind_of_block_keeps_its_line_after_wide_characters():
    text = (
        "# 艀 {#id}\n\n艀で\n運ぶ\n\n- 甲\n  - 乙\n\n| 案 | 理由 |\n|---|---|\n| 丙 | |\n\n```\ncode\n```\n\n    more\n"
    )
    assert shape(text) == [
        ("heading", 1, "艀"),
        ("paragraph", 3, "艀で\n運ぶ"),
        ("item", 6, "甲"),
        ("item", 7, "乙"),
        ("header", 9, "案 | 理由"),
        ("row", 11, "丙 | "),
        ("code", 14, "code"),
        ("code", 17, "more"),
    ]


@pytest.mark.parametrize("gap", ["\n", "\n\n"], ids=["tight", "loose"])
def test_an_item_has_its_depth_lead_and_number_as_written(gap):
    found = blocks(gap.join(["3. **Barge**: slow", "   - wet", "3. Mule"]))
    assert [(each.kind, each.depth, each.lead, each.number) for each in found] == [
        ("item", 1, "Barge", "3"),
        ("item", 2, "", ""),
        ("item", 1, "", "3"),
    ]


def test_only_a_double_tilde_strikes_out():
    assert shape("~~barge~~ <del>mule</del> ~5~ tons") == [("paragraph", 1, "~~barge~~ ~~mule~~ ~5~ tons")]


def test_a_wrapped_code_span_does_not_shift_later_lines():
    (block,) = blocks("> Run `haul\n> --all` first.\n> Never at night.")
    assert block.line_at(block.text.index("Never")) == 3


def test_links_in_markdown_and_in_html():
    found = blocks('See [one](1.md) and <a href="2.md">two</a>.\n\n<p>And <a href="3.md">three &amp; more</a></p>')
    assert [link for each in found for link in each.links] == [
        ("one", "1.md"),
        ("two", "2.md"),
        ("three & more", "3.md"),
    ]


def test_an_html_table_has_a_header_and_rows():
    text = """Before

<table>
<caption>Carriers</caption>
<tr><th>Option</th><th>Notes</th></tr>
<tr>
  <td><b>Barge</b></td>
  <td>slow &amp; wet<br>see <a href="2.md">two</a></td>
</tr>
<TR><TD>Mule<TD><ul><li>stubborn</li><li>cheap</li></ul>
</table>
After
"""
    assert shape(text) == [
        ("paragraph", 1, "Before"),
        ("paragraph", 4, "Carriers"),
        ("header", 5, "Option | Notes"),
        ("row", 7, "Barge | slow & wet see two"),
        ("row", 10, "Mule | stubborn cheap"),
        ("paragraph", 12, "After"),
    ]
    assert blocks(text)[3].links == (("two", "2.md"),)


def test_blank_lines_and_markdown_inside_an_html_table():
    text = "<table>\n\n    <tr><td>Barge</td><td>\n\n- **slow**\n- wet\n\n</td></tr>\n</table>\n\n## Next\n"
    assert shape(text) == [("row", 3, "Barge | slow wet"), ("heading", 11, "Next")]


def test_spanning_cells_keep_the_columns_in_place():
    text = (
        '<table><tr><td rowspan="2">Rejected</td><td>Barge</td><td>slow</td></tr>\n'
        '<tr><td>Mule</td><td>lame</td></tr>\n<tr><td colspan="2">Truck</td><td>quick</td></tr></table>'
    )
    assert [each.cells for each in blocks(text)] == [
        ("Rejected", "Barge", "slow"),
        ("Rejected", "Mule", "lame"),
        ("Truck", "", "quick"),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<table><tr><th>Status</th><td>Accepted</td></tr></table>", [("row", 1, "Status | Accepted")]),
        ("<table><tr><td><b>A</b></td><td><b>B</b></td></tr></table>", [("header", 1, "A | B")]),
        ("<table><tr><td>a</td><td><table><tr><td>b</td><td>c</td></table></td></table>", [("row", 1, "a | b c")]),
        ("<table><tr><td>unclosed\n\n# Next", [("row", 1, "unclosed"), ("heading", 3, "Next")]),
        ("<!-- <table><tr><td>a</td></tr></table> -->", []),
        ("```\n<table><td>a</td></table>\n```", [("code", 2, "<table><td>a</td></table>")]),
    ],
    ids=["labelled", "bold", "nested", "unclosed", "comment", "code"],
)
def test_odd_html_tables(text, expected):
    assert shape(text) == expected


def test_entities_and_escapes_cannot_spell_invisible_text():
    fields, found = read_outline('---\ntitle: "a\\U000E0048b"\n---\n**c&#xE0048;d**\n\n<p>e&#xE0048;f</p>', "a.md")
    assert [fields[0].value, found[0].text, found[0].lead, found[1].text] == ["ab", "cd", "cd", "ef"]


def test_an_empty_list_in_the_front_matter_is_a_field():
    fields = read_outline("---\nrejects: []\ntags: [a]\nstatus:\n---\n", "a.md").fields
    assert fields == [("rejects", "", 2), ("tags", "a", 3), ("status", "", 4)]


def test_html_headings_and_lists():
    text = "<h2>Options</h2>\n<ul>\n<li><b>Barge</b>: slow\n<ul><li>wet</li></ul></li>\n<!-- <li>Ox -->\n<li>Mule</ul>"
    assert [(each.kind, each.line, each.depth, each.lead, each.text) for each in blocks(text)] == [
        ("heading", 1, 2, "", "Options"),
        ("item", 3, 1, "Barge", "Barge: slow"),
        ("item", 4, 2, "", "wet"),
        ("item", 6, 1, "", "Mule"),
    ]
