"""Writing to the terminal, and reading from it."""

import json
import os
import sys
from collections.abc import Iterable
from typing import Any

from adrscout.cli.streams import write
from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.limits import MAX_FILE_BYTES
from adrscout.system.textfile import decode, encodable, printable


def say(text: str) -> None:
    write(printable(text) + "\n")


def say_json(value: Any) -> None:
    write(json_text(value) + "\n")


def json_text(value: Any) -> str:
    """Give JSON that is valid whatever the console's encoding, with no raw control character in it."""
    text = json.dumps(value, ensure_ascii=False, indent=2)
    # An invisible character of a file's name is escaped, not dropped, so that the path still leads to the file.
    if printable(text) != text or (getattr(sys.stdout, "encoding", None) or "").lower().replace("-", "") != "utf8":
        text = json.dumps(value, indent=2).replace("\x7f", "\\u007f")
    return text


def warn(text: str) -> None:
    write(f"adrscout: {' '.join(printable(text).splitlines())}\n", is_diagnostic=True)


def warn_of_gaps(unreadable: Iterable[tuple[str, str]], unsearched: Iterable[str]) -> None:
    """An answer from part of the log must not pass for one from all of it."""
    for path, why in unreadable:
        warn(f"could not read {path}: {why}")
    for path in unsearched:
        warn(f"{path} looks like a decision log, and was not searched; add it to `dirs` or `exclude` in the settings")


def as_typed(argument: str) -> str:
    """Read an argument that the locale could not, such as Japanese under a strict C locale. A path stays as it is."""
    if argument == encodable(argument) or os.path.lexists(argument):
        return argument
    try:
        return decode(os.fsencode(argument))
    except UnreadableError as error:
        raise AdrscoutError(f"an argument is {error}") from error


def read_stdin() -> str:
    raw = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
    if len(raw) > MAX_FILE_BYTES:
        raise AdrscoutError(f"standard input is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    try:
        return decode(raw)
    except UnreadableError as error:
        raise AdrscoutError(f"standard input is {error}") from error


class ProgressBar:
    """Shows indexing on a terminal, once it has taken long enough to need a second batch."""

    def __init__(self) -> None:
        self._bar: Any = None

    def __call__(self, done: int, total: int) -> None:
        if self._bar is None and done < total and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            self._bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            self._bar.add_task("Indexing records")
            self._bar.start()
        if self._bar is not None:
            self._bar.update(self._bar.task_ids[0], completed=done, total=total)
            if done == total:
                self.close()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.stop()
            self._bar = None
