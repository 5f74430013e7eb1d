"""Small operations on a record's text: folding, sentences and short quotations."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

QUOTE_LENGTH = 240

_WIDE_BREAK = re.compile(r"\n(?<=[^\x00-\x7f]\n)[ \t]*+(?=[^\x00-\x7f])")  # a literal start is found fastest
_BOUNDARY = re.compile(
    r"[(（「)）」。.!?](?:(?<![.!?])|(?<!\be\.g.)(?<!\bi\.e.)(?<!\bvs.)(?<!\bcf.)(?<!\betc.)(?<![/,、] [A-Z1-9].)"
    r"[\"”]?(?=\s|$))"
)
_NUMBERING = re.compile(r"^\d\d?[.)] ")
_LONGEST_ASIDE = 200


@lru_cache(maxsize=2048)  # several rules look at each text
def fold(text: str) -> str:
    """Make width, letter case and spacing irrelevant."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().replace("’", "'").split())


def unwrap(text: str) -> str:
    """Join wrapped lines; Japanese lines join without a space."""
    return " ".join((_WIDE_BREAK.sub("", text) if "\n" in text else text).split())


def shorten(text: str, length: int = QUOTE_LENGTH) -> str:
    text = unwrap(text[: 4 * length])
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


@lru_cache(maxsize=512)  # several rules read each block of a record
def split_sentences(text: str) -> tuple[tuple[int, str], ...]:
    """Give each sentence with its offset. A full stop inside a short aside ends nothing."""
    return tuple(_sentences(text))


def _sentences(text: str) -> Iterator[tuple[int, str]]:
    start = 0
    aside_until = -1
    for mark in _BOUNDARY.finditer(text):
        if mark[0] in "(（「":
            aside_until = mark.end() + _LONGEST_ASIDE
        elif mark[0] in ")）」":
            aside_until = -1
        elif mark.start() > aside_until and mark.end() - start > 3:
            yield from _trimmed(text, start, mark.end())
            start = mark.end()
    yield from _trimmed(text, start, len(text))


def _trimmed(text: str, start: int, end: int) -> Iterator[tuple[int, str]]:
    if sentence := text[start:end].lstrip():
        yield end - len(sentence), unwrap(sentence)


def quote(sentences: Iterable[str], enough: int = 90) -> str | None:
    """Join leading sentences until they say enough, and cut what is still too long."""
    text = ""
    for sentence in sentences:
        if text:
            text += _joint_after(text)
        text += _NUMBERING.sub("", sentence)
        if len(text.encode(errors="replace")) >= enough:  # bytes, as a Japanese character says more than a letter
            break
    return shorten(text) or None


def _joint_after(text: str) -> str:
    if text.endswith("。"):
        return ""
    return " " if text.endswith((".", "!", "?", ":", "：", ",")) else "; "
