"""The shape of a table row, and how one is applied to the lines of a hunk.

Patterns stay uncompiled until a file of their kind turns up. A hunk is a fragment, which no real parser would accept.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Literal, NamedTuple

from adrscout.proposals.code.mention import Kind

_LONGEST_LINE = 2000
"""A longer line is minified or data, and is not read."""

HASH_COMMENT = r"(?:^|(?<=[ \t]))#.*"
SLASH_COMMENT = r"^[ \t]*+/\*(?s:.*?)(?:\*/|\Z)|(?:^|(?<=[ \t]))//.*"
XML_COMMENT = r"<!--(?s:.*?)(?:-->|\Z)"


class Rule(NamedTuple):
    pattern: str
    """Its group `name` is the name. A group `owner` is put before that, with a colon."""
    within: str | None = None
    """A pattern for the sections in which it holds. The section is empty where the hunk does not show one."""
    kind: Kind | Literal["command"] = "package"
    """A `command` is read again, as a command line."""


class Format(NamedTuple):
    files: tuple[str, ...]
    """File names, in lower case. One `*` stands for any text; a name with a `/` is the end of a path."""
    rules: tuple[Rule, ...]
    comment: str = HASH_COMMENT
    """Matches all that is not code."""
    section: str | None = None
    """Matches where a section starts or ends. The first group that takes part names the section that follows."""

    def covers(self, path: str) -> bool:
        path = path.lower()
        return any(_fits(path, file) for file in self.files)

    def find(self, lines: list[str]) -> Iterator[tuple[int, Rule, str]]:
        """Give each name with the rule that found it, and the place of its line among those given."""
        text = "\n".join(line if len(line) <= _LONGEST_LINE else "" for line in lines)
        code = re.sub(self.comment, lambda comment: "\n" * comment[0].count("\n"), text, flags=re.M)
        line_ends = [end.end() for end in re.finditer("\n", code)]
        starts, sections = self._sections(code)
        for rule in self.rules:
            for match in re.finditer(rule.pattern, code, re.M):
                position = match.start("name")
                if rule.within is None or re.fullmatch(rule.within, sections[bisect_right(starts, position)]):
                    owner = match.groupdict().get("owner")
                    yield (
                        bisect_right(line_ends, position),
                        rule,
                        f"{owner}:{match['name']}" if owner else match["name"],
                    )

    def _sections(self, code: str) -> tuple[list[int], list[str]]:
        marks = list(re.finditer(self.section, code, re.M)) if self.section else []
        return [mark.end() for mark in marks], ["", *(next(filter(None, mark.groups()), "") for mark in marks)]


def _fits(path: str, pattern: str) -> bool:
    start, star, end = pattern.partition("*")
    if not path.endswith(end if star else start):
        return False
    name = "/".join(path.split("/")[-1 - pattern.count("/") :])
    return name.startswith(start) if star else name == pattern
