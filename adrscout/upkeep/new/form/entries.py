"""A `Label: value` line, taken apart so that it can be written again with another value."""

import re
from typing import NamedTuple

_BOLD = r"(?:\*\*?|__)?"
_LABEL = r"(?P<label>[^\W\d][\w ./()・-]{0,40}?)"
_ROW = re.compile(rf"(?P<opening>\|\s*{_BOLD}{_LABEL}:?{_BOLD}\s*\| ?)(?P<value>[^|]*)(?P<closing>\|\s*)")
_LINE = re.compile(
    rf"(?P<opening>(?:[-*+>] +|:| · )?{_BOLD}{_LABEL}(?:{_BOLD} ?[:：](?!//){_BOLD}|\.\*\*| =) *)(?P<value>.*)"
)
_NEXT_ON_THE_LINE = re.compile(r"(?= · [^:·]{1,30}:)")


class Entry(NamedTuple):
    opening: str
    """All that stands before the value, such as `- **Status**: `."""
    label: str
    value: str
    closing: str = ""

    @property
    def key(self) -> str:
        return re.sub(r"[\W_]", "", self.label.lower())

    @property
    def bullet(self) -> str:
        return self.opening[:2] if re.match("[-*+] ", self.opening) else ""

    def holding(self, value: str) -> str:
        """Write the entry with another value."""
        lacks_space = value and self.opening.endswith((":", "*", "|"))
        return f"{self.opening}{' ' if lacks_space else ''}{value}{self.closing}"

    def relabelled(self, label: str) -> "Entry":
        return self._replace(opening=self.opening.replace(self.label, label, 1), label=label)


def entries_of(line: str) -> list[Entry]:
    """Give the entries of a line: one as a rule, or several with a middle dot between them."""
    if row := _ROW.fullmatch(line):
        return [Entry(row["opening"], row["label"], row["value"].strip(), " |")]
    matches = [_LINE.fullmatch(piece) for piece in _NEXT_ON_THE_LINE.split(line.rstrip())]
    entries = [Entry(match["opening"], match["label"], match["value"]) for match in matches if match]
    if len(entries) < len(matches):
        return []
    hard_break = re.search(r"(?:  |\\)$", line)
    if hard_break:
        entries[-1] = entries[-1]._replace(value=entries[-1].value.removesuffix("\\"), closing=hard_break[0])
    return entries


def cells_of(row: str) -> list[str]:
    return [cell.strip() for cell in re.split(r"(?<!\\)\|", row.strip().removeprefix("|").removesuffix("|"))]


def column_entries(header: str, row: str) -> list[Entry]:
    """Give the entries of a table whose header holds the labels."""
    pairs = zip(cells_of(header), cells_of(row), strict=False)
    entries = [Entry("| ", label.strip("*_"), value, " ") for label, value in pairs]
    return [*entries[:-1], entries[-1]._replace(closing=" |")]
