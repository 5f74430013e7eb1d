"""Cutting what a record wrote down to the thing that it names."""

import re

from adrscout.reading.options.marks import ANY_VERDICT, without_label
from adrscout.reading.phrases import (
    LONGEST_SENTENCE,
    capture,
    compiled,
    is_only,
    pattern,
    split_at,
    without_asides,
    without_opening,
)
from adrscout.text.prose import shorten

_LONGEST_NAME = 110
_SIGNS = re.compile("[✓✔✅☑⭕✗✘❌✖🚫⛔\ufe0f]|~~")
_MARKS = (
    rf"(?i)\s*[(（\[【]\W*{ANY_VERDICT}(?: <option_noun>)?\s*(?:(?:[,、:：/・]|[-–—] )[^()（）]*)?[)）\]】]"
    rf"|^\W*{ANY_VERDICT}(?: <option_noun>(?: ?\w)?)?\s*[:：]\s*"
    rf"|\s*(?:[-–—→←:：]|=>)\s*{ANY_VERDICT}\W*$"
)
_ENCLOSED = re.compile(r'[(（"“「]([^()（）"“”「」]+)[)）"”」]')
_EDGES = re.compile(r"^(?:[\s。,、:：;–—]|[-.] )+|(?<![\s.。,、:：;?？!–—-])[\s.。,、:：;?？!–—-]+$")


def short_name(written: str) -> str:
    """Give the thing itself, without its label, its verdict, its reason or a verb such as "use"."""
    name = _trimmed(without_label(compiled(_MARKS).sub("", _SIGNS.sub("", written[:LONGEST_SENTENCE])).strip()))
    name = _unquoted(name)
    if framed := capture("why_not_question", name) or capture("floated", name):
        name = framed.words
    bare = _before_reason(without_opening(pattern("name_opening"), name))
    return _fitted(_unquoted(_trimmed(bare)) or name or written)


def _unquoted(name: str) -> str:
    enclosed = _ENCLOSED.fullmatch(name)
    return enclosed[1] if enclosed else name


def _trimmed(name: str) -> str:
    """Drop the punctuation around a name, but not that of `--force` or `.env`."""
    return _EDGES.sub("", name)


def _before_reason(name: str) -> str:
    first, *rest = split_at("reason_opening", name)
    return first if rest and first.strip() else name


def _fitted(name: str) -> str:
    """Make a long name fit: first without its asides, then up to a comma, and at last by cutting it."""
    if len(name) > _LONGEST_NAME:
        name = " ".join(without_asides(name).split()).replace(" ,", ",")
    if len(name) > _LONGEST_NAME and (comma := name.rfind(", ", _LONGEST_NAME // 3, _LONGEST_NAME)) > 0:
        name = name[:comma]
    return shorten(name, _LONGEST_NAME)


def is_vague(name: str) -> bool:
    """Tell whether a name only points elsewhere, as "this approach", "several options" and "Option 2" do."""
    bare = _trimmed(without_label(f"{_trimmed(name)} "))
    return not bare or is_only("vague", bare)
