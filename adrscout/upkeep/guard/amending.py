"""Telling whether the commit being made replaces the last one."""

import contextlib
import re
from itertools import pairwise

import psutil

_AMEND = ("--am", "--ame", "--amen", "--amend")  # git takes any clear abbreviation
_TAKES_TEXT = re.compile(r"-[a-z]*m|--message")


def is_amending() -> bool:
    """Git tells a commit-msg hook nothing of `--amend`, so read the command line of the git that runs the hook."""
    with contextlib.suppress(psutil.Error):
        for process in psutil.Process().parents():
            if process.name().lower().removesuffix(".exe") == "git":
                words = pairwise(process.cmdline())
                return any(word in _AMEND and not _TAKES_TEXT.fullmatch(previous) for previous, word in words)
    return False
