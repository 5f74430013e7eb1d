"""Choosing the reader by a file's ending."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from adrscout.markup.outline import Outline


class Markup(NamedTuple):
    module: str
    """A module of this folder, whose `read(text)` gives the blocks. It is imported only when needed."""
    endings: tuple[str, ...]
    has_header: bool = False
    """Whether a file may open with unfenced `Name: value` lines, as a PEP does."""


MARKUPS = (
    Markup("markdown", (".md", ".markdown", ".mdx")),
    Markup("rst", (".rst",), has_header=True),
    Markup("asciidoc", (".adoc", ".asciidoc")),
)
ENDINGS = tuple(ending for markup in MARKUPS for ending in markup.endings)


def read_outline(text: str, name: str) -> "Outline":
    """Outline a document. An unknown ending is read as Markdown."""
    from adrscout.markup.front_matter import split_front_matter, split_header
    from adrscout.markup.outline import Outline

    markup = next((each for each in MARKUPS if name.lower().endswith(each.endings)), MARKUPS[0])
    fields, body = split_front_matter(text)
    if markup.has_header:
        header, body = split_header(body)
        fields += header
    return Outline(fields, import_module(f"adrscout.markup.{markup.module}").read(body))
