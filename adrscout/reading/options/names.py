"""Cutting what a record wrote down to the thing that it names."""

import re

from adrscout.reading.options.marks import without_label
from adrscout.reading.phrases import capture, compiled, is_only, pattern, split_at, without_asides, without_opening
from adrscout.text.prose import shorten

_LONGEST_NAME = 110
_SIGNS = re.compile("[✓✔✅☑⭕✗✘❌✖🚫⛔\ufe0f]|~~")
_VERDICT = "(?:<lost>|<won>|<put_off>)"
_MARKS = (
    rf"(?i)\s*[(（\[【]\W*{_VERDICT}(?: <option_noun>)?\s*(?:(?:[,、:：/・]|[-–—] )[^()（）]*)?[)）\]】]"
    rf"|^\W*{_VERDICT}(?: <option_noun>(?: ?\w)?)?\s*[:：]\s*"
    rf"|\s*(?:[-–—→←:：]|=>)\s*{_VERDICT}\W*$"
)
_ENCLOSED = re.compile(r'[(（"“「]([^()（）"“”「」]+)[)）"”」]')
_EDGES = " .。,、:：;?？!-–—"


def short_name(written: str) -> str:
    """Give the thing itself, without its label, its verdict, its reason or a verb such as "use"."""
    name = without_label(compiled(_MARKS).sub("", _SIGNS.sub("", written)).strip()).strip(_EDGES)
    if enclosed := _ENCLOSED.fullmatch(name):
        name = enclosed[1]
    if framed := capture("why_not_question", name) or capture("floated", name):
        name = framed.words
    bare = without_opening(pattern("name_opening"), _before_reason(name))
    return _fitted(bare.strip(_EDGES) or name or written)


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
    bare = without_label(f"{name.strip(_EDGES)} ").strip(_EDGES)
    return not bare or is_only("vague", bare)
