"""The files and folders that a record's text names, and how central each is to its decision."""

import posixpath
import re
from collections.abc import Iterator

from adrscout.markup.outline import Block, Section
from adrscout.model import Mention, Record
from adrscout.reading.parts import Part

# What one mention is worth, by where it stands.
_IN_TITLE = 1.0
_IN_DECISION = 0.8
_ELSEWHERE = 0.4
_IN_CONTEXT = 0.25
_IN_CODE = 0.5
"""An example counts for this share of what prose in its place does."""
_WORTH_BY_ROLE = {"decision": _IN_DECISION, "instead": _IN_DECISION, "context": _IN_CONTEXT}
_NOT_BINDING = ("rejected", "alternatives", "deferred", "why_not", "revisit", "status", "supersedes", "superseded_by")
_MOST_MENTIONS = 40

_ADDRESS = re.compile(r"://\S+")
_PATH_CHARACTERS = re.compile(r"[\w./*@+\\-]+", re.ASCII)
_FILE_NAME = re.compile(r"[\w.+-]*[\w*]\.[A-Za-z]\w{0,9}|\.[a-z][\w.-]{2,}|[A-Z][a-z]+file")
_LONGEST_PATH = 300


def read_mentions(record: Record, body: Section, parts: list[Part]) -> tuple[Mention, ...]:
    """Give what looks like a path, the most central first. Whether it exists is for the day it is asked about."""
    found: dict[str, list[Mention]] = {}
    title = Block("heading", record.line, record.title)
    for block, worth in [(title, _IN_TITLE), *_weighed_blocks(record, body, parts)]:
        for path, line in _paths_in(block, posixpath.dirname(record.path)).items():
            found.setdefault(path, []).append(Mention(path, line, worth))
    merged = sorted(map(_merged, found.values()), key=lambda each: -each.weight)
    return tuple(merged[:_MOST_MENTIONS])


def _merged(mentions: list[Mention]) -> Mention:
    """Keep the most central mention of a path. Each repeat takes it part of the way that is left to 1."""
    best, *repeats = sorted(mentions, key=lambda each: -each.weight)
    weight = best.weight
    for each in repeats:
        weight += (1 - weight) * each.weight / 2
    return best._replace(weight=round(weight, 2))


def _weighed_blocks(record: Record, body: Section, parts: list[Part]) -> Iterator[tuple[Block, float]]:
    """Give the blocks that speak for the decision, each with what a mention in it is worth."""
    worth_by_line: dict[int, float] = {}
    for part in parts:  # a part comes before those inside it, so the innermost has the last word
        if part.role in _WORTH_BY_ROLE or part.role in _NOT_BINDING:
            worth_by_line |= {block.line: _WORTH_BY_ROLE.get(part.role, 0.0) for block in part.content()}
    for option in record.options:
        worth = _IN_DECISION if option.outcome == "chosen" else 0.0
        worth_by_line |= dict.fromkeys(_lines_under(option.line, body), worth)
    worth_by_line |= {each.line: 0.0 for each in record.rejections if each.kind == "option"}
    for block in body.content():
        if worth := worth_by_line.get(block.line, _ELSEWHERE):
            yield block, worth * _IN_CODE if block.kind == "code" else worth


def _lines_under(line: int, body: Section) -> list[int]:
    """Give a line and, if it is a heading below the title, those of its section."""
    for section in body.walk():
        if section is not body and section.heading.line == line:
            return [line, *(block.line for block in section.content())]
    return [line]


def _paths_in(block: Block, folder: str) -> dict[str, int]:
    """Give each path in a block's text or links, with its line. `folder` holds the record."""
    found: dict[str, int] = {}
    for line, text in enumerate(block.text.split("\n"), block.line):
        if "/" in text or "." in text or "file" in text:
            for word in _PATH_CHARACTERS.findall(_ADDRESS.sub(" ", text)):
                if path := _as_path(word, folder):
                    found.setdefault(path, line)
    for _, target in block.links:
        file = target.partition("#")[0]
        if file and ":" not in file and (path := _as_path(posixpath.join(folder, file), "")):
            found.setdefault(path, block.line)
    return found


def _as_path(word: str, folder: str) -> str | None:
    """Give a word as a path from the root, or the end of one. A folder that is written with a slash keeps it."""
    word = word.replace("\\", "/").rstrip(".")
    if len(word) > _LONGEST_PATH or not ("/" in word or _FILE_NAME.fullmatch(word)):
        return None
    start = folder if word.startswith("../") else ""
    path = posixpath.normpath(posixpath.join(start, word)).lstrip("/")
    if path.startswith("..") or not re.search("[A-Za-z]", path):
        return None
    return f"{path}/" if word.endswith("/") else path
