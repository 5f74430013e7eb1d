"""Values of the front matter, however their keys are spelled."""

import re
from functools import lru_cache

from adrscout.markup.outline import Field
from adrscout.model import Statement
from adrscout.text.prose import fold


def stated(fields: list[Field], *names: str) -> list[Statement]:
    return [Statement(field.value, field.line) for field in fields if field.value and _key(field.name) in names]


@lru_cache(maxsize=1024)  # every record has the same few
def _key(name: str) -> str:
    return re.sub(r"[-_ ]", "", fold(name)).removeprefix("scope.")


def list_of(fields: list[Field], *names: str) -> tuple[str, ...]:
    """Read a list, which may also be one value with commas."""
    return tuple(item for text, _ in stated(fields, *names) for item in split_list(text))


def split_list(value: str) -> list[str]:
    """Split a value at its commas. Those inside `{a,b}` belong to a glob."""
    items = (piece.strip() for piece in re.split(r"[,、](?![^{}]{0,200}\})", value))
    return [item for item in items if item]


def assumptions_of(fields: list[Field]) -> tuple[Statement, ...]:
    """Unquoted, `- file: x` is a mapping to YAML; it means the same as the quoted string."""
    keyed = ((field, *field.name.partition(".")[::2]) for field in fields if field.value)
    return tuple(
        Statement(f"{inner}: {field.value}" if inner else field.value, field.line)
        for field, outer, inner in keyed
        if fold(outer) == "assumptions"
    )


def scope_globs(fields: list[Field]) -> tuple[str, ...]:
    return list_of(fields, "paths", "globs", "applyto")
