"""The files that a shell command names, and the text that it writes into them. The command is never run."""

import os
import re
from collections.abc import Iterator
from itertools import dropwhile

from adrscout.agents.hook.touch import LONGEST_PATH, Touch, patch_touches
from adrscout.proposals.shell_syntax import Command, split_commands

_DEEPEST_NESTING = 3
_BEFORE_PROGRAM = re.compile(r"\w+=.*|[{!]|if|then|elif|else|while|until|do|time|env|sudo|command|exec|xargs", re.S)
_SHELLS = ("sh", "bash", "zsh", "dash")
_PRINTERS = ("echo", "printf")
_PATCHERS = ("apply_patch", "patch", "git")
_PATTERN_FIRST = ("grep", "egrep", "fgrep", "rg", "ag", "sed", "awk", "jq")


def shell_touches(line: str, folder: str = "", depth: int = 0) -> Iterator[Touch]:
    """Paths are relative to where the command starts; a `cd` on the way is followed."""
    if depth > _DEEPEST_NESTING:
        return
    outer_folders: list[str] = []
    piped = ""
    for command in split_commands(line):
        first, *arguments = [*dropwhile(_BEFORE_PROGRAM.fullmatch, command.words)] or [""]
        program = os.path.basename(first)
        text = _printed(arguments) if program in _PRINTERS else "".join(command.fed) or piped
        if program in ("cd", "pushd"):
            folder = _resolve(folder, arguments[-1] if arguments else "~")[:LONGEST_PATH]
        else:
            for touch in _touches(program, arguments, command, text):
                if touch.path:
                    yield touch._replace(path=_resolve(folder, touch.path))
        for script in _scripts(program, arguments, command):
            yield from shell_touches(script, folder, depth + 1)
        piped = text if command.separator == "|" and program in ("cat", *_PRINTERS) and not piped else ""
        if command.separator == "(":
            outer_folders.append(folder)
        elif command.separator == ")" and outer_folders:
            folder = outer_folders.pop()


def _touches(program: str, arguments: list[str], command: Command, text: str) -> Iterator[Touch]:
    copied = text if program in ("cat", "tee", *_PRINTERS) else ""
    yield from (Touch(path, copied) for path in command.written)
    yield from map(Touch, command.read)
    operands = _operands(program, arguments)
    if program in ("tee", "touch", "mkdir", "rm"):
        yield from (Touch(path, copied) for path in operands)
    elif program not in _PRINTERS:
        yield from (Touch(path, is_guess=True) for path in operands)
    if program in _PATCHERS:
        yield from patch_touches(text or "\n".join(arguments))


def _operands(program: str, arguments: list[str]) -> list[str]:
    operands = [each for each in arguments if not each.startswith("-")]
    has_pattern = program in _PATTERN_FIRST and "--files" not in arguments
    return operands[has_pattern:] + [each.partition("=")[2] for each in arguments if each.startswith("--")]


def _printed(arguments: list[str]) -> str:
    return " ".join(each for each in arguments if each not in ("-e", "-n")).replace("\\n", "\n")


def _scripts(program: str, arguments: list[str], command: Command) -> list[str]:
    """Give the command lines that a command carries inside it."""
    if program not in _SHELLS:
        return command.substituted
    flags = (place for place, each in enumerate(arguments, 1) if re.fullmatch("-[a-z]{0,4}c", each))
    place = next(flags, None)
    return arguments[place : place + 1] if place else command.fed


def _resolve(folder: str, path: str) -> str:
    path = re.sub(r"^\$(?:PWD|\{PWD\})/", "", path)
    return os.path.join(folder, os.path.expanduser(path) if path == "~" or path.startswith("~/") else path)
