"""Front matter and PEP-style headers."""

import re

from adrscout.markup.outline import Field

_FENCED = re.compile(r"(?:\s|<!--.*?-->)*+(---|\+\+\+)[ \t]*\n(.*?)^(?:\1|\.\.\.)[ \t]*$", re.S | re.M)
_HEADER = re.compile(r"\s*+((?:[A-Za-z][\w-]*[:：].*\n(?:[ \t]+\S.*\n)*){2,})")
_ENTRY = re.compile(r"""["']?(\w[\w -]{0,40}?)["']?\s*[:：=]\s*(.*)""")


def split_front_matter(text: str) -> tuple[list[Field], str]:
    """Give the fields, and the text with blank lines in their place so that line numbers hold."""
    match = _FENCED.match(text)
    if not match or not _opens_with_entry(match[2]):
        return [], text

    from adrscout.markup.yaml_fields import yaml_fields  # slow to load, and many documents have no front matter

    first_line = text.count("\n", 0, match.start(2)) + 1
    fields = yaml_fields(match[2], first_line) or _from_lines(match[2], first_line)
    return fields, _blank(text, match.end())


def split_header(text: str) -> tuple[list[Field], str]:
    """Do the same for unfenced `Name: value` lines at the very top."""
    match = _HEADER.match(text)
    if not match:
        return [], text
    return _from_lines(match[1], text.count("\n", 0, match.start(1)) + 1), _blank(text, match.end())


def _opens_with_entry(source: str) -> bool:
    """Tell front matter from ordinary text between two rules."""
    lines = (line.strip() for line in source.split("\n"))
    return bool(_ENTRY.match(next((line for line in lines if line and not line.startswith("#")), "")))


def _blank(text: str, end: int) -> str:
    return "\n" * text.count("\n", 0, end) + text[end:]


def _from_lines(source: str, first_line: int) -> list[Field]:
    fields: list[Field] = []
    for line, text in enumerate(source.split("\n"), first_line):
        stripped = text.strip()
        if fields and stripped.startswith("- "):
            fields.append(Field(fields[-1].name, _unquote(stripped[2:]), line))
        elif entry := _ENTRY.match(text):
            listed = re.fullmatch(r"\[([^][]*)\]", entry[2].strip())
            values = listed[1].split(",") if listed else [entry[2]]
            fields += [Field(entry[1], _unquote(value), line) for value in values]
        elif fields and stripped and not stripped.startswith("#"):
            fields[-1] = fields[-1]._replace(value=f"{fields[-1].value} {stripped}".strip()[:2000])
    return fields


def _unquote(value: str) -> str:
    quoted = re.fullmatch(r"""(["'“])([^"“”]*)["'”]\s*(?:#.*)?""", value.strip())
    return quoted[2] if quoted else value.partition(" # ")[0].strip()
