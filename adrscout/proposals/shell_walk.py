"""Following a command line through chains, pipes, `cd` and `sh -c`, to each program that it would start."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from adrscout.proposals.shell_syntax import Command, split_commands

PRINTERS = ("echo", "printf")
LONGEST_PATH = 1000
_DEEPEST_NESTING = 3
_SHELLS = ("sh", "bash", "zsh", "dash")
_KEYWORDS = ("{", "!", "if", "then", "elif", "else", "while", "until", "do")
# Programs that start another, each with its options that take a value.
_WRAPPERS = {
    "command": (),
    "corepack": (),
    "env": ("-u", "-C"),
    "exec": (),
    "nice": ("-n",),
    "nohup": (),
    "sudo": ("-u", "-g"),
    "time": (),
    "timeout": ("-k", "-s"),
    "xargs": ("-I", "-n", "-P"),
}


class Step(NamedTuple):
    """One program that a command line would start."""

    program: str
    """Its name, without a folder."""
    arguments: list[str]
    folder: str
    """Where it runs, from where the command line starts."""
    text: str
    """What it prints, if it is `echo` or `printf`; otherwise what it is fed."""
    command: Command

    def resolve(self, path: str) -> str:
        return _resolve(self.folder, path)


def walk(line: str, folder: str = "", depth: int = 0) -> Iterator[Step]:
    """Give each step in order. A `cd` is followed, and is no step itself. Nothing is run."""
    if depth > _DEEPEST_NESTING:
        return
    outer_folders: list[str] = []
    piped = ""
    for command in split_commands(line):
        first, *arguments = _unwrapped(command.words) or [""]
        program = os.path.basename(first)
        text = _printed(arguments) if program in PRINTERS else "".join(command.fed) or piped
        if program in ("cd", "pushd"):
            folder = _resolve(folder, arguments[-1] if arguments else "~")[:LONGEST_PATH]
        else:
            yield Step(program, arguments, folder, text, command)
        for script in _scripts(program, arguments, command):
            yield from walk(script, folder, depth + 1)
        piped = text if command.separator == "|" and program in ("cat", *PRINTERS) and not piped else ""
        if command.separator == "(":
            outer_folders.append(folder)
        elif command.separator == ")" and outer_folders:
            folder = outer_folders.pop()


def _unwrapped(words: list[str]) -> list[str]:
    """Leave out what stands before the program: keywords, variables, and wrappers such as `sudo -u ci`."""
    wrapper, previous = "", ""
    for place, word in enumerate(words):
        if wrapper == "command" and word in ("-v", "-V"):  # it only asks where the program is
            return []
        is_option = wrapper and (word.startswith("-") or word[:1].isdigit() or previous in _WRAPPERS[wrapper])
        is_variable = "=" in word and word.partition("=")[0].isidentifier()
        if word in _WRAPPERS:
            wrapper = word
        elif not (is_option or is_variable or word in _KEYWORDS):
            return words[place:]
        previous = word
    return []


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
    if path.startswith(("$PWD/", "${PWD}/")):
        path = path.partition("/")[2]
    return os.path.join(folder, os.path.expanduser(path) if path == "~" or path.startswith("~/") else path)
