"""Cutting a design document into the passages that propose something."""

from collections.abc import Iterator

from adrscout.markup.dispatch import read_outline
from adrscout.markup.outline import Section, nest
from adrscout.proposals.proposal import Proposal
from adrscout.proposals.prose import read_request
from adrscout.reading.rejections.option_names import mark_in_name
from adrscout.settings.project import Settings
from adrscout.text.prose import unwrap
from adrscout.text.vocabulary import Vocabulary

_TURNED_DOWN_ROLES = ("rejected", "alternatives", "deferred", "why_not")


def read_document(text: str, name: str, settings: Settings) -> list[Proposal]:
    """A document's own rejected alternatives propose nothing, so they are left out, and so is code."""
    document = nest(read_outline(text, name).blocks)
    return list(_passages(document, Vocabulary(labels=settings.labels))) or read_request(text)


def _passages(section: Section, vocabulary: Vocabulary) -> Iterator[Proposal]:
    heading = section.heading.text
    role = vocabulary.role(heading)
    if role in _TURNED_DOWN_ROLES or mark_in_name(heading) == "rejected":
        return
    lines = [] if role else [heading]
    lines += [unwrap(block.text) for block in section.blocks if block.kind != "code"]
    yield from read_request("\n".join(lines), heading or None)
    for child in section.children:
        yield from _passages(child, vocabulary)
