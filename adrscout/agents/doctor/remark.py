"""One line of the doctor's report."""

from typing import Literal, NamedTuple


class Remark(NamedTuple):
    level: Literal["ok", "note", "problem"]
    topic: str
    text: str
    fix: str | None = None
