"""Where a diff comes from: a file, standard input or git."""

import sys

from adrscout.errors import AdrscoutError
from adrscout.limits import MAX_DIFF_SIZE
from adrscout.proposals.code.change import refuse_long_diff
from adrscout.proposals.code.edit import code_text


def diff_in_file(path: str) -> str:
    """`-` is standard input. A pipe will do as a file, as in `--diff <(git diff)`."""
    if path == "-":
        return _text(sys.stdin.buffer.read(MAX_DIFF_SIZE + 1) if sys.stdin else b"")
    try:
        with open(path, "rb") as file:
            return _text(file.read(MAX_DIFF_SIZE + 1))
    except OSError as error:
        raise AdrscoutError(f"{path}: {error.strerror}") from error


def diff_in_git(start: str, since: str | None = None, head: str = "HEAD") -> str:
    """Give what the branch has added since a revision or, with none, what is staged."""
    from adrscout.system.git_diff import Diffs

    diffs = Diffs(start)
    return _text(diffs.staged() if since is None else diffs.since(since, head))


def _text(raw: bytes) -> str:
    refuse_long_diff(len(raw))
    return code_text(raw)
