"""What a commit message says."""

import contextlib
import re
from collections.abc import Sequence

from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.limits import MAX_FILE_BYTES
from adrscout.system.textfile import decode
from adrscout.text.prose import fold

REASON_PLACEHOLDER = "<why this changes>"
APPROVAL_PLACEHOLDER = "<who agreed to the loss>"

# It opens with the comment character, which is a setting of git's.
_SCISSORS = r"(?m)^\S+ -{24} >8 -{24}"
_REVERTS = r"(?m)^This reverts commit [0-9a-f]{7,64}\b"


def read_message(path: str, encoding: str) -> str:
    """Read a message file. `encoding` is the one that git is set to use, if any."""
    with open(path, "rb") as file:
        # The diff of `commit -v` is cut off first, since it may be huge and in any encoding.
        raw = re.split(_SCISSORS.encode(), file.read(MAX_FILE_BYTES), maxsplit=1)[0]
    with contextlib.suppress(LookupError):
        return raw.decode(encoding, errors="replace")
    try:
        return decode(raw)
    except UnreadableError as error:
        raise AdrscoutError(f"the commit message is {error}; name its encoding in i18n.commitEncoding") from error


def has_trailer(message: str, names: Sequence[str]) -> bool:
    """Look for a filled-in `Name: text` line. A comment never counts, as its mark stands before the name."""
    labels = {fold(name).rstrip(": ") for name in names}
    for line in _own_part(message).split("\n"):
        label, _, text = (part.strip() for part in fold(line).partition(":"))
        is_filled_in = re.search(r"\w", text) and text not in (REASON_PLACEHOLDER, APPROVAL_PLACEHOLDER)
        if label in labels and is_filled_in:
            return True
    return False


def is_revert(message: str) -> bool:
    return re.search(_REVERTS, _own_part(message)) is not None


def _own_part(message: str) -> str:
    return re.split(_SCISSORS, message, maxsplit=1)[0]
