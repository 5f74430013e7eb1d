"""Reading a record's status from every place that may state it."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from adrscout.discover.naming import FileName, parse_date
from adrscout.discover.places import lists_rejections
from adrscout.markup.outline import Block, Section
from adrscout.model import Status, StatusClaim
from adrscout.reading.parts import Part, with_role
from adrscout.reading.phrases import compiled, is_only, opens_with, says
from adrscout.reading.status_value import RETIRED, moves_on, parse_status, stands_alone
from adrscout.text.prose import fold
from adrscout.text.vocabulary import Vocabulary

_TITLE_TAG = re.compile(r"[\[【]([^\]】]{2,20})[\]】]|\(([^()]{2,20})\)$")
_STATUS_PREFIX = re.compile(r"(?!RFC|OPEN|REVIEW|REJECT\b)([A-Z]{3,12}|draft|wip)[-_ .]|[\[【]([^\]】]{2,12})[\]】]")
_BANNER_END = r"(?:<status_ending>)?\s*(?:$|[^\w\s]|<banner_detail>)"
_MOST_LINES = 30
_MOST_BANNER_BLOCKS = 8


class _Entry(NamedTuple):
    """One line of a status section that states a status."""

    status: Status
    text: str
    line: int
    date: str | None


def status_claims(
    parts: list[Part], body: Section, name: FileName, folder: str, vocabulary: Vocabulary
) -> list[StatusClaim]:
    """Give what each place says, the most trusted first. `folder` is the path from the log to the file."""
    labelled = with_role(parts, "status")
    in_front = _first_stated([part for part in labelled if part.parent is None], vocabulary)
    in_body = _first_stated([part for part in labelled if part.parent is not None], vocabulary)
    stated = in_front + in_body or _under_other_labels(parts, body, vocabulary)
    return [
        *stated,
        *_in_banner(body.blocks, vocabulary),
        *_in_title(body.heading, vocabulary),
        *_in_file_name(name, vocabulary),
        *_in_folder(folder, vocabulary),
    ]


def settle_status(claims: list[StatusClaim]) -> Status:
    """Trust the first claim, unless a banner, a move or a rename has since retired the record."""
    if not claims:
        return "unknown"
    stated = claims[0].status
    for claim in claims[1:]:
        overrides = stated == "proposed" or (stated == "accepted" and claim.source in ("banner", "folder"))
        if overrides and claim.status in RETIRED:
            return claim.status
    return stated


def _first_stated(parts: list[Part], vocabulary: Vocabulary) -> list[StatusClaim]:
    """A plain "status" outranks a looser label, such as "stage" or "state"."""
    for part in sorted(parts, key=lambda each: opens_with("loose_status_label", each.section.heading.text)):
        if entry := _current(list(_entries(part, vocabulary))):
            return [_claim(part, entry.status, entry.line)]
    return []


def _claim(part: Part, status: Status, line: int) -> StatusClaim:
    return StatusClaim("front matter" if part.parent is None else "body", status, line)


def _entries(part: Part, vocabulary: Vocabulary) -> Iterator[_Entry]:
    blocks = [part.value] if part.value else []
    blocks += [block for block in part.section.blocks[:_MOST_LINES] if block.kind not in ("code", "header")]
    is_first = True
    for block in blocks:
        for line, text in _lines_of(block, vocabulary):
            found = None if text.startswith("[ ]") else _status_of(block.cells or (text,), vocabulary)
            if found and (is_first or stands_alone(found[1])):
                is_first = False
                yield _Entry(found[0], text, line, parse_date(text))


def _status_of(cells: tuple[str, ...], vocabulary: Vocabulary) -> tuple[Status, str] | None:
    return next(filter(None, (parse_status(cell, vocabulary) for cell in cells)), None)


def _lines_of(block: Block, vocabulary: Vocabulary) -> list[tuple[int, str]]:
    """Give a block whole, unless each of its lines states a status: any other line break only wraps."""
    lines = block.text.split("\n")[:_MOST_LINES]
    if len(lines) > 1 and all(parse_status(line, vocabulary) for line in lines):
        return list(enumerate(lines, block.line))
    return [(block.line, block.text)]


def _current(entries: list[_Entry]) -> _Entry | None:
    """Of a history, the latest date counts. With no dates, the status that lies furthest on does."""
    if not entries:
        return None
    if all(entry.date for entry in entries):
        latest = max(entry.date or "" for entry in entries)
        entries = [entry for entry in entries if entry.date == latest]
    elif len({entry.status for entry in entries}) > 2 and not any(re.search(r"\d", each.text) for each in entries):
        return None  # a template's list of choices, left in
    current = entries[0]
    for entry in entries[1:]:
        if moves_on(current.status, entry.status, entry.text):
            current = entry
    return current


def _under_other_labels(parts: list[Part], body: Section, vocabulary: Vocabulary) -> list[StatusClaim]:
    """Read a field of the record itself such as "Decision: rejected", whose whole value is a status."""
    for part in with_role(parts, "decision", "date"):
        if part.value and part.parent in (None, body) and (status := _whole_status(part.value.text, vocabulary)):
            return [_claim(part, status, part.value.line)]
    return []


def _in_banner(preamble: list[Block], vocabulary: Vocabulary) -> list[StatusClaim]:
    for block in preamble[:_MOST_BANNER_BLOCKS]:
        found = parse_status(block.text[:300], vocabulary) if block.kind == "paragraph" else None
        if not found or found[0] not in RETIRED or not compiled(_BANNER_END).match(found[1]):
            continue
        status, rest = found
        lists_options = rest.startswith(":") and status in ("rejected", "deferred") and not says("itself", rest)
        first_sentence = re.split("[.。]", block.text[:300])[0]
        names_older = ":" in fold(block.text) and vocabulary.role(fold(block.text).partition(":")[0]) == "supersedes"
        if not lists_options and not names_older and not says("partial", first_sentence):
            return [StatusClaim("banner", status, block.line)]
    return []


def _in_title(heading: Block, vocabulary: Vocabulary) -> list[StatusClaim]:
    tagged = (_whole_status(tag[1] or tag[2], vocabulary) for tag in _TITLE_TAG.finditer(fold(heading.text)))
    return [StatusClaim("title", status, heading.line) for status in tagged if status]


def _in_file_name(name: FileName, vocabulary: Vocabulary) -> list[StatusClaim]:
    """Read a status at the end of the name, or one in capitals or brackets before it, as in `DRAFT-queues.md`."""
    if lists_rejections(name.stem):
        return [StatusClaim("file name", "rejected", 1)]
    prefix = _STATUS_PREFIX.match(name.slug) or _STATUS_PREFIX.match(name.stem)
    if prefix and (status := _whole_status(prefix[prefix.lastindex or 0], vocabulary)) in ("proposed", *RETIRED):
        return [StatusClaim("file name", status, 1)]
    words = re.split(r"[-_ .()\[\]]+", fold(name.slug).strip(")]"))
    for tail in (" ".join(words[-2:]), words[-1]) if len(words) > 1 else ():
        status = _whole_status(tail, vocabulary)
        if status in RETIRED and not is_only("topic_word", tail):
            return [StatusClaim("file name", status, 1)]
    return []


def _in_folder(folder: str, vocabulary: Vocabulary) -> list[StatusClaim]:
    named = (_whole_status(each, vocabulary) for each in reversed(folder.split(os.sep)))
    return [StatusClaim("folder", status, 1) for status in named if status][:1]


def _whole_status(text: str, vocabulary: Vocabulary) -> Status | None:
    folded = fold(text[:60]).rstrip(".。")
    found = vocabulary.status(folded)
    if not found:
        return None
    ending = folded[found[1] :]
    return found[0] if not ending or is_only("status_ending", ending) else None
