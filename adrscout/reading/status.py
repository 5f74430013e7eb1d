"""Reading a record's status from every place that may state it."""

import os
import re
from collections.abc import Iterator

from adrscout.discover.naming import FileName
from adrscout.markup.outline import Block, Section
from adrscout.model import Status, StatusClaim
from adrscout.reading.parts import Part, with_role
from adrscout.text.prose import fold
from adrscout.text.vocabulary import Vocabulary, has_cue

_RETIRED: tuple[Status, ...] = ("rejected", "withdrawn", "deferred", "deprecated", "superseded")
_DECORATION = re.compile(r"(?:~~.*?~~|\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\[x\]|:\w+:|[\W_])*+")
_ARROW = re.compile(r"\s*(?:\([^()]*\))?\s*(?:->|→|=>|⇒)")
_CHOICES = re.compile(r"(?:み|済み?|中)?\s*[|/]")
_THIS_RECORD = re.compile(
    r"(?:(?:note|warning|important|caution|update|注意?|追記)\W+)?"
    r"(?:this (?:\w+ ){1,3}?(?:is|was|has been) (?:now )?|(?:この|本)\s?\w{2,6}\s?は、?\s?)?"
)
_TITLE_TAG = re.compile(r"[\[【]([^\]】]{2,20})[\]】]|\(([^()]{2,20})\)$")
_BANNER_END = re.compile(r"(?:済み?|された|されました|しました)?\s*(?:$|[^\w\s]|by\b|in\b|on\b|as\b|because\b)")


def parse_status(text: str, vocabulary: Vocabulary) -> tuple[Status, str] | None:
    """Read a status value, and give the folded text that follows its word."""
    rest = fold(text[:600])
    rest = _THIS_RECORD.sub("", rest[_skip(rest) :], count=1)
    found = vocabulary.status(rest)
    if not found:
        return None
    status, rest = found[0], rest[found[1] :]
    if (arrow := _ARROW.match(rest)) and (later := parse_status(rest[arrow.end() :], vocabulary)):
        return later
    if (
        (bar := _CHOICES.match(rest))
        and (other := vocabulary.status(rest[bar.end() :].lstrip()))
        and other[0] != status
    ):
        return None  # a template's list of choices, left in
    return status, rest


def _skip(folded: str) -> int:
    match = _DECORATION.match(folded)
    return match.end() if match else 0


def status_claims(
    parts: list[Part], body: Section, name: FileName, folder: str, vocabulary: Vocabulary
) -> list[StatusClaim]:
    """Give what each place says, the most trusted first. `folder` is the path from the log to the file."""
    claims = []
    for in_front in (True, False):
        for part in with_role(parts, "status"):
            if (part.parent is None) == in_front and (claim := _stated(part, vocabulary)):
                claims.append(claim)
                break
    claims += _banner(body.blocks, vocabulary)
    tags = (_whole_status(tag[1] or tag[2], vocabulary) for tag in _TITLE_TAG.finditer(fold(body.heading.text)))
    claims += [StatusClaim("title", status, body.heading.line) for status in tags if status]
    words = re.split(r"[-_ .()\[\]]+", fold(name.slug).strip(")]"))
    for tail in (" ".join(words[-2:]), words[-1]):
        if (
            len(words) > 1
            and (status := _whole_status(tail, vocabulary)) in _RETIRED
            and tail not in ("archive", "reject")
        ):
            claims.append(StatusClaim("file name", status, 1))
            break
    named = (_whole_status(fold(each), vocabulary) for each in reversed(folder.split(os.sep)))
    return claims + [StatusClaim("folder", status, 1) for status in named if status][:1]


def _stated(part: Part, vocabulary: Vocabulary) -> StatusClaim | None:
    blocks = [block for block in (part.value, *part.section.blocks[:12]) if block and block.kind != "code"]
    blocks = [block for block in blocks if not block.text.startswith("[ ]")]
    read = [(found[0], block) for block in blocks if (found := parse_status(block.text, vocabulary))]
    if not read:
        return None
    is_history = all(re.search(r"\d{4}", block.text) and block.kind in ("item", "row") for _, block in read)
    status, block = read[-1 if is_history else 0]
    return StatusClaim("front matter" if part.parent is None else "body", status, block.line)


def _banner(preamble: list[Block], vocabulary: Vocabulary) -> Iterator[StatusClaim]:
    for block in preamble[:8]:
        folded = fold(block.text[:300])
        found = parse_status(folded, vocabulary)
        if block.kind == "paragraph" and found and found[0] in _RETIRED and _BANNER_END.match(found[1]):
            is_field = found[1].startswith(":") and found[0] in ("rejected", "deferred") and "this" not in found[1]
            if not is_field and not has_cue("partial", folded.partition(".")[0].partition("。")[0]):
                yield StatusClaim("banner", found[0], block.line)
                return


def _whole_status(folded: str, vocabulary: Vocabulary) -> Status | None:
    found = vocabulary.status(folded)
    return found[0] if found and folded[found[1] :] in ("", "済み", "済", "中") else None


def settle_status(claims: list[StatusClaim]) -> Status:
    """Trust the first claim, unless a banner, a move or a rename has since retired the record."""
    if not claims:
        return "unknown"
    stated = claims[0].status
    for claim in claims[1:]:
        overrides = stated == "proposed" or (stated == "accepted" and claim.source in ("banner", "folder"))
        if overrides and claim.status in _RETIRED:
            return claim.status
    return stated
