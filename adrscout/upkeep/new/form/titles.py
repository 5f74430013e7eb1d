"""A new record's id, written as the log writes one before a title or in a field."""

import re

from adrscout.discover.naming import split_heading
from adrscout.upkeep.new.memo import Place

_DIGITS = re.compile(r"\d+(?:-\d+)*")
_PLACEHOLDER = re.compile(r"[{\[<](?i:id|n+|number)[}\]>]|YYYYMMDD-NN|N{3,}|X{3,}|NUMBER")
_TEMPLATE_PREFIX = re.compile(rf"[A-Za-z]{{0,6}}[- ]?(?:{_PLACEHOLDER.pattern})[-.:：— ]+")
_PREFIX = re.compile(rf"\D*{_DIGITS.pattern}[\]】]?[-.:：．–—\s]+")
_ANCHOR = re.compile(r" \{#\D*\d+\}$")


def own_prefix(id_: str, title: str) -> str:
    """Give what adrscout itself puts before a title."""
    prefix = f"{id_}. " if id_.isdigit() else f"{id_.upper()}: "
    if split_heading(f"{prefix}x")[0]:
        return prefix
    # With no id before it, a title such as "ES 2020 only" would be read as one.
    return "ADR: " if split_heading(title)[1] != title else ""


def has_number_placeholder(title: str) -> bool:
    return _TEMPLATE_PREFIX.match(title) is not None


def titled_like(example: str, title: str, place: Place) -> str:
    """Turn `ADR-007: Old title {#adr-007}` into the same for the new record."""
    anchor = _ANCHOR.search(example)
    example = _ANCHOR.sub("", example)
    id_ = split_heading(example)[0]
    if placeholder := _TEMPLATE_PREFIX.match(example):
        prefix = placeholder[0]
    elif id_ and (own := _PREFIX.match(example)):
        prefix = own[0]
    else:
        return own_prefix("", title) + title
    if not place.id or place.is_id_foreign:
        return own_prefix(place.id, title) + title
    return numbered_like(prefix, place) + title + (numbered_like(anchor[0], place) if anchor else "")


def numbered_like(example: str, place: Place) -> str:
    """Put the new number in place of the one in a text. It is padded with zeros only if that one is."""
    old = _PLACEHOLDER.search(example) or _DIGITS.search(example)
    new = _DIGITS.search(place.id)
    if not old or not new or place.is_id_foreign:
        return place.id
    number = new[0]
    if old[0].isdigit() and number.isdigit():
        number = str(int(number)).zfill(len(old[0]) if old[0].startswith("0") else 0)
    return example[: old.start()] + number + example[old.end() :]
