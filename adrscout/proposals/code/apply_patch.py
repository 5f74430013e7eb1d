"""Reading the patches of Codex's `apply_patch` tool."""

from typing import Literal

from adrscout.proposals.code.edit import Edit, Hunk, Line, split_lines

BEGINNING = "*** Begin Patch"
_FATES: dict[str, Literal["created", "deleted", "changed"]] = {
    "*** Add File": "created",
    "*** Delete File": "deleted",
    "*** Update File": "changed",
}


def read_apply_patch(text: str) -> list[Edit]:
    """The format has no line numbers, so lines are counted from the start of each hunk."""
    edits: list[Edit] = []
    for line in split_lines(text):
        label, _, path = line.partition(": ")
        if label in _FATES:
            edits.append(Edit(path.strip(), [Hunk([])], _FATES[label]))
        elif not edits:
            continue
        elif label == "*** Move to":
            edits[-1] = edits[-1]._replace(path=path.strip(), old_path=edits[-1].path)
        elif line.startswith("@@"):
            edits[-1].hunks.append(Hunk([], line[2:].strip()))
        elif line[:1] in ("+", "-", " ", ""):
            lines = edits[-1].hunks[-1].lines
            lines.append(Line(line[:1] or " ", len(lines) + 1, line[1:]))
    return edits
