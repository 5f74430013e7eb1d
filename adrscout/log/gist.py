"""A record in one line, at several lengths."""

import re
from itertools import accumulate
from typing import NamedTuple

from adrscout.model import Record
from adrscout.text.prose import fold, unwrap

_LATIN_RUN = re.compile(r"[A-Za-z][\w.+#-]*(?: [\w.+#-]+)*", re.A)
_PROPER_NAME = re.compile(r"[A-Z][a-z]{2}|[A-Za-z][a-z]*[A-Z][a-z]|[A-Z][a-z]+[A-Z]")
_LONGEST_TEXT = 160
_FILLER_WORDS = frozenset({"a", "an", "the"})


class Detail(NamedTuple):
    """Lengths are in columns, as a Japanese character says about as much as two letters."""

    title: int
    name: int
    names: int


DETAILS = (Detail(56, 0, 0), Detail(72, 28, 3), Detail(90, 40, 5), Detail(120, 64, 10), Detail(320, 320, 40))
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
    """Of its rejections that still stand."""
    tools: list[str]
    """The names of products among them."""
    is_no: bool
    citations: int

    def text(self, detail: Detail, beside_id: bool = True) -> str:
        title = "" if beside_id and _repeats(self.id, self.title) else _cut(self.title, detail.title)
        names = [_cut(name, detail.name) for name in self.names[: detail.names]]
        if len(self.names) > detail.names:
            names += [tool for tool in self.tools[:3] if not any(tool in name for name in names)]
            names += ["…"] if names else []
        turned_down = f"| no: {'; '.join(names)}" if names else ""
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
    tools = [tool for name in names for tool in _tools_in(name) if tool.lower() not in title.lower()]
    is_no = any(each.kind != "option" and each.line == record.decision_line for each in standing) or mark == "NO:"
    return Gist(number, record.path, id_, title, mark, names, list(dict.fromkeys(tools)), is_no, len(record.cited_by))


def _tools_in(name: str) -> list[str]:
    """A capital marks a product's name, but not at the start of a phrase, or in a phrase that is all in title case."""
    tools: list[str] = []
    for run in _LATIN_RUN.findall(name):
        first, *rest = run.split()
        capitalised = [word for word in rest if _PROPER_NAME.match(word)]
        if len(capitalised) < 3:
            tools += capitalised if rest else filter(_PROPER_NAME.match, [first])
    return tools


def _repeats(id_: str, title: str) -> bool:
    """An id that is a whole file name may say all that the title does."""
    return set(re.findall(r"[^\W_]+", fold(title))) - _FILLER_WORDS <= set(re.findall(r"[^\W_]+", fold(id_)))


def _cut(text: str, columns: int) -> str:
    if text.isascii():
        end = columns
    else:
        widths = accumulate(1 if character < "\u2e80" else 2 for character in text)
        end = sum(width <= columns for width in widths)
    return text if len(text) <= end + 1 else text[:end].rstrip() + "…"
