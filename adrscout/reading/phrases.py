"""Applying the vocabulary's sentence patterns, and taking out the words that they capture."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from adrscout.text.prose import fold
from adrscout.text.vocabulary import cue_source, per_language

LONGEST_SENTENCE = 500
"""A pattern sees only this much of a sentence, which bounds its backtracking."""

_OTHER_CUE = re.compile(r"(?<!\?P)<([a-z_]+)>")
_ASIDE = re.compile(r"[(（][^()（）]*[)）]")


class Captured(NamedTuple):
    words: str
    """What the pattern's groups took, in the writer's letter case; the whole text if it has no group."""
    before: str
    after: str
    """The folded text on either side."""


@per_language
def compiled(source: str) -> re.Pattern[str]:
    """Compile a pattern in which `<name>` stands for the cue of that name, as it may in a cue too."""
    return re.compile(_expanded(source))


@per_language
def pattern(cue: str, template: str = "{}") -> re.Pattern[str]:
    """Compile a cue, which takes the place of each `{}` in the template."""
    return compiled(template.replace("{}", f"<{cue}>"))


def _expanded(source: str) -> str:
    return _OTHER_CUE.sub(lambda other: _expanded(cue_source(other[1])), source)


def hints_at(cue: str, text: str) -> bool:
    """Make a cheap test on a text of any length, without folding it, to spare most texts the real patterns."""
    return pattern(cue).search(text.lower()) is not None


def says(cue: str, text: str) -> bool:
    return pattern(cue).search(fold(text[:LONGEST_SENTENCE])) is not None


def opens_with(cue: str, text: str) -> bool:
    return pattern(cue).match(fold(text[:LONGEST_SENTENCE])) is not None


def is_only(cue: str, text: str) -> bool:
    return pattern(cue).fullmatch(fold(text[:LONGEST_SENTENCE]).strip(" .。:")) is not None


def capture(cue: str, text: str) -> Captured | None:
    text = text[:LONGEST_SENTENCE]
    folded = fold(text)
    match = pattern(cue).search(folded)
    if not match:
        return None
    written = _as_written(text, folded)
    spans = [span for span in map(match.span, range(1, match.re.groups + 1)) if span[0] >= 0]
    words = " ".join(written[start:end] for start, end in spans) if spans else written
    return Captured(words.strip(), folded[: match.start()], folded[spans[-1][1] :] if spans else "")


def split_at(cue: str, text: str) -> Iterator[str]:
    """Give the stretches of a text between the places where a cue matches outside brackets."""
    text = text[:LONGEST_SENTENCE]
    folded = fold(text)
    written = _as_written(text, folded)
    start = 0
    for mark in pattern(cue).finditer(mask_asides(folded)):
        yield written[start : mark.start()]
        start = mark.end()
    yield written[start:]


def without_opening(opening: re.Pattern[str], text: str) -> str:
    folded = fold(text)
    match = opening.match(folded)
    return _as_written(text, folded)[match.end() :].lstrip() if match else text


def mask_asides(text: str) -> str:
    """Blank out what stands in brackets, and keep every offset."""
    return _ASIDE.sub(lambda aside: "_" * len(aside[0]), text)


def without_asides(text: str) -> str:
    return _ASIDE.sub("", text)


def _as_written(text: str, folded: str) -> str:
    """Give the folded text back its capitals. A few letters change length with their case; then it stays folded."""
    written = " ".join(unicodedata.normalize("NFKC", text).split())
    return written if len(written) == len(folded) else folded
