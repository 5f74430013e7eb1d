"""Path globs."""

import re
from functools import cache


def matches_glob(relative: str, pattern: str) -> bool:
    """Match a /-separated path against a glob with `*`, `?`, `**` and `{a,b}`. A folder matches all below it."""
    literal = re.split(r"[*?{]", pattern.removeprefix("./").lstrip("/"), maxsplit=1)[0].rstrip("/")
    if not relative.startswith(literal):
        return False
    if literal == pattern:
        return relative == literal or relative[len(literal)] == "/"
    return _compiled(pattern).fullmatch(relative.encode(errors="replace")) is not None


@cache
def _compiled(pattern: str) -> "re.Pattern[bytes]":
    import re2  # linear time, whatever the pattern

    def translate(piece: str) -> str:
        if piece.startswith("{") and piece.endswith("}"):
            return "(?:" + "|".join(convert(choice.strip()) for choice in piece[1:-1].split(",")) + ")"
        return {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]"}.get(piece) or str(re2.escape(piece))

    def convert(glob: str) -> str:
        return "".join(map(translate, re.findall(r"\*\*/?|\{[^{}]*\}|.", glob)))

    source = convert(pattern.removeprefix("./").strip("/")) + "(?:/.*)?"
    compiled: re.Pattern[bytes] = re2.compile(source.encode(errors="replace"))
    return compiled
