"""Cutting a shell command line into simple commands. Any text is accepted, in linear time, and nothing is run."""

import re
from collections.abc import Iterator

# An unclosed quote runs to the end, so that no pattern ever backtracks. A here-document inside "$(cat ...)",
# the usual way to pass a commit message, may hold quotes of its own.
_QUOTED = r"""'[^']*+'?|"(?:\$\(cat <<-?\ ?['"]?(?P<end>\w++)(?:(?!\n\s?(?P=end)\n).)*+|[^"\\]|\\.?)*+"?|\\.?"""
_TOKEN = re.compile(
    r"(?:[^\S\n]|\\\n)++|#[^\n]*+"
    r"|(?P<redirect>(?:\d|&)?(?:<<<|<<-?|>>|[<>]&|>\||[<>]))"
    r"|(?P<separator>&&|\|\||\|&|[\n;&|()`])"
    rf"""|(?P<word>(?:[^\s;&|()<>`'"\\]++|{_QUOTED})+)""",
    re.S,
)
_QUOTED_PART = re.compile(_QUOTED, re.S)


class Command:
    def __init__(self) -> None:
        self.words: list[str] = []
        self.read: list[str] = []
        """The files after `<`."""
        self.written: list[str] = []
        """The files after `>` and `>>`."""
        self.fed: list[str] = []
        """Here-documents and here-strings."""
        self.substituted: list[str] = []
        """What follows `$(` inside double quotes."""
        self.separator = ""
        """The operator that ends it."""


def split_commands(line: str) -> list[Command]:
    commands = [Command()]
    awaited: list[tuple[Command, str]] = []
    redirect, position = "", 0
    while token := _TOKEN.match(line, position):
        position, command = token.end(), commands[-1]
        if token["redirect"]:
            redirect = token[0].lstrip("0123456789&")
        elif token["separator"]:
            command.separator, redirect = token[0], ""
            commands.append(Command())
            if token[0] == "\n":
                position = _feed_here_documents(line, position, awaited)
                awaited = []
        elif token["word"]:
            word = _QUOTED_PART.sub(_unquote, token[0])
            command.substituted += _substitutions(token[0])
            if redirect in ("<<", "<<-"):
                awaited.append((command, word))
            elif not redirect.endswith("&"):
                {"": command.words, "<": command.read, "<<<": command.fed}.get(redirect, command.written).append(word)
            redirect = ""
    return commands


def _unquote(part: re.Match[str]) -> str:
    mark, rest = part[0][0], part[0][1:]
    if mark == "\\":
        return rest.strip("\n")
    inner = rest.removesuffix(mark)
    return re.sub(r'\\([$`"\\])', r"\1", inner) if mark == '"' else inner


def _substitutions(word: str) -> Iterator[str]:
    for part in _QUOTED_PART.finditer(word):
        if part[0][0] == '"':
            yield from re.findall(r"(?<!\\)\$\(([^)]*+)", part[0])


def _feed_here_documents(line: str, position: int, awaited: list[tuple[Command, str]]) -> int:
    """Give each command its here-document, and say where the commands go on."""
    for command, delimiter in awaited:
        body = []
        while position < len(line):
            end = line.find("\n", position) + 1 or len(line)
            text, position = line[position:end], end
            if text.strip("\t\r\n") == delimiter:
                break
            body.append(text)
        command.fed.append("".join(body))
    return position
