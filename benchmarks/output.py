"""Tables and JSON files."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

Row = Mapping[str, object]


def table(rows: Sequence[Row]) -> str:
    """Lay rows out as a Markdown table."""
    columns = list(dict.fromkeys(column for row in rows for column in row))
    cells = [columns, *([_cell(row.get(column)) for column in columns] for row in rows)]
    widths = [max(len(row[index]) for row in cells) for index in range(len(columns))]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join("| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in cells)


def _cell(value: object) -> str:
    return "" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value).replace("|", "\\|")


def publish(folder: Path, name: str, tables: Mapping[str, Sequence[Row]], details: object = None) -> None:
    """Print the tables, and write them to NAME.md and, with any details, to NAME.json."""
    text = "\n\n".join(f"## {title}\n\n{table(rows)}" for title, rows in tables.items() if rows)
    print(text)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.md").write_text(text + "\n", "utf-8")
    content = {"tables": tables, "details": details}
    (folder / f"{name}.json").write_text(json.dumps(content, ensure_ascii=False, indent=1, default=str) + "\n", "utf-8")
