"""What a tool call does to files."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_PATCHED_FILE = re.compile(r"(?:\*\*\* (?:(?:Add|Update|Delete) File|Move to): |\+\+\+ (?:b/)?)([^\t]+)")


class Touch(NamedTuple):
    path: str
    written: str = ""
    """The text that the call puts into the file, where the call shows it."""
    is_guess: bool = False
    """A command's argument, which need not be a path at all."""


class Rewrite(NamedTuple):
    """A text that an editing tool puts in the place of another."""

    path: str
    old: str | None
    """None stands for the whole file."""
    new: str

    def added(self) -> str:
        """An edit repeats unchanged lines to find its place. Of those, only headings are kept, for their role."""
        old = set((self.old or "").splitlines())
        return "\n".join(line for line in self.new.splitlines() if line not in old or line.startswith("#"))


def patch_touches(patch: str) -> Iterator[Touch]:
    """Read Codex's patch format or a unified diff. Unchanged headings are kept, as they give added lines their role."""
    files: list[tuple[str, list[str]]] = []
    for line in patch.splitlines():
        if header := _PATCHED_FILE.match(line):
            files.append((header[1].strip(), []))
        elif files and line.startswith(("+", " #")):
            files[-1][1].append(line)
    for path, lines in files:
        adds = any(line[0] == "+" for line in lines)
        yield Touch(path, "\n".join(line[1:] for line in lines) if adds else "")
