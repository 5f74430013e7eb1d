"""Turning a diff, as people and models hand it over, into the strict form that unidiff reads.

unidiff refuses hunks with wrong counts and the combined diffs of merges, and takes a commit message for a diff.
"""

import re
from collections.abc import Iterator

from adrscout.proposals.code.edit import split_lines

_HUNK_HEADER = re.compile(r"(@@++)(?: -(\d{1,9})(?:,(\d{1,9}))?(?: -[\d,]++)*+ \+(\d{1,9})(?:,(\d{1,9}))?)?(.*)", re.S)
_COLOUR = re.compile(r"\x1b\[[\d;]*+m")
_GIT_HEADERS = ("diff --git ", "diff --cc ", "diff --combined ")
_EXTENDED_HEADER = re.compile("(?:old|new|deleted|rename|copy|(?:dis)?similarity|index|mode) ")
_MAIL_SIGNATURE = "-- "
NO_FILE = "/dev/null"


def mended(text: str) -> Iterator[str]:
    """Give a `---` and `+++` pair for each file, then its hunks with true counts. All else is left out."""
    lines = split_lines(_COLOUR.sub("", text))
    place, is_in_file = 0, False
    while place < len(lines):
        if _starts_file(lines, place):
            old, new, place = _file_header(lines, place)
            yield from (f"--- {old}\n", f"+++ {new}\n")
            is_in_file = True
            if lines[place - 1].startswith("+++ ") and not _comes(lines, place, "@@"):
                place -= 1
                lines[place] = "@@"  # the lines follow with no hunk header, so supply one
        elif is_in_file and (header := _HUNK_HEADER.match(lines[place])):
            body, place = _hunk_body(lines, place + 1, header)
            yield from _counted(header, body)
        else:
            place += 1


def _starts_file(lines: list[str], place: int) -> bool:
    return lines[place].startswith(_GIT_HEADERS) or _comes(lines, place, "--- ", "+++ ", "@@")


def _comes(lines: list[str], place: int, *starts: str) -> bool:
    """Tell whether the next lines start in these ways."""
    following = lines[place : place + len(starts)]
    return len(following) == len(starts) and all(map(str.startswith, following, starts))


def _file_header(lines: list[str], place: int) -> tuple[str, str, int]:
    """Give a file's old and new name, and where its hunks start. A binary, empty or renamed file may have none."""
    old = new = ""
    if lines[place].startswith(_GIT_HEADERS):
        old, new = _names_in_git_header(lines[place])
        place += 1
        while place < len(lines) and _EXTENDED_HEADER.match(lines[place]):
            old, new = _with_extended_header(old, new, lines[place])
            place += 1
    if _comes(lines, place, "--- ", "+++ "):
        return lines[place][4:], lines[place + 1][4:], place + 2
    return old, new, place


def _names_in_git_header(line: str) -> tuple[str, str]:
    """Names may hold spaces. They are equally long, though, unless `rename` lines follow to name both again."""
    _, style, names = line.split(" ", 2)
    if style != "--git":
        return names, names
    middle = len(names) // 2
    return names[:middle], names[middle + 1 :]


def _with_extended_header(old: str, new: str, line: str) -> tuple[str, str]:
    if line.startswith(("new file", "copy from")):
        return NO_FILE, new
    if line.startswith("deleted file"):
        return old, NO_FILE
    if line.startswith("rename from "):
        return _prefixed("a/", line.split(" ", 2)[2]), new
    if line.startswith(("rename to ", "copy to ")):
        return old, _prefixed("b/", line.split(" ", 2)[2])
    return old, new


def _prefixed(prefix: str, name: str) -> str:
    return f'"{prefix}{name[1:]}' if name.startswith('"') else prefix + name


def _hunk_body(lines: list[str], place: int, header: re.Match[str]) -> tuple[list[str], int]:
    """Read on while lines look like a hunk's, whatever the header counts, and say where the hunk ends."""
    parents = len(header[1]) - 1
    old_lines_left = int(header[3] or 1)
    body: list[str] = []
    while place < len(lines) and not _starts_file(lines, place) and not lines[place].startswith(("@@", "```")):
        line = lines[place]
        has_sign = line[:1] in ("+", "-", " ", "")
        if not line.startswith("\\"):  # "\ No newline at end of file"
            if old_lines_left <= 0 and (line == _MAIL_SIGNATURE or not has_sign):
                break
            line = line if has_sign else " " * parents + line  # an unchanged line that lost its space
            body += _as_two_way(line, parents)
            old_lines_left -= "+" not in line[:parents]
        place += 1
    return body, place


def _as_two_way(line: str, parents: int) -> list[str]:
    """A merge has a column of signs for each parent. Only what differs from all of them is its own doing."""
    signs, text = set(line[:parents]), line[parents:]
    if signs in ({"+"}, {"-"}):
        return [f"{line[0]}{text}\n"]
    return [] if "-" in signs else [f" {text}\n"]


def _counted(header: re.Match[str], body: list[str]) -> Iterator[str]:
    if not body:
        return
    old_count = sum(line[0] != "+" for line in body)
    new_count = sum(line[0] != "-" for line in body)
    heading = header[6].lstrip(" @")
    yield f"@@ -{header[2] or 1},{old_count} +{header[4] or 1},{new_count} @@ {heading}\n"
    yield from body
