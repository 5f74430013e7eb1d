"""What the guard reports as gone."""

from typing import Literal, NamedTuple

LossKind = Literal[
    "file", "rejection", "field", "heading", "list item", "table row", "sentence", "aside", "link", "code block"
]


class Loss(NamedTuple):
    """Something that is gone, and where it stood."""

    path: str
    line: int
    kind: LossKind
    text: str
