"""Reading a user's file as text."""

import math
import os
import stat

from adrscout.errors import UnreadableError
from adrscout.limits import MAX_FILE_BYTES

_ENCODINGS = ["utf_8", "utf_16", "cp932"]
_CONTROLS = [*range(0x09), *range(0x0B, 0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A)]
_UNPRINTABLE = dict.fromkeys(_CONTROLS, "\ufffd")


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
    """Turn UTF-8, UTF-16 or Shift_JIS bytes into text whose lines end in a line feed."""
    from charset_normalizer import from_bytes

    # Take the first encoding that fits at all: by its own measure the library can prefer Shift_JIS to valid UTF-8.
    matches = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    match = min(matches, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if match is None or "\0" in (text := str(match)):
        raise UnreadableError("not text in UTF-8, UTF-16 or Shift_JIS")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str) -> str:
    return decode(read_bytes(path))


def encodable(text: str) -> str:
    """Replace the lone surrogates that stand for bytes which the locale could not read."""
    return text.encode(errors="replace").decode()


def printable(text: str) -> str:
    """Make control sequences and direction overrides in a user's text visible instead of active."""
    return encodable(text.translate(_UNPRINTABLE))
