"""What a command line would install, uninstall, write and delete. It is never run."""

import os
import posixpath
from collections.abc import Iterator

from adrscout.proposals.code.apply_patch import BEGINNING, read_apply_patch
from adrscout.proposals.code.edit import Edit, edit_between
from adrscout.proposals.code.installs import names_in
from adrscout.proposals.code.mention import Mention
from adrscout.proposals.shell_walk import PRINTERS, Step

_LONGEST_TEXT = 200
_MOST_COPIES = 20


def installed_by(step: Step) -> Iterator[Mention]:
    text = text_of(step)
    for name, kind, effect in names_in(step.program, step.arguments):
        yield Mention(name, kind, effect, None, 1, text, step.folder)


def text_of(step: Step) -> str:
    written = [f"> {path}" for path in step.command.written]
    return " ".join([*step.command.words[:_LONGEST_TEXT], *written])[:_LONGEST_TEXT]


def edits_by(step: Step) -> Iterator[Edit]:
    """Give what a step does to files, as far as its own words show. Paths are from where the command line starts."""
    for edit in _edits(step):
        path = posixpath.normpath(step.resolve(edit.path).replace(os.sep, "/"))
        if not path.startswith("/"):
            yield edit._replace(path=path)


def _edits(step: Step) -> Iterator[Edit]:
    program, arguments = step.program, step.arguments
    if program == "git" and arguments[:1] == ["rm"]:
        program, arguments = "rm", arguments[1:]
    operands = [each for each in arguments if not each.startswith("-")]
    if program == "rm":
        yield from (edit_between(path, "", None) for path in operands)
    elif program in ("tee", "touch"):
        yield from (edit_between(path, None, step.text) for path in operands[:_MOST_COPIES])
    elif program in ("cat", *PRINTERS):  # of several redirections, the last one gets the text
        yield from (edit_between(path, None, step.text) for path in step.command.written[-1:])
    elif program == "apply_patch" and BEGINNING in (patch := step.text or "\n".join(arguments)):
        yield from read_apply_patch(patch)
