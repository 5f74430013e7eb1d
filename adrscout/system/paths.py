"""Paths: where the cache is, what lies inside what, and how a path is shown."""

import os
import re
import zlib
from functools import cache


def cache_path(kind: str, key: str) -> str:
    """Name the cache entry for a key. The folder may not exist yet."""
    folder = os.environ.get("ADRSCOUT_CACHE_DIR")
    if not folder:
        from platformdirs import user_cache_dir

        folder = user_cache_dir("adrscout", appauthor=False)
    return os.path.join(folder, f"{kind}-{checksum(key)}")


def checksum(text: str) -> str:
    """Give a short name for a text. It spares the start-up cost of hashlib, and is not for secrets."""
    raw = text.encode(errors="surrogatepass")
    return f"{zlib.crc32(raw):08x}{zlib.adler32(raw):08x}"


def make_private_parent(path: str) -> None:
    """Create a cache entry's folder for its owner alone, since it will hold the text of records."""
    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)


def is_inside(path: str, folder: str) -> bool:
    """Tell whether one absolute path is, or is below, another. Links are not followed."""
    return path == folder or path.startswith(os.path.join(folder, ""))


def is_in_work_tree(path: str, root: str) -> bool:
    """Tell whether a real path is among a repository's own files: inside it, and not in `.git`."""
    return is_inside(path, root) and ".git" not in path[len(root) :].split(os.sep)


def display(path: str) -> str:
    """Give an absolute path relative to the working directory, when it is below it."""
    here = os.path.join(os.getcwd(), "")
    return path.removeprefix(here).replace(os.sep, "/")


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
