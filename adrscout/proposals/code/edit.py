"""What a change does to one file, however it was given."""

import codecs
from typing import Literal, NamedTuple


class Line(NamedTuple):
    sign: str
    """`+` for an added line, `-` for a removed one, and a space for one that stays."""
    number: int
    """In the new file; for a removed line, in the old one."""
    text: str


class Hunk(NamedTuple):
    lines: list[Line]
    heading: str = ""
    """An earlier line of the file, which git repeats after `@@`."""


class Edit(NamedTuple):
    path: str
    hunks: list[Hunk]
    fate: Literal["created", "deleted", "changed"] = "changed"
    old_path: str | None = None
    """Where a renamed file was."""

    def text_of(self, signs: str) -> str:
        """Give the lines that have one of these signs."""
        return "\n".join(line.text for hunk in self.hunks for line in hunk.lines if line.sign in signs)


def edit_between(path: str, old: str | None, new: str | None) -> Edit:
    """Describe the step from one text to another. Either may be a fragment, or None where there is no file.

    A line counts as changed when the other text lacks it. That is all that names need, and it takes linear time.
    """
    old_lines, new_lines = split_lines(old or ""), split_lines(new or "")
    in_old, in_new = set(old_lines), set(new_lines)
    before = [Line(" " if text in in_new else "-", number, text) for number, text in enumerate(old_lines, 1)]
    after = [Line(" " if text in in_old else "+", number, text) for number, text in enumerate(new_lines, 1)]
    hunks = [Hunk(lines) for lines in (before, after) if any(line.sign != " " for line in lines)]
    return Edit(path, hunks, "created" if old is None else "deleted" if new is None else "changed")


def code_text(raw: bytes) -> str:
    """A diff joins files of any encodings, so no one encoding need fit it. The names in code are ASCII, and survive."""
    return raw.decode("utf-16" if raw.startswith((codecs.BOM_LE, codecs.BOM_BE)) else "utf-8", errors="replace")


def split_lines(text: str) -> list[str]:
    """Cut text where git does. `str.splitlines` also cuts at form feeds and other separators."""
    if not text:
        return []
    end = "\n" if "\n" in text else "\r"
    return [line.rstrip("\r") for line in text.removeprefix("\ufeff").removesuffix(end).split(end)]
