"""Reading a user's file as text."""

import os
import re
import stat

from adrscout.errors import UnreadableError
from adrscout.limits import MAX_FILE_BYTES

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp932", "gb18030", "cp1252"]
_NOT_TEXT = "not text in UTF-8, UTF-16, Shift_JIS, GBK or Windows-1252"
_CONTROL = "[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"

# Unicode's default-ignorable code points, and the marks that hide an annotation.
_INVISIBLE_RUN = (
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f"
    "\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]+"
)
_EMOJI = "\xa9\xae\u203c-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff"
_TAGS = {code: 0xE0000 + code for code in range(0x80)}
_FLAGS = "|".join(f"{region}\x7f".translate(_TAGS) for region in ("gbeng", "gbsct", "gbwls"))
# The invisible characters that writing needs, each after what it belongs to.
_NEEDED = "|".join(
    [
        f"(?<=[{_EMOJI}])(?:\ufe0f?\u200d(?=[{_EMOJI}])|[\ufe0e\ufe0f])",  # an emoji's style, or two joined into one
        "(?<=[0-9#*])\ufe0f(?=\u20e3)",  # a keycap
        f"(?<=\U0001f3f4)(?:{_FLAGS})",  # the flags of England, Scotland and Wales
        "(?<=[\u3400-\u9fff\U00020000-\U000323af])[\ufe00-\ufe02\U000e0100-\U000e011f]",  # one form of a kanji
        "(?<=[\u0590-\u109f\u1780-\u18af])[\u061c\u180b-\u180f\u200c-\u200f]",  # Hebrew, Arabic, Indic, Mongolian
    ]
)


def read_bytes(path: str) -> bytes:
    """Read a regular file. Pipes, devices and oversized files are refused unopened."""
    try:
        info = os.stat(path)
        if not stat.S_ISREG(info.st_mode):
            raise UnreadableError("not a regular file")
        if info.st_size > MAX_FILE_BYTES:
            raise UnreadableError(f"larger than the limit of {MAX_FILE_BYTES:,} bytes")
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        raise UnreadableError(error.strerror or str(error)) from error


def decode(raw: bytes) -> str:
    """Turn bytes into the text that a person would see, with lines that end in a line feed."""
    from chardet import detect

    # The library can miss a short Shift_JIS text, and names no encoding for a short one with a control character.
    encoding = detect(raw, include_encodings=_ENCODINGS, no_match_encoding="cp932")["encoding"]
    try:
        text = raw.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        raise UnreadableError(_NOT_TEXT) from error
    if "\0" in text:
        raise UnreadableError(_NOT_TEXT)
    return visible(text.replace("\r\n", "\n").replace("\r", "\n"))


def read_text(path: str) -> str:
    return decode(read_bytes(path))


def encodable(text: str) -> str:
    """Replace the lone surrogates that stand for bytes which the locale could not read."""
    return text.encode(errors="replace").decode()


def visible(text: str) -> str:
    """Drop the characters that a model would read and a person cannot see. Emoji and scripts keep what they need."""
    return text if text.isascii() else re.sub(_INVISIBLE_RUN, _needed_part, text)


def _needed_part(run: re.Match[str]) -> str:
    needed = re.compile(_NEEDED).match(run.string, run.start())  # compiled here, since most calls never get this far
    return needed[0] if needed else ""


def printable(text: str) -> str:
    """Make control sequences and direction overrides in a user's text visible, and drop what is invisible."""
    return encodable(visible(re.sub(_CONTROL, "\ufffd", text)))
