"""Looking through a project for logs, quickly enough to do it on every call."""

import os
import time

from adrscout.discover.scan import stamp_of
from adrscout.discover.walk import Walked, git_folder, walk
from adrscout.system.remembered import remembered

_NEAR_FOLDERS = 400
"""This many folders are listed on every call. In most repositories, that is all of them."""
_MOST_FOLDERS = 100_000
_LONGEST_MEMORY_SECONDS = 600


def survey(root: str, start: str) -> Walked:
    """Walk the near folders now. The far ones of a large tree are walked again only when they may have changed."""
    near = walk(root, start, _NEAR_FOLDERS)
    if not near.left:
        return near
    far = Walked(*remembered("survey", root, _state_of(root), lambda: walk(root, root, _MOST_FOLDERS)))
    still_there = [each for each in far.sightings if os.path.lexists(os.path.join(root, each[0]))]
    return Walked(near.sightings + still_there, sorted({*near.configs, *far.configs}), far.left)


def _state_of(root: str) -> str:
    """Git rewrites its index on every add, commit, pull and checkout. The clock covers files that git has not seen."""
    index = os.path.join(git_folder(root), "index")
    stamp = stamp_of(os.stat(index)) if os.path.exists(index) else None
    return f"{stamp} {time.time() // _LONGEST_MEMORY_SECONDS}"
