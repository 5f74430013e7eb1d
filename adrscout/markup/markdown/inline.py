"""The text of one paragraph, heading or cell, gathered from the parser's inline events."""

import re
from typing import Any

from adrscout.markup.markdown.html import inline_tag_text, link_target
from adrscout.markup.outline import Block, Kind

_MARKS = ("Strong", "Emphasis", "Strikethrough", "Link", "Image")
INLINE_EVENTS = frozenset(
    ["Text", "Code", "SoftBreak", "HardBreak", "InlineHtml", *_MARKS, *(f"/{mark}" for mark in _MARKS)]
)
_LITERAL_BOLD = re.compile(r"\*\*(.+?)\*\*", re.S)


class InlineText:
    def __init__(self, source: bytes) -> None:
        self._source = source
        self._pieces: list[str] = []
        self._links: list[tuple[str, str]] = []
        self._open_link: tuple[int, str] | None = None
        self._lead = ""
        self._lead_end = ""

    def add(self, name: str, details: Any, start: int, end: int) -> None:
        match name:
            case "Text":
                self._pieces.append(details.replace("\n", " "))  # only an entity can put a line feed here
            case "Code":
                self._pieces.append(self._code(details, start, end))
            case "SoftBreak" | "HardBreak":
                self._pieces.append("\n")
            case "Strong" | "Emphasis" if not self._pieces and not self._lead_end:
                self._lead_end = f"/{name}"
            case self._lead_end:
                self._lead, self._lead_end = "".join(self._pieces), ""
            case "Link":
                scheme = "mailto:" if details["link_type"] == "Email" else ""
                self._open_link = (len(self._pieces), scheme + details["dest_url"])
            case "/Link":
                self._close_link()
            case "Strikethrough" | "/Strikethrough":  # a single tilde means "about" more often than not
                self._pieces.append("~~" if self._source.startswith(b"~~", start) else "~")
            case "InlineHtml":
                self._add_tag(details)

    def _code(self, text: str, start: int, end: int) -> str:
        """Keep the line breaks of a wrapped code span, which the parser turns into spaces."""
        if self._source.find(b"\n", start, end) < 0:
            return text
        lines = self._source[start:end].decode().strip("`").split("\n")
        return "\n".join(line.lstrip(" \t>").rstrip() for line in lines)

    def _add_tag(self, tag: str) -> None:
        if target := link_target(tag):
            self._open_link = (len(self._pieces), target)
        elif tag.lower() == "</a>":
            self._close_link()
        self._pieces.append(inline_tag_text(tag))

    def _close_link(self) -> None:
        if self._open_link:
            first_piece, target = self._open_link
            self._links.append(("".join(self._pieces[first_piece:]), target))
        self._open_link = None

    def block(self, kind: Kind, line: int, depth: int, number: str = "") -> Block:
        text = "".join(self._pieces).strip()
        lead = self._lead
        if "**" in text:  # CommonMark does not close bold between Japanese punctuation and a letter
            if not lead and (opening := _LITERAL_BOLD.match(text)):
                lead = opening[1]
            text = _LITERAL_BOLD.sub(r"\1", text)
        return Block(kind, line, text, depth, lead.strip(), number, (), tuple(self._links))
