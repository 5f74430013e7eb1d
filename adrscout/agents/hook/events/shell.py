"""The files that a shell command names, and the text that it writes into them. The command is never run."""

from collections.abc import Iterator

from adrscout.agents.hook.events.touch import Touch, patch_touches
from adrscout.proposals.shell_walk import PRINTERS, Step, walk

_PATCHERS = ("apply_patch", "patch", "git")
_PATTERN_FIRST = ("grep", "egrep", "fgrep", "rg", "ag", "sed", "awk", "jq")


def shell_touches(line: str, folder: str = "") -> Iterator[Touch]:
    """Paths are relative to where the command starts; a `cd` on the way is followed."""
    for step in walk(line, folder):
        yield from (touch._replace(path=step.resolve(touch.path)) for touch in _touches(step) if touch.path)


def _touches(step: Step) -> Iterator[Touch]:
    copied = step.text if step.program in ("cat", "tee", *PRINTERS) else ""
    yield from (Touch(path, copied) for path in step.command.written)
    yield from map(Touch, step.command.read)
    if step.program in ("tee", "touch", "mkdir", "rm"):
        yield from (Touch(path, copied) for path in _operands(step))
    elif step.program not in PRINTERS:
        yield from (Touch(path, is_guess=True) for path in _operands(step))
    if step.program in _PATCHERS:
        yield from patch_touches(step.text or "\n".join(step.arguments))


def _operands(step: Step) -> list[str]:
    operands = [each for each in step.arguments if not each.startswith("-")]
    option_values = [each.partition("=")[2] for each in step.arguments if each.startswith("--")]
    has_pattern = step.program in _PATTERN_FIRST and "--files" not in step.arguments
    return (operands[1:] if has_pattern else operands) + option_values
