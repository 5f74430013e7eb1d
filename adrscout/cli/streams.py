"""The standard streams. A reader that leaves early, as `head` does, must not change what a command decides."""

import io
import os
import sys


def prepare() -> None:
    """A terminal keeps its own encoding. A pipe or a file gets UTF-8, which is what agents and CI read."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def write(text: str, is_diagnostic: bool = False) -> None:
    stream = sys.stderr if is_diagnostic else sys.stdout
    if stream is None:  # closed before the start
        return
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python would try again as it exits
        if not (is_diagnostic or isinstance(error, BrokenPipeError)):
            raise
