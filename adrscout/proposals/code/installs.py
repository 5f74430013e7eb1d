"""What one step of a command line installs, runs or uninstalls."""

import re
from collections.abc import Iterator

from adrscout.proposals.code.managers import Manager, manager_called
from adrscout.proposals.code.mention import Effect, Kind

_ONLY_ASKS = frozenset({"--help", "--dry-run", "--version", "-h"})
_OUTSIDE_THE_PROJECT = frozenset({"-g", "--global", "global", "tool"})
_LONGEST_OPERAND = 300
_LONGEST_RUN = 4
"""The words of the longest verb that runs something, and one for what it runs."""
_BEFORE_NAME = r"(?:(?:git\+)?\w++://(?:git@)?|git@|[\w@/.-]+@npm:|(?:npm|jsr|github|gitlab|dev):|nixpkgs[#.])?"
_PATH_OF_NAMES = r"@?\w[\w.-]*+(?:(?::\d++)?/[\w.~-]++)*+"
_MAVEN_ARTIFACT = r"(?::[a-z][\w.-]*+(?=:))?"
_PACKAGE = f"{_BEFORE_NAME}(?P<name>{_PATH_OF_NAMES}{_MAVEN_ARTIFACT})"
_LOCAL_FILES = (".whl", ".tgz", ".gz", ".zip", ".deb", ".rpm", ".txt", ".csproj", "main.go")

Named = tuple[str, Kind, Effect]


def names_in(program: str, arguments: list[str]) -> Iterator[Named]:
    if (program.startswith("python") or program == "py") and "-m" in arguments[:-1]:
        program, *arguments = arguments[arguments.index("-m") + 1 :]
    manager = manager_called(program)
    if manager is None:
        return
    operands, options, packages = _sorted_out(arguments, manager)
    if not _ONLY_ASKS.isdisjoint(options) or arguments in (["-v"], ["help"]):
        return
    added = _after_verb(operands, manager.adds)
    removed = _after_verb(operands, manager.removes)
    run = _after_verb(operands, manager.runs)
    sets_up = added is not None or (removed is None and _after_verb(operands, manager.sets_up) is not None)
    if manager.name and sets_up and _OUTSIDE_THE_PROJECT.isdisjoint(arguments):
        yield manager.name, "platform", "adds"
    yield from _packages([*packages, *(added or [])], "package", "adds")
    yield from _packages(removed or [], "package", "removes")
    yield from _packages((run or [])[:1], "image" if manager.has_images else "program", "adds")


def _sorted_out(arguments: list[str], manager: Manager) -> tuple[list[str], list[str], list[str]]:
    """Give the operands, the options that take no value, and the packages that options name."""
    operands, options, packages = [], [], []
    words = iter(arguments)
    for word in words:
        option, equals, value = word.partition("=")
        if not word.startswith(("-", "+")):
            operands.append(word)
            if _after_verb(operands[:_LONGEST_RUN], manager.runs):  # the rest belongs to what is run
                break
        elif option in manager.naming:
            packages.append(value if equals else next(words, ""))
        elif word in manager.valued:
            next(words, None)
        else:
            options.append(word)
    return operands, options, packages


def _after_verb(operands: list[str], verbs: list[list[str]]) -> list[str] | None:
    """Give the operands that follow one of these verbs, or None if the command has another."""
    for verb in verbs:
        if not verb and operands and len(verbs) > 1:  # beside other verbs, no verb means the bare program
            continue
        given = operands[: len(verb)]
        if len(given) == len(verb) and all(word in ("*", each) for word, each in zip(verb, given, strict=True)):
            return operands[len(verb) :]
    return None


def _packages(operands: list[str], kind: Kind, effect: Effect) -> Iterator[Named]:
    for operand in operands:
        match = re.match(_PACKAGE, operand[:_LONGEST_OPERAND])
        if match and not operand.endswith(_LOCAL_FILES) and "@workspace:" not in operand:
            is_dropped = operand.endswith("@none")  # Go's way to uninstall
            yield match["name"].removesuffix(".git"), kind, "removes" if is_dropped else effect
