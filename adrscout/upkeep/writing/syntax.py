"""Putting a user's text, and references to records, into a markup so that they stay what they are."""

import os
import re
from urllib.parse import quote

from adrscout.model import Record

_MARKDOWN_ENDINGS = (".md", ".markdown", ".mdx")
_MARKDOWN_SIGNS = r"[\\*`\[\]<~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|#$|(?<=\{)#"
_RST_SIGNS = r"[\\*`|]|_(?![^\W_])"


def is_markdown(path: str) -> bool:
    return path.lower().endswith(_MARKDOWN_ENDINGS)


def escape(text: str, path: str) -> str:
    """Escape text for the file at `path`. AsciiDoc has no escape that works everywhere."""
    if path.lower().endswith(".mdx"):
        return re.sub(_MARKDOWN_SIGNS + "|[{}]", r"\\\g<0>", text)
    if is_markdown(path):
        return re.sub(_MARKDOWN_SIGNS, r"\\\g<0>", text)
    return re.sub(_RST_SIGNS, r"\\\g<0>", text) if path.lower().endswith(".rst") else text


def nested_list(items: list[str], path: str) -> list[str]:
    """Give the lines of a list inside an item that opens with a hyphen."""
    if path.lower().endswith((".adoc", ".asciidoc")):
        return [f"* {item}" for item in items]
    indented = [f"  - {item}" for item in items]
    return indented if is_markdown(path) else ["", *indented, ""]


def table_cell(text: str) -> str:
    return text.replace("|", "\\|")


def name_of(record: Record) -> str:
    return f"ADR-{record.id}" if re.fullmatch(r"\d+(?:-\d+)?", record.id) else record.id


def address(source: str, target: str) -> str:
    """Give a Markdown link's target, from one absolute path to another."""
    way = os.path.relpath(target, os.path.dirname(source)).replace(os.sep, "/")
    return re.sub(r"[\0-\x7f]+|\s", lambda plain: quote(plain[0]), way)


def reference(source: str, target: Record) -> str:
    """Point at a record from the file at `source`: with a link where there can be one, or else by id."""
    if source == target.path or target.line > 1 or not is_markdown(source):
        return name_of(target)
    return f"[{escape(name_of(target), source)}]({address(source, target.path)})"
