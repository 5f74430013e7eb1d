"""The places in a record's body where something is said: its sections, or its labelled paragraphs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from adrscout.upkeep.new.form.form import Form
from adrscout.upkeep.new.form.sample import BODY_ROLES, OPTION_LISTS, Heading, Sample

_OPEN_POINTS = re.compile(r"(?i)open (?:points|questions|issues)|unresolved|未解決|注意点|残課題")


class Slot(NamedTuple):
    label: str
    role: str | None
    opening: str
    """A heading as it is written, or a label such as `**Decision.** `."""
    is_heading: bool
    is_usual: bool = False
    """The log's records have it as a rule, so it is written even with nothing to say."""
    subheading: str = ""
    """The marks that open a heading below it, where the log gives each option one."""
    example: str = ""
    """What the model has in it."""


def slots_of(form: Form, sample: Sample) -> list[Slot]:
    headings = [each for each in sample.headings if each.number >= sample.body_start]
    is_by_heading = any(each.role in BODY_ROLES for each in headings) or len(headings) > 1
    if is_by_heading and headings[0].number == sample.body_start:
        return list(_sections(form, sample, headings))
    return _labelled_paragraphs(form, sample)


def own_slot(label: str, role: str | None, model: Sample, like: Slot) -> Slot:
    """Make a place that the log's form lacks, in the style of one that it has."""
    if not like.is_heading:
        return Slot(label, role, like.opening.replace(like.label, label, 1), is_heading=False)
    heading = next(each for each in model.headings if each.text == like.label)
    return Slot(label, role, model.source(heading, label), is_heading=True)


def _role(label: str, sample: Sample) -> str | None:
    return "open" if _OPEN_POINTS.search(label) else sample.role(label)


def _sections(form: Form, sample: Sample, headings: list[Heading]) -> Iterator[Slot]:
    top = min(each.depth for each in headings)
    ends = [each.number for each in headings[1:]] + [len(sample.lines)]
    options_depth = None
    for heading, following, end in zip(headings, [*headings[1:], None], ends, strict=True):
        if options_depth is not None and heading.depth > options_depth:
            continue  # one of the model's own options
        role = _role(heading.text, sample)
        options_depth = heading.depth if role in OPTION_LISTS else None
        is_placeholder = re.search(r"[{\[<]", heading.text)
        if not is_placeholder and (heading.depth == top or role):
            is_parent = options_depth and following and following.depth > heading.depth
            marker = re.match(r"[#=]+ ", sample.lines[following.number]) if following and is_parent else None
            example = "\n".join(sample.lines[heading.number + 1 : end]).strip()
            source = sample.source(heading)
            yield Slot(heading.text, role, source, True, form.is_usual(heading), marker[0] if marker else "", example)


def _labelled_paragraphs(form: Form, sample: Sample) -> list[Slot]:
    """A body that is a list or a table of labels has no slots: it is a memo like adrscout's own."""
    slots: dict[str, Slot] = {}
    for _, entry in sample.labelled(sample.body_start):
        role = _role(entry.label, sample)
        if role and not entry.bullet and not entry.opening.startswith("|"):
            count = sum(any(line.startswith(entry.opening.rstrip()) for line in each.lines) for each in form.latest)
            slots.setdefault(role, Slot(entry.label, role, entry.opening.rstrip(), False, form.is_majority(count)))
    return list(slots.values())
