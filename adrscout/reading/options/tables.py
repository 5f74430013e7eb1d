"""Options as the rows of a table, or as its columns."""

from adrscout.markup.outline import Block
from adrscout.reading.options.candidate import Candidate
from adrscout.reading.options.marks import label_of, mark_in_name, verdict_in_cell, without_label
from adrscout.reading.phrases import is_only


def from_table(blocks: list[Block]) -> list[Candidate]:
    """Read the first table among the blocks. A later one compares the same options, or something else."""
    start = next((index for index, block in enumerate(blocks) if block.cells), len(blocks))
    end = start + 1
    while end < len(blocks) and blocks[end].kind == "row":
        end += 1
    rows = [block for block in blocks[start:end] if block.kind == "row"]
    if not rows:
        return []
    header = blocks[start] if blocks[start].kind == "header" else None
    if header and compares_options(header) and not names_options(header):
        return [_from_column(header, rows, column) for column in range(1, len(header.cells))]
    return [_from_row(row, header.cells if header else ()) for row in rows]


def names_options(header: Block) -> bool:
    """Tell whether a table says by its own header that its rows are options, wherever it stands."""
    return header.kind == "header" and any(is_only("option_column", cell) for cell in header.cells[:2])


def compares_options(header: Block) -> bool:
    """Tell whether a table has criteria for rows, and so perhaps options for columns."""
    return header.kind == "header" and len(header.cells) > 2 and is_only("criteria", header.cells[0])


def _from_column(header: Block, rows: list[Block], column: int) -> Candidate:
    name = header.cells[column]
    filled = [row for row in rows if column < len(row.cells)]
    body = [Block("paragraph", row.line, f"{row.cells[0]}: {row.cells[column]}") for row in filled]
    judged = [row for row in filled if is_only("verdict_column", row.cells[0])]
    verdict = verdict_in_cell(judged[0].cells[column], judged[0].cells[0]) if judged else None
    return Candidate(name, header.line, body, label_of(name), mark_in_name(name) or verdict)


def _from_row(row: Block, headers: tuple[str, ...]) -> Candidate:
    name, *others = row.cells
    only_numbers_the_row = not without_label(f"{name}: -")
    if others and only_numbers_the_row:
        name = f"{name}: {others.pop(0)}"
    padded = (*headers, *[""] * len(row.cells))
    verdicts = (verdict_in_cell(cell, header) for cell, header in zip(row.cells[1:], padded[1:], strict=False))
    body = [Block("paragraph", row.line, cell) for cell in others if len(cell) > 1]
    return Candidate(name, row.line, body, label_of(name), mark_in_name(name) or next(filter(None, verdicts), None))
