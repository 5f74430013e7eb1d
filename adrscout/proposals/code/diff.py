"""Reading a unified diff."""

import codecs
import posixpath

from unidiff.patch import PatchedFile, PatchSet

from adrscout.errors import AdrscoutError
from adrscout.proposals.code.apply_patch import BEGINNING, read_apply_patch
from adrscout.proposals.code.edit import Edit, Hunk, Line
from adrscout.proposals.code.mending import NO_FILE, mended

_PREFIXES = ("a/", "b/", "c/", "i/", "o/", "w/", "1/", "2/")
"""git's usual pair, and those of `diff.mnemonicPrefix`."""


def read_edits(text: str) -> list[Edit]:
    """Give what a diff does to each file. Blank text changes nothing; any other text with no diff is an error."""
    if text.lstrip().startswith(BEGINNING):
        edits = read_apply_patch(text)
    else:
        edits = [_edit(file) for file in PatchSet(mended(text))]
    if not edits and text.strip():
        raise AdrscoutError("this is not a unified diff; give the output of `git diff`, `git show` or `diff -u`")
    return edits


def _edit(file: PatchedFile) -> Edit:
    hunks = [
        Hunk(
            [Line(line.line_type, line.target_line_no or line.source_line_no or 1, line.value[:-1]) for line in hunk],
            hunk.section_header,
        )
        for hunk in file
    ]
    old, new = _without_prefixes(_unquoted(file.source_file), _unquoted(file.target_file))
    if new == NO_FILE:
        return Edit(old, hunks, "deleted")
    if old == NO_FILE or (len(file) == 1 and file.is_added_file):
        return Edit(new, hunks, "created")
    return Edit(new, hunks, "changed", None if old == new else old)


def _unquoted(name: str) -> str:
    """git writes an unusual name as a C string, with an octal escape for each byte outside ASCII."""
    if not name.startswith('"'):
        return name.strip()
    try:
        return codecs.escape_decode(name.strip()[1:-1].encode(errors="replace"))[0].decode(errors="replace")
    except ValueError:
        return name


def _without_prefixes(old: str, new: str) -> tuple[str, str]:
    """Under `diff.noprefix`, `a/` may be a real folder. Then both names have it."""
    named = [name for name in (old, new) if name != NO_FILE]
    if old != new and all(name.startswith(_PREFIXES) for name in named):
        old, new = (name if name == NO_FILE else name[2:] for name in (old, new))
    return posixpath.normpath(old), posixpath.normpath(new)
