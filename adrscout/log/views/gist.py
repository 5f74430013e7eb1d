"""A record in one line, at several lengths."""

import re
from itertools import accumulate
from typing import NamedTuple

from adrscout.model import Record
from adrscout.text.prose import fold, unwrap

# A capital marks a product's name, but not at the start of a phrase, and camelCase is a name in the project's code.
_PRODUCT = re.compile(
    r"(?<![\w.-])(?:[A-Z][a-z]*[A-Z]+[a-z]|[A-Z][a-z]{2}[\w.-]*+(?! [a-z])|(?<=[a-z] )[A-Z])\w*", re.ASCII
)
_PACKAGE = re.compile(r"[\w@./-]+", re.A)
_LONGEST_TOOL_NAME = 32
_MOST_TOOLS_KEPT = 3
_LONGEST_TEXT = 160
_FILLER_WORDS = frozenset({"a", "an", "the"})


class Detail(NamedTuple):
    """Lengths are in columns, as a Japanese character says about as much as two letters."""

    title: int
    name: int
    names: int


DETAILS = (
    Detail(title=56, name=_LONGEST_TOOL_NAME, names=0),
    Detail(title=72, name=_LONGEST_TOOL_NAME, names=3),
    Detail(title=90, name=44, names=5),
    Detail(title=120, name=64, names=10),
    Detail(title=320, name=320, names=40),
)
"""From the least that is worth saying to all that there is."""


class Gist(NamedTuple):
    number: int
    path: str
    id: str
    """What `show` finds this record by, and no other."""
    title: str
    mark: str
    """What stands before the title, where the title is not what was decided."""
    names: list[str]
    """Of its rejections that still stand, those of tools first."""
    tools: int
    """How many of them name a tool. Even the shortest line keeps a few of those."""
    is_no: bool
    citations: int

    def text(self, detail: Detail, beside_id: bool = True) -> str:
        title = "" if beside_id and _repeats(self.id, self.title) else _cut(self.title, detail.title)
        count = max(detail.names, min(self.tools, _MOST_TOOLS_KEPT))
        names = [_cut(name, detail.name) for name in self.names[:count]]
        more = f" (+{len(self.names) - count})" if len(self.names) > count else ""
        turned_down = f"| no: {'; '.join(names)}{more}" if names else ""
        return " ".join(filter(None, [self.mark, title, turned_down]))

    @property
    def importance(self) -> tuple[bool, int, bool]:
        """Records that are themselves a no matter most, then those that reject a named tool or are often cited."""
        return self.is_no, 3 * bool(self.tools) + min(self.citations, 5) * (self.citations > 1), bool(self.names)


def gist_of(number: int, record: Record, id_: str) -> Gist:
    standing = [each for each in record.rejections if each.standing == "stands"]
    whole = next((each for each in record.rejections if each.kind == "whole"), None)
    mark = "" if whole is None else "NO:" if whole in standing else "(rejected, later adopted)"
    title = unwrap(record.title)[:_LONGEST_TEXT]
    names = [unwrap(each.name).rstrip(".。")[:_LONGEST_TEXT] for each in standing if each is not whole]
    names = [name for name in dict.fromkeys(names) if name != title]
    tools = [name for name in names if _names_a_tool(name, title)]
    names.sort(key=lambda name: name not in tools)
    is_no = record.says_no and record.rejections[0] in standing
    return Gist(number, record.path, id_, title, mark, names, len(tools), is_no, len(record.cited_by))


def _names_a_tool(name: str, title: str) -> bool:
    if _cut(name, _LONGEST_TOOL_NAME) != name:
        return False
    return bool(_PACKAGE.fullmatch(name)) or any(product not in title for product in _PRODUCT.findall(name))


def _repeats(id_: str, title: str) -> bool:
    """An id that is a whole file name may say all that the title does."""
    return set(re.findall(r"[^\W_]+", fold(title))) - _FILLER_WORDS <= set(re.findall(r"[^\W_]+", fold(id_)))


def _cut(text: str, columns: int) -> str:
    if 2 * len(text) <= columns:
        return text
    if text.isascii():
        end = columns
    else:
        widths = accumulate(1 if character < "\u2e80" else 2 for character in text)
        end = sum(width <= columns for width in widths)
    return text if len(text) <= end + 1 else text[:end].rstrip() + "…"
