"""Marking an old record as superseded. Its status word changes and one line is added; every other byte stays."""

import re

from adrscout.markup.dispatch import read_outline
from adrscout.model import Record
from adrscout.text.prose import fold
from adrscout.text.vocabulary import Vocabulary
from adrscout.upkeep.new.draft import reference
from adrscout.upkeep.new.memo import label, language_of

_WORD_START = re.compile(r"(?<!\w)\w")
_LABEL_END = re.compile(r"^.{0,30}?\w\W{0,2}[:：=|]")


def marked_superseded(text: str, old: Record, new: Record, vocabulary: Vocabulary) -> str:
    lines = text.split("\n")
    for claim in old.status_claims:
        # A rejection stays one, whatever follows it.
        if claim.source in ("front matter", "body") and claim.status in ("accepted", "proposed"):
            lines[claim.line - 1] = _with_new_status(lines[claim.line - 1], claim.status, vocabulary)
    ending = "\r" * lines[0].endswith("\r")
    link = f"{label('superseded_by', language_of(old.title))}: {reference(old.path, new)}"
    place = _below_title(lines, old)
    is_spaced = not "".join(lines[place : place + 1]).strip()
    lines[place:place] = [ending, link + ending] if is_spaced else [ending, link + ending, ending]
    return "\n".join(lines)


def _with_new_status(line: str, status: str, vocabulary: Vocabulary) -> str:
    named = _LABEL_END.match(line)
    # The label is passed over first, since 決定状況 itself opens with a status word.
    starts = [word.start() for start in (named.end() if named else 0, 0) for word in _WORD_START.finditer(line, start)]
    for start in starts:
        found = vocabulary.status(fold(line[start:]))
        if found and found[0] == status:
            word = label("superseded", language_of(line[start]))
            rest = re.sub("^(?:済み?|み|中)", "", line[start + found[1] :])
            return line[:start] + (word.lower() if line[start].islower() else word) + rest
    return line


def _below_title(lines: list[str], old: Record) -> int:
    """Give the number of lines that the title takes, with its underline or the header that must stay next to it."""
    fields, blocks = read_outline("\n".join(line.strip("\r\ufeff") for line in lines), old.path)
    top = [block for block in blocks if block.line >= old.line][:3]
    titles = [block.line for block in top if block.kind == "heading" and old.title[:20] in block.text]
    if not titles:
        return max([0, *(block.line - 1 for block in top[:1])]) if fields else 0
    if lines[titles[0] - 1].lstrip("\ufeff").startswith("#"):
        return titles[0]
    return next((place for place in range(titles[0], len(lines)) if not lines[place].strip()), len(lines))
