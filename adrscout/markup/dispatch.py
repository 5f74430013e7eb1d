"""Choosing the reader by a file's ending."""

from adrscout.markup.front_matter import split_front_matter, split_header
from adrscout.markup.outline import Outline


def read_outline(text: str, name: str) -> Outline:
    """Outline a document. An unknown ending is read as Markdown. Each parser is imported only when needed."""
    fields, body = split_front_matter(text)
    ending = name.rpartition(".")[2].lower()
    if ending == "rst":
        from adrscout.markup.rst import read_rst

        header, body = split_header(body)
        return Outline(fields + header, read_rst(body))
    if ending in ("adoc", "asciidoc"):
        from adrscout.markup.asciidoc import read_asciidoc

        return Outline(fields, read_asciidoc(body))
    from adrscout.markup.markdown import read_markdown

    return Outline(fields, read_markdown(body))
