"""Looking through a project for logs, quickly enough to do it on every call."""

import os
import time

from adrscout.discover.walk import Walked, folder_stamp, walk
from adrscout.system.remembered import remembered

_SMALL_TREE = 100
"""Listing this many folders is about as quick as recalling them."""
_MOST_FOLDERS = 100_000
_RENEWAL_SECONDS = 3600
"""A folder that has changed is listed on every call, so the stamps are taken afresh now and then."""


def survey(root: str, start: str) -> Walked:
    """Walk a small tree whole. In a large one, pass over the folders that showed nothing and have not changed since.

    A folder's stamp changes whenever an entry is added to it, so a new log is seen at once wherever it lies.
    """
    near = walk(root, start, _SMALL_TREE)
    if not near.left:
        return near
    stamps, unreached = remembered("survey", root, str(time.time() // _RENEWAL_SECONDS), lambda: _take_stamps(root))
    prefix = os.path.join(root, "")
    to_list = [folder for folder, stamp in stamps.items() if stamp is None or stamp != folder_stamp(prefix + folder)]
    far = walk(root, start, _MOST_FOLDERS, first=to_list, known=stamps)
    sightings = {(log, doubt): witness for log, doubt, witness in (*far.sightings, *near.sightings)}
    return Walked(
        sightings=[(log, doubt, witness) for (log, doubt), witness in sightings.items()],
        configs=sorted({*near.configs, *far.configs}),
        left=unreached or far.left,
        stamps={},
    )


def _take_stamps(root: str) -> tuple[dict[str, int | None], list[str]]:
    walked = walk(root, root, _MOST_FOLDERS, takes_stamps=True)
    return walked.stamps, walked.left
