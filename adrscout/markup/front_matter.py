"""Front matter and PEP-style headers."""

import re
from itertools import pairwise

import yaml

from adrscout.limits import MAX_NESTING, refuse_past
from adrscout.markup.outline import Field
from adrscout.system.textfile import visible

_FENCED = re.compile(r"(?:\s|<!--.*?-->)*+(---|\+\+\+)[ \t]*\n(.*?)^(?:\1|\.\.\.)[ \t]*$", re.S | re.M)
_HEADER = re.compile(r"\s*+((?:[A-Za-z][\w-]*[:：].*\n(?:[ \t]+\S.*\n)*){2,})")
_ENTRY = re.compile(r"""["']?(\w[\w -]{0,40}?)["']?\s*[:：=]\s*(.*)""")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def split_front_matter(text: str) -> tuple[list[Field], str]:
    """Give the fields, and the text with blank lines in their place so that line numbers hold."""
    match = _FENCED.match(text)
    if not match or not _opens_with_entry(match[2]):
        return [], text
    first_line = text.count("\n", 0, match.start(2)) + 1
    try:
        fields = _from_yaml(match[2], first_line)
    except yaml.YAMLError:
        fields = []
    return fields or _from_lines(match[2], first_line), _blank(text, match.end())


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


def _from_yaml(source: str, first_line: int) -> list[Field]:
    """Read the parser's events, which keep `007` as written, know their lines and never expand an alias.

    A nested key is named `outer.inner`, and each item of a list is a field of its own. An empty list gives one
    field with no value.
    """
    fields = []
    keys: list[str | None] = []  # for each open collection: the pending key of a mapping, or "" for a list

    def field(value: str, event: yaml.Event) -> Field:
        line = first_line + (event.start_mark.line if event.start_mark else 0)
        return Field(visible(".".join(filter(None, keys))), visible(value), line)  # an escape can spell any character

    for previous, event in pairwise(yaml.parse(source, Loader=_LOADER)):
        if isinstance(event, yaml.CollectionStartEvent):
            keys.append(None if isinstance(event, yaml.MappingStartEvent) else "")
            refuse_past(MAX_NESTING, len(keys), "nested")
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            keys.pop()
            if isinstance(previous, yaml.CollectionStartEvent) and any(keys):
                fields.append(field("", previous))
        elif isinstance(event, yaml.ScalarEvent) and keys:
            if keys[-1] is None:
                keys[-1] = event.value or "?"
                continue
            fields.append(field(event.value.strip(), event))
        if keys and keys[-1]:
            keys[-1] = None
    return fields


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
