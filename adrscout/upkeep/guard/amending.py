"""Telling whether the commit being made replaces the last one."""

import os
import re
from itertools import pairwise
from pathlib import Path

_TAKES_TEXT = re.compile(rb"-[a-z]*m|--message")


def is_amending() -> bool:
    """Git tells a commit-msg hook nothing of `--amend`, so read git's own command line, where /proc shows it."""
    process = os.getppid()
    try:
        while process > 1:
            command = Path(f"/proc/{process}/cmdline").read_bytes().split(b"\0")
            if os.path.basename(command[0]) == b"git":
                return any(word == b"--amend" and not _TAKES_TEXT.fullmatch(last) for last, word in pairwise(command))
            process = int(Path(f"/proc/{process}/stat").read_bytes().rpartition(b")")[2].split()[1])
    except OSError:
        pass
    return False
