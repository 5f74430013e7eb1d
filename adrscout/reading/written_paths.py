"""Telling the paths in a block's text from the words around them."""

import posixpath
import re
from functools import lru_cache
from urllib.parse import unquote

from adrscout.markup.outline import Block
from adrscout.text.prose import split_sentences

_LEFT_ALONE = re.compile(
    r"(?i)unchanged|unaffected|untouched|no changes?\b|(?:does|do)(?: not|n't) (?:touch|affect)"
    r"|無変更|変更は?(?:しない|不要|なし)|影響(?:しない|なし)|触れない"
)
_OBLIGATION = re.compile(r"(?i)\b(?:must|shall|never)\b")
_ADDRESS = re.compile(r"://\S+")
_SIGN_OF_PATH = re.compile(r"/|\.[A-Za-z]|[a-z]file\b")
_PATH_PIECES = (
    r"[A-Za-z0-9_./*@+\\-]++",
    r"(?<=/)[([]{1,2}[\w.-]{1,40}[])]{1,2}",  # a route in some web frameworks, such as /[id]
    r"\{[\w./*,-]{1,200}\}",
    r"(?<=/)\w{1,40}(?=/|\.[A-Za-z])",  # a name in any script, where it is clear that the sentence has not resumed
)
_PATH_LIKE = re.compile(f"(?:{'|'.join(_PATH_PIECES)})+")
_BRACKETS = re.compile(r"(?<!/)[(（][^()（）]*[)）]")
_MOST_LETTERS_BESIDE = 3
"""Enough for "see", "in" or "and"."""
_BRACES = re.compile(r"\{([^{}]*)\}")
_FILE_NAME = re.compile(r"[\w.+-]*[\w*]\.[A-Za-z]\w{0,9}|\.[a-z][\w.-]{2,}|[A-Z][a-z]+file")
_LONGEST_PATH = 300


def paths_in(block: Block, folder: str) -> dict[str, int]:
    """Give each path in a block's text or links, with its line. `folder` holds the record."""
    found: dict[str, int] = {}
    for line, text in enumerate(block.text.split("\n"), block.line):
        for word in _words_like_paths(text):
            if path := _as_path(word, folder):
                found.setdefault(path, line)
    for _, target in block.links:
        file = unquote(target.partition("#")[0])
        if file and ":" not in file and (path := _as_path(posixpath.join(folder, file), "")):
            found.setdefault(path, block.line)
    return found


def _words_like_paths(line: str) -> list[str]:
    """Leave out web addresses, remarks in brackets, and the files that a sentence says do not change."""
    if not _SIGN_OF_PATH.search(line):
        return []
    sentences = (each for _, each in split_sentences(line) if _SIGN_OF_PATH.search(each) and not _leaves_alone(each))
    words = [word for each in sentences for word in _PATH_LIKE.findall(_without_asides(each)) if not _is_plain(word)]
    return [spelling for word in words if len(word) <= _LONGEST_PATH for spelling in _without_braces(word)]


def _is_plain(word: str) -> bool:
    return word.isalnum() and not word.endswith("file")


def _leaves_alone(sentence: str) -> bool:
    """To say that a file is unchanged is to pass it by, but to say that it must stay so is to bind it."""
    return bool(_LEFT_ALONE.search(sentence)) and not _OBLIGATION.search(sentence)


def _without_asides(sentence: str) -> str:
    """Brackets that hold only paths say where a thing is. With words beside them, they make a remark."""

    def kept(brackets: re.Match[str]) -> str:
        rest = _PATH_LIKE.sub(lambda word: "" if _SIGN_OF_PATH.search(word[0]) else word[0], brackets[0])
        return brackets[0] if sum(map(str.isalpha, rest)) <= _MOST_LETTERS_BESIDE else " "

    return _BRACKETS.sub(kept, _ADDRESS.sub(" ", sentence))


def _without_braces(word: str) -> list[str]:
    """Spell out `src/{a,b}.ts` as a shell would."""
    if braces := _BRACES.search(word):
        return [word[: braces.start()] + choice + word[braces.end() :] for choice in braces[1].split(",")]
    return [word]


@lru_cache(maxsize=4096)  # many records name one file
def _as_path(word: str, folder: str) -> str | None:
    """Give a word as a path from the root, or the end of one. A folder that is written with a slash keeps it."""
    word = word.replace("\\", "/").rstrip(".")
    if not ("/" in word or _FILE_NAME.fullmatch(word)):
        return None
    start = folder if word.startswith("../") else ""
    path = posixpath.normpath(posixpath.join(start, word)).lstrip("/")
    if path.startswith("..") or not re.search("[A-Za-z]", path):
        return None
    return f"{path}/" if word.endswith("/") else path
