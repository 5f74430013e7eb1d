"""What a worker writes to its parent."""

import marshal
from typing import IO

from adrscout.index.building.jobs import ParsedFile, ParsedRecord
from adrscout.system.software import fingerprint

_LENGTH_BYTES = 8


def greeting() -> bytes:
    """A worker opens with this, to show that it runs the same software as its parent."""
    return f"{fingerprint()}\n".encode()


def encode_result(parsed: ParsedFile) -> bytes:
    *about_file, records = parsed
    message = marshal.dumps((about_file, [tuple(record) for record in records]))
    return len(message).to_bytes(_LENGTH_BYTES) + message


def read_result(pipe: IO[bytes]) -> ParsedFile:
    """Raises `EOFError` if the worker has stopped."""
    length = int.from_bytes(pipe.read(_LENGTH_BYTES))
    about_file, records = marshal.loads(pipe.read(length))
    return ParsedFile._make([*about_file, [ParsedRecord(*record) for record in records]])
