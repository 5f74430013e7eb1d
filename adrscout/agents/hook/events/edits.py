"""A tool call's edits, in the form that a check of code takes."""

import contextlib
import os
from collections.abc import Iterator, Sequence

from adrscout.agents.hook.events.event import Event
from adrscout.agents.hook.events.touch import Rewrite
from adrscout.errors import UnreadableError
from adrscout.proposals.code.edit import Edit, edit_between
from adrscout.system.paths import is_inside, relative_to
from adrscout.system.textfile import read_bytes


def edits_of(event: Event, root: str) -> list[Edit]:
    """Give the edits to the repository's own files, with paths from its root."""
    edits = list(_between_texts(event.rewrites)) if event.rewrites else []
    if event.patch:
        from adrscout.proposals.code.apply_patch import read_apply_patch

        edits += read_apply_patch(event.patch)
    placed = [(os.path.realpath(edit.path), edit) for edit in edits if "\0" not in edit.path]
    return [edit._replace(path=relative_to(path, root)) for path, edit in placed if is_inside(path, root)]


def _between_texts(rewrites: Sequence[Rewrite]) -> Iterator[Edit]:
    """Whole texts show an edit's true lines and its section. Where the file lacks the old text, fragments must do."""
    path = rewrites[0].path
    before = after = _present_text(path)
    for rewrite in rewrites:
        is_whole_file = rewrite.old is None or (not rewrite.old and not after)
        if is_whole_file:
            after = rewrite.new
        elif after and rewrite.old and rewrite.old in after:
            after = after.replace(rewrite.old, rewrite.new, 1)
        else:
            yield edit_between(path, rewrite.old, rewrite.new)
    if after != before:
        yield edit_between(path, before, after)


def _present_text(path: str) -> str | None:
    """Read it as UTF-8, as the hosts' editing tools do. Detecting an encoding would double the time of each edit."""
    with contextlib.suppress(UnreadableError):
        return read_bytes(path).decode(errors="replace").replace("\r\n", "\n")
    return None
