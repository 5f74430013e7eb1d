"""Which of a tool call's touches are files of the repository, and which are design documents."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from adrscout.agents.hook.events.touch import Touch
from adrscout.discover.scan import RECORD_ENDINGS
from adrscout.system.paths import is_inside

_MOST_PATHS = 200
_MOST_WILDCARDS = 4
_NOT_DESIGNS = ("changelog", "changes", "history", "license", "news")


def touched_paths(touches: Iterable[Touch], root: str) -> list[str]:
    """Give the real paths inside the root. A folder stands for its contents too, so that it meets `folder/**`."""
    named = dict.fromkeys((each.path, each.is_guess) for each in touches)
    found = (path for name, is_guess in islice(named, _MOST_PATHS) for path in _paths_meant(name, is_guess))
    real = (os.path.realpath(path) for path in islice(found, _MOST_PATHS))
    inside = [path for path in real if is_inside(path, root) and path != root]
    return inside + [os.path.join(path, "*") for path in inside if os.path.isdir(path)]


def _paths_meant(name: str, is_guess: bool) -> Iterator[str]:
    if os.path.lexists(name):
        yield name
        return
    looks_like_path = "/" in name and not re.search(r"\s|://", name)
    if looks_like_path or not is_guess:
        yield name
    wildcards = name.count("*") + name.count("?")
    if 0 < wildcards <= _MOST_WILDCARDS and not os.path.isabs(name):
        from glob import iglob

        yield from iglob(name)


def design_documents(touches: Iterable[Touch]) -> dict[str, str]:
    """Give the text being written to each document. One outside the repository counts, as hosts keep plans there."""
    documents: dict[str, dict[str, None]] = {}  # the inner keys are the texts, in order and each once
    for path, written, _ in touches:
        name = os.path.basename(path).lower()
        if name.endswith(RECORD_ENDINGS) and name.partition(".")[0] not in _NOT_DESIGNS and written.strip():
            documents.setdefault(path, {})[written] = None
    return {path: "\n\n".join(texts) for path, texts in islice(documents.items(), _MOST_PATHS)}
