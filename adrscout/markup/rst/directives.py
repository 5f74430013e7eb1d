"""What starts with two dots: directives and footnotes, which hold text, and comments and link targets, which do not."""

import csv
import re
from collections.abc import Callable

from adrscout.markup.outline import Block, as_one_cell, table_row
from adrscout.markup.rst.inline import inline_block
from adrscout.markup.rst.lines import Lines

EXPLICIT = re.compile(r"\.\.(?: +|$)")
_FOOTNOTE = re.compile(r"\[[^\s\]]+\](?: +|$)")
_DIRECTIVE = re.compile(r"([\w:.+-]+?) ?::(?: +|$)")
_OPTION = re.compile(r":([\w-]+):(?: +(.*)|$)")

_CODE = {"code", "code-block", "sourcecode", "parsed-literal", "math", "doctest", "productionlist", "toctree"}
_UNSEEN = {"contents", "image", "include", "raw", "role", "default-role", "highlight", "sectnum", "meta", "index"}
_WRAPPERS = {"class", "container", "figure", "only", "rst-class"}
"""Their argument is not text."""
_BOXES = {"admonition", "attention", "caution", "danger", "error", "hint", "important", "note", "tip", "warning"}
_BOXES |= {"compound", "epigraph", "highlights", "pull-quote", "rubric", "sidebar", "table", "topic"}

ReadBody = Callable[[Lines], list[Block]]


def read_explicit(content: Lines, depth: int, read_body: ReadBody) -> list[Block]:
    """`content` starts after the dots."""
    opening = content.texts[0]
    if footnote := _FOOTNOTE.match(opening):
        return read_body(Lines([opening[footnote.end() :], *content.texts[1:]], content.first))
    directive = _DIRECTIVE.match(opening)
    if not directive or opening.startswith("_") or directive[1].lower() in _UNSEEN:
        return []
    name = directive[1].lower()
    has_text_argument = name not in _CODE and name not in _WRAPPERS
    options, body = _split_options(content, opening[directive.end() :] if has_text_argument else "")
    if name in _CODE:
        return [body.as_code(depth)]
    if name in ("list-table", "csv-table"):
        title = inline_block("paragraph", body.first, body.texts[0], depth)
        read_rows = _list_table if name == "list-table" else _csv_table
        return [title, *read_rows(body.part(1, len(body.texts)).dedented(), options, depth, read_body)]
    if name in _BOXES or name in _WRAPPERS:
        return read_body(body)
    return _labelled(name, content.first, depth, read_body(body))


def _labelled(name: str, line: int, depth: int, blocks: list[Block]) -> list[Block]:
    """The name of a project's own directive, such as `.. rejected::`, says something. Put it before the text."""
    if not blocks or blocks[0].kind != "paragraph":
        return [Block("paragraph", line, f"{name}:", depth, name), *blocks]
    first, *others = blocks
    gap = "\n" * (first.line - line) or " "
    return [first._replace(line=line, text=f"{name}:{gap}{first.text}", lead=name), *others]


def _split_options(content: Lines, argument: str) -> tuple[dict[str, str], Lines]:
    """Give a directive's options, and its argument and body with blank lines in their place."""
    options = {}
    texts = [argument, *content.texts[1:]]
    for position in range(1, content.end_of_text(1)):
        option = _OPTION.match(texts[position])
        if option:
            options[option[1]] = option[2] or ""
        if option or (options and texts[position].startswith(" ")):
            texts[position] = ""
    return options, Lines(texts, content.first)


def _list_table(body: Lines, options: dict[str, str], depth: int, read_body: ReadBody) -> list[Block]:
    rows = []
    for row in body.items():
        cells = [as_one_cell(read_body(cell)) for cell in row.items()]
        rows.append(table_row("row", row.first, depth, cells))
    return _with_header(rows, options)


def _csv_table(body: Lines, options: dict[str, str], depth: int, read_body: ReadBody) -> list[Block]:
    def read_rows(lines: Lines) -> list[Block]:
        reader = csv.reader((text + "\n" for text in lines.texts), skipinitialspace=True)
        rows, lines_read = [], 0
        for values in reader:
            cells = [as_one_cell([inline_block("row", 0, value, 0)]) for value in values]
            if cells:
                rows.append(table_row("row", lines.first + lines_read, depth, cells))
            lines_read = reader.line_num
        return rows

    header = read_rows(Lines([options.get("header", "")], body.first))
    return [row._replace(kind="header") for row in header] + _with_header(read_rows(body), options)


def _with_header(rows: list[Block], options: dict[str, str]) -> list[Block]:
    stated = options.get("header-rows", "")
    count = int(stated) if re.fullmatch(r"[0-9]{1,3}", stated) else 0
    return [row._replace(kind="header") for row in rows[:count]] + rows[count:]
