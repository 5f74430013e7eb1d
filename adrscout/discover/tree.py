"""Which files of a path list lie in a log. This is for trees that are not on the disk, such as a commit's."""

import posixpath
from collections.abc import Collection, Iterable
from itertools import accumulate

from adrscout.discover.places import is_log_name, log_of, may_hold_logs
from adrscout.discover.scan import RECORD_ENDINGS, is_excluded, is_left_alone
from adrscout.settings.project import Settings


def log_files(paths: Collection[str], settings: Settings, pointed: Iterable[str] = (), root_name: str = "") -> set[str]:
    """Give the files that a search would read. `paths` are all of a project's documents, from its root.

    :param pointed: further logs, such as those that pointer files name or that links lead to.
    :param root_name: the name of the root's folder, since a repository may itself be a log.
    """
    logs = {_normal(log) for log in settings.dirs or [*pointed, *logs_among(paths, root_name)]}
    documents = (path for path in paths if path.lower().endswith(RECORD_ENDINGS))
    return {path for path in documents if _lies_in(path, logs) and not is_excluded(path, settings.exclude)}


def logs_among(paths: Iterable[str], root_name: str = "") -> set[str]:
    """Give the logs that are searched when no settings name any."""
    logs: set[str] = set()
    for path in paths:
        sighting = log_of(path, root_name)
        if sighting is None or sighting.doubt or sighting.log in logs:
            continue
        if all(map(may_hold_logs, ways_to(path)[1:-1])):
            logs.add(sighting.log)
    return logs or ({""} if is_log_name(root_name) else set())


def _normal(folder: str) -> str:
    path = posixpath.normpath(folder.replace("\\", "/"))
    return "" if path == "." else path


def ways_to(path: str) -> list[str]:
    """Give "", `a` and `a/b` for `a/b`."""
    return ["", *accumulate(path.split("/"), posixpath.join)]


def _lies_in(path: str, logs: set[str]) -> bool:
    for way in reversed(ways_to(path)):
        if way in logs:
            return True
        if is_left_alone(posixpath.basename(way)):
            return False
    return False
