"""What a commit message says."""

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


def read_message(path: str) -> str:
    """The diff of `commit -v` is cut off first, since it may be huge and in any encoding."""
    try:
        with open(path, "rb") as file:
            return decode(re.split(_SCISSORS.encode(), file.read(MAX_FILE_BYTES), maxsplit=1)[0])
    except OSError as error:
        raise AdrscoutError(f"{path}: {error.strerror}") from error
    except UnreadableError as error:
        raise AdrscoutError(f"the commit message is {error}") from error


def has_trailer(message: str, names: Sequence[str]) -> bool:
    """Look for a filled-in `Name: text` line. A comment never counts, as its mark stands before the name."""
    labels = {fold(name).rstrip(": ") for name in names}
    lines = (fold(line).partition(":") for line in re.split(_SCISSORS, message, maxsplit=1)[0].split("\n"))
    return any(
        label.strip() in labels
        and re.search(r"\w", text)
        and text.strip() not in (REASON_PLACEHOLDER, APPROVAL_PLACEHOLDER)
        for label, _, text in lines
    )
