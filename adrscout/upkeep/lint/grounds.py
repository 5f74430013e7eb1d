"""Checking the grounds of a whole log: the dates and assumptions that its records rest on."""

import os
from collections.abc import Callable, Iterator, Sequence

from adrscout.log.grounds import Doubt, doubts, parse_assumption
from adrscout.model import Record
from adrscout.text.prose import shorten
from adrscout.upkeep.lint.problem import Problem

_LEAST_FILES = 20
_MOST_MISSING = 0.9


class Grounds:
    def __init__(self, records: Sequence[Record], root_of: Callable[[str], str]) -> None:
        self._records = [each for each in records if each.assumptions or each.review_by]
        self._root_of = root_of
        files = {self._file(record, text) for record in self._records for text, _ in record.assumptions} - {""}
        missing = {path for path in files if not os.path.lexists(path)}
        # Hardly any of many files is there when the log is read without its code, as in a sparse checkout.
        is_without_code = len(files) >= _LEAST_FILES and len(missing) > _MOST_MISSING * len(files)
        self._absent = missing if is_without_code else set()
        self._assumed = len(files)

    def _file(self, record: Record, text: str) -> str:
        assumption = parse_assumption(text)
        return os.path.join(self._root_of(record.path), assumption.path) if assumption else ""

    def doubts(self, record: Record) -> list[Doubt]:
        checkable = tuple(each for each in record.assumptions if self._file(record, each.text) not in self._absent)
        return doubts(record._replace(assumptions=checkable), self._root_of(record.path))

    def problems(self) -> Iterator[Problem]:
        if self._absent:
            first = self._records[0]
            message = (
                f"{len(self._absent)} of the {self._assumed} files that the log's assumptions name are missing; "
                "the code seems to be absent, so those were not checked"
            )
            yield Problem(first.path, first.line, "warning", "unchecked-grounds", message)
        for record in self._records:
            for line, text, expired in self.doubts(record):
                if expired:
                    yield Problem(record.path, line, "error", "expired-grounds", f"grounds may have expired: {text}")
                else:
                    yield Problem(record.path, line, "warning", "unchecked-grounds", f"could not check {text}")
            for text, line in record.assumptions:
                if not parse_assumption(text):
                    yield Problem(record.path, line, "notice", "assumption", f"assumes: {shorten(text)}")
