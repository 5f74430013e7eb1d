"""A name in a change."""

from typing import Literal, NamedTuple

Kind = Literal["package", "program", "import", "file", "image", "action", "resource", "platform"]
"""A `platform` is what a change uses in passing: its package manager, or the language of a new file."""
Effect = Literal["adds", "removes", "had"]
"""With `had`, the name was there before and the change gives nothing up: a version bump, a move or a line nearby."""


class Mention(NamedTuple):
    name: str
    """As the code has it, without a version: `@scope/name`, `group:artifact` or `java.util.Date`."""
    kind: Kind
    effect: Effect
    path: str | None
    """The file that it stands in. A command has none."""
    line: int
    text: str
    folder: str = ""
    """Where a command runs, from where its command line starts."""
