"""A record's own text, searched for one name at a time. Names go by their keys."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from adrscout.log.log import Log
from adrscout.model import Rejection
from adrscout.search.names.wording import Written, find_name, letters_of
from adrscout.text.prose import split_sentences

_MOST_LINES = 20
_LONGEST_SENTENCE = 600
_LINK_TARGET = re.compile(r"^\[[^\]]*+\]:.*|https?://[^\s)\[]++")
_LIST_OR_TABLE = re.compile(r"\s*+(?:[-*+]\s|\d++[.)]\s|\|)")


class Sentence(NamedTuple):
    line: int
    written: Written


class Page:
    """The text is loaded only once it is needed."""

    def __init__(self, log: Log, number: int) -> None:
        self.record = log.record(number)
        self._log = log
        self._number = number

    def sentences(self, key: str) -> list[Sentence]:
        holding = (number for number, line in self._lines.items() if key in letters_of(line))
        return [each for number in islice(holding, _MOST_LINES) for each in self._sentences_in(number, key)]

    def writes_as_name(self, written: Written, key: str) -> bool:
        """A title or the start of a sentence does not show it, but another sentence may."""
        return written.looks_like_name() or any(each.written.looks_like_name() for each in self.sentences(key))

    def rejection_at(self, line: int) -> Rejection | None:
        """Give the rejected option that a line is about: it is the option's own line, or stands under its heading."""
        options = [each for each in self.record.rejections if each.kind == "option"]
        above = (number for number in range(line, self.record.line, -1) if self._lines[number].startswith(("#", "=")))
        heading = next(above, 0)
        # Where the options are listed first, each heading further down repeats one's name.
        repeated = (each for each in options if heading and self._lines[heading].rstrip().endswith(each.name))
        return next((each for each in options if each.line in (line, heading)), None) or next(repeated, None)

    def is_prose(self, line: int) -> bool:
        return not _LIST_OR_TABLE.match(self._lines[line])

    def _sentences_in(self, number: int, key: str) -> Iterator[Sentence]:
        for _, sentence in split_sentences(self._lines[number]):
            if written := find_name(key, sentence[:_LONGEST_SENTENCE]):
                yield Sentence(number, written)

    @cached_property
    def _lines(self) -> dict[int, str]:
        """Code blocks and the targets of links say nothing for or against a name. They are left blank."""
        lines, is_code = {}, False
        for number, line in enumerate(self._log.text(self._number).split("\n"), self.record.line):
            is_code ^= line.lstrip().startswith(("```", "~~~"))
            lines[number] = "" if is_code else _without_targets(line)
        return lines


def _without_targets(line: str) -> str:
    return _LINK_TARGET.sub("", line) if ":" in line else line
