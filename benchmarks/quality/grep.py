"""The search that agents run today: real `grep -ril`, sorted so that it repeats."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from adrscout import AdrscoutError


def grep_files(folders: Sequence[Path], terms: Sequence[str]) -> list[Path]:
    """Give the files that hold any of these fixed strings, in any case, in the byte order of their paths."""
    return [Path(os.fsdecode(line)) for line in grep_output(folders, terms).splitlines()]


def grep_output(folders: Sequence[Path], terms: Sequence[str], regex: bool = False, cwd: Path | None = None) -> bytes:
    """Give what `grep -ril ... | sort` prints. With `regex`, the terms are extended regular expressions."""
    patterns = [argument for term in terms if term.strip() for argument in ("-e", term)]
    if not patterns:
        return b""
    found = _run(["grep", "-rilE" if regex else "-rilF", *patterns, "--", *map(str, folders)], b"", cwd)
    return _run(["sort"], found)


def head(output: bytes, lines: int) -> bytes:
    return _run(["head", f"-{lines}"], output)


def _run(command: list[str], stdin: bytes, cwd: Path | None = None) -> bytes:
    # The C locale gives one order on every machine.
    done = subprocess.run(command, input=stdin, cwd=cwd, env=os.environ | {"LC_ALL": "C"}, capture_output=True)
    if done.returncode not in (0, 1):  # 1 is grep's "no match"
        raise AdrscoutError(done.stderr.decode(errors="replace").strip() or f"{command[0]} failed")
    return done.stdout
