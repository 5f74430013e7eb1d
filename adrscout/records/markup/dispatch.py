"""Choosing the reader by a file's ending."""

from adrscout.records.markup.front_matter import split_front_matter, split_header
from adrscout.records.outline import Outline


def read_outline(text: str, name: str) -> Outline:
    """Outline a document. An unknown ending is read as Markdown. Each parser is imported only when needed."""
    fields, body = split_front_matter(text)
    ending = name.rpartition(".")[2].lower()
    if ending == "rst":
        from adrscout.records.markup.rst import read_rst

        header, body = split_header(body)
        return Outline(fields + header, read_rst(body))
    if ending in ("adoc", "asciidoc"):
        from adrscout.records.markup.asciidoc import read_asciidoc

        return Outline(fields, read_asciidoc(body))
    from adrscout.records.markup.markdown import read_markdown

    return Outline(fields, read_markdown(body))
