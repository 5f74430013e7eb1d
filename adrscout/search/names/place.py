"""Where a change is made."""

import os
from typing import NamedTuple

from adrscout.proposals.code.mention import Mention
from adrscout.settings.project import enclosing_roots, find_root
from adrscout.system.paths import absolute_from, relative_to


class Place(NamedTuple):
    start: str
    """Where a command starts."""
    repository: str
    """What a diff's paths start from."""

    @classmethod
    def at(cls, start: str) -> "Place":
        root = find_root(start)
        return cls(start, [root, *enclosing_roots(root)][-1])

    def folder_of(self, mention: Mention) -> str:
        if mention.path is None:
            return absolute_from(mention.folder, self.start)
        return os.path.dirname(absolute_from(mention.path, self.repository))

    def from_root(self, root: str, path: str) -> str:
        """Give a diff's path as a log with this root would write it."""
        return relative_to(absolute_from(path, self.repository), root)
