"""Path globs. They start at the root, and know `*`, `?`, `**` and `{a,b}`; every other character stands for itself."""

import re
from collections.abc import Callable
from functools import cache

from adrscout.errors import AdrscoutError
from adrscout.system.textfile import encodable

_MOST_SPELLINGS = 256
_LONGEST_GLOB = 1000


def matches_glob(relative: str, pattern: str) -> bool:
    """Match a /-separated path against a glob. A folder matches all that lies below it."""
    return any(matches(relative) for matches in _matchers(pattern))


@cache
def _matchers(pattern: str) -> list[Callable[[str], bool]]:
    if len(pattern) > _LONGEST_GLOB:
        raise AdrscoutError(f"the glob `{pattern[:40]}…` is longer than the limit of {_LONGEST_GLOB:,} characters")
    return [_matcher(glob) for glob in _spelled_out(pattern.removeprefix("./").strip("/")) if glob]


def _spelled_out(pattern: str) -> list[str]:
    """Expand what gitignore patterns lack: `{a,b}`, and a `**` inside a name, which also crosses folders."""
    globs = [""]
    for piece in re.split(r"(\{[^{}]*\})", pattern):
        is_choice = piece.startswith("{") and piece.endswith("}")
        choices = [choice.strip() for choice in piece[1:-1].split(",")] if is_choice else [piece]
        globs = _joined(globs, choices, pattern)
    spellings: list[str] = []
    for glob in globs:
        first, *others = re.split(r"(?<=[^/*])\*{2,}|\*{2,}(?=[^/*])", glob)
        forms = [first]
        for other in others:
            forms = _joined(forms, [f"*{other}", f"*/**/*{other}"], pattern)
        spellings = _joined([""], spellings + forms, pattern)
    return spellings


def _joined(starts: list[str], endings: list[str], pattern: str) -> list[str]:
    if len(starts) * len(endings) > _MOST_SPELLINGS:
        raise AdrscoutError(f"the glob `{pattern}` has more alternatives than the limit of {_MOST_SPELLINGS}")
    return [start + ending for start in starts for ending in endings]


def _matcher(glob: str) -> Callable[[str], bool]:
    """Loading pathspec would add a fifth to a warm check, so plain names and clear misses do without it."""
    if glob.endswith("/*"):  # each folder in it matches all below it
        glob += "*"
    name = glob.removeprefix("**/").removesuffix("/**")
    if "*" not in name and "?" not in name:
        end = "" if glob.endswith("/**") else "/"
        if glob.startswith("**/"):
            return lambda path: f"/{name}/" in f"/{path}{end}"
        return lambda path: f"{path}{end}".startswith(f"{name}/")
    start, *pieces = (piece.strip("/") for piece in re.split(r"[*?]+", glob))
    return lambda path: (
        path.startswith(start) and all(piece in path for piece in pieces) and _by_pathspec(glob)(encodable(path))
    )


@cache
def _by_pathspec(glob: str) -> Callable[[str], bool]:
    from pathspec import PathSpec

    anchored = "/" + re.sub(r"[\\\[\] ]", r"\\\g<0>", encodable(glob))
    # RE2 takes linear time, whatever the pattern.
    return PathSpec.from_lines("gitignore", [anchored, f"{anchored}/**"], backend="re2").match_file
