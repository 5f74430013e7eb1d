"""Input past these limits is refused quickly. All are far above real use."""

from adrscout.errors import UnreadableError

MAX_FILE_BYTES = 4_000_000
MAX_NESTING = 40
MAX_PARTS = 2000
"""Options, or labelled parts, in one record."""
MAX_FILES = 200_000
MAX_REQUEST_CHARS = 500_000
MAX_TERMS = 200
MAX_QUERY_CHARS = 2000
MAX_DIFF_SIZE = 20_000_000
MAX_REPLY_BYTES = 10_000_000
"""What a judge may print."""


def refuse_past(limit: int, count: int, what: str) -> None:
    if count > limit:
        raise UnreadableError(f"{what} past the limit of {limit:,}")
