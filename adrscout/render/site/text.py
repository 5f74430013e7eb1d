"""A record's text as plain data. The page's script sets every piece of it as text, so no markup gets through."""

import posixpath
import re
from collections.abc import Container, Sequence
from itertools import groupby
from typing import Any
from urllib.parse import unquote

from adrscout.markup.dispatch import read_outline
from adrscout.markup.outline import Block
from adrscout.model import Record
from adrscout.text.prose import unwrap

Span = str | tuple[str, str] | tuple[str, str, str]
"""Plain text; or a kind (`code`, `strong`, `del`, `web` or `record`), its text and, for a link, its target."""

_INLINE_CODE = re.compile(r"`+([^`]{1,200})`+(?!_)")
_STRUCK_OUT = re.compile(r"~~[^~]{1,1000}~~")
_WEB_ADDRESS = re.compile(r"https?://", re.I)
_MOST_MARKS = 200
"""In one block. Past this, the rest is plain."""


def text_of(record: Record, text: str, record_paths: Container[str]) -> dict[str, Any]:
    """Give one record's front matter and blocks, whatever its markup. Lines count from the top of its file."""
    fields, blocks = read_outline(text, record.path)
    lines = text.split("\n")
    ends = [block.line - 1 for block in blocks[1:]] + [len(lines)]
    shown = []
    for block, end in zip(blocks, ends, strict=False):
        source = "\n".join(lines[block.line - 1 : max(end, block.line)])
        marks = _marks(block, source, record.path, record_paths)
        if block.kind == "code":
            content: list[list[Span]] = [[block.text]]
        else:
            content = [_spans(unwrap(cell), marks) for cell in block.cells or [block.text]]
        shown.append([block.kind, block.line + record.line - 1, block.depth, block.number, content])
    return {
        "path": record.path,
        "language": record.language,
        "title": record.title,
        "fields": [
            [name, ", ".join(each.value for each in some)] for name, some in groupby(fields, lambda each: each.name)
        ],
        "blocks": shown,
    }


def _marks(block: Block, source: str, own_path: str, record_paths: Container[str]) -> dict[str, Span]:
    """Give the pieces of a block's text that are not plain. The outline has no backticks, but the source does."""
    marks: dict[str, Span] = {code: ("code", code) for code in map(unwrap, _INLINE_CODE.findall(source))}
    marks |= {struck: ("del", struck.strip("~")) for struck in map(unwrap, _STRUCK_OUT.findall(block.text))}
    if lead := unwrap(block.lead):
        marks.setdefault(lead, ("strong", lead))
    for written, target in block.links:
        label = unwrap(written)
        path = posixpath.normpath(posixpath.join(posixpath.dirname(own_path), unquote(target.partition("#")[0])))
        if _WEB_ADDRESS.match(target):
            marks[label] = ("web", label, target)
        elif path in record_paths:
            marks[label] = ("record", label, path)
    marks.pop("", None)
    return dict(list(marks.items())[:_MOST_MARKS])


def _spans(text: str, marks: dict[str, Span]) -> list[Span]:
    spans: list[Span] = []
    done = 0
    for start, piece in _places(text, list(marks)):
        if start >= done:
            spans += [text[done:start], marks[piece]]
            done = start + len(piece)
    return [span for span in (*spans, text[done:]) if span]


def _places(text: str, pieces: Sequence[str]) -> list[tuple[int, str]]:
    """Find where each piece first stands as a whole word. Of those that start together, the longest comes first."""
    found = []
    for piece in pieces:
        start = text.find(piece)
        while start >= 0 and (_is_inside_word(text, start) or _is_inside_word(text, start + len(piece))):
            start = text.find(piece, start + len(piece))
        if start >= 0:
            found.append((start, piece))
    return sorted(found, key=lambda place: (place[0], -len(place[1])))


def _is_inside_word(text: str, position: int) -> bool:
    around = text[max(0, position - 1) : position + 1]
    return len(around) == 2 and position > 0 and around.isascii() and around.isalnum()
