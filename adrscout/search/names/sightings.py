"""What one record makes of a name: it rejects it, chooses it, leaves it open, or only speaks of it."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Literal, NamedTuple

from adrscout.log.log import Log
from adrscout.model import Option, Rejection
from adrscout.search.names.word_lists import UPKEEP
from adrscout.search.names.wording import Written, is_coined, names_in
from adrscout.text.prose import shorten, split_sentences

Role = Literal["rejected", "implied", "chosen", "used", "open", "mentioned"]
"""
rejected   It is in the name of a rejection.
implied    No rejection has it in its name, but a sentence turns it down, or describes a rejected option with it.
chosen     The title, a winning option or the decision adopts it.
used       The decision speaks of it, and not against it.
open       It is in the name of an option that was left open.
"""

_PRECEDENCE = ("chosen", "implied", "mentioned", "used")
_END_OF_CHOICE = re.compile(r"\b(?:because|since|as it|which|over)\b|[.;](?:\s|$)|。")
_SHORT_CHOICE = 60
"""A decision this short names what it adopts, even with no verb."""
_WORDS_OF_PRODUCT = 2
_MOST_SENTENCES = 20
_LONGEST_SENTENCE = 600
_LINES_OF_OPENING = 2
"""An option is described on its own line, or in the first paragraph under its heading."""


class Sighting(NamedTuple):
    role: Role
    written: Written
    matter: Rejection | Option


class _Sentence(NamedTuple):
    line: int
    place: int
    """Among the sentences of its line."""
    written: Written


class Page:
    """A record, with its whole text once that is needed. Names go by their keys."""

    def __init__(self, log: Log, number: int) -> None:
        self.record = log.record(number)
        self._log = log
        self._number = number

    def ruling_on(self, key: str) -> Sighting | None:
        """Look at what was read from the record: its options, its title and its decision."""
        rejected = min(self._rejections(key), key=lambda each: len(each.written.neighbours()), default=None)
        is_winner = any(not written.is_unwanted() for written in _written_in(self._winners, key))
        if rejected and not is_winner and not rejected.written.neighbours():
            return rejected
        subject = min(self._subjects(key), key=lambda each: _PRECEDENCE.index(each.role), default=None)
        if rejected and (not subject or subject.role in ("implied", "mentioned")):
            return rejected
        return subject or self._left_open(key)

    def remark_on(self, key: str) -> Sighting | None:
        """Look at the rest of the text, for a name that the record does not rule on."""
        sentences = self._sentences(key)
        for sentence in sentences:
            if rejection := self._described_by(sentence):
                return Sighting("implied", sentence.written, rejection)
        for line, _, written in sentences:
            is_dropped = written.is_unwanted(read_negation=False) or written.is_weighed()
            # What a rejected option would have got rid of is what stays.
            if is_dropped and not written.is_modifier() and not self._is_within_rejection(line):
                return Sighting("implied", written, Option(written.surface, "rejected", line, _quoted(written)))
        for line, _, written in sentences[:1]:
            return Sighting("mentioned", written, Option(self.record.title, "chosen", line, _quoted(written)))
        return None

    def writes_as_name(self, written: Written, key: str) -> bool:
        """A title or the start of a sentence does not show it, but another sentence may."""
        return written.looks_like_name() or any(each.written.looks_like_name() for each in self._sentences(key))

    def _rejections(self, key: str) -> Iterator[Sighting]:
        for rejection in self.record.rejections:
            written = names_in(rejection.name).get(key)
            # To reject "Replace Jest" is to keep Jest. A record that says no may have the no in its title, though.
            if written and not written.is_unwanted(read_negation=rejection.kind == "option"):
                yield Sighting("rejected", written, rejection)

    def _subjects(self, key: str) -> Iterator[Sighting]:
        """Give the name's part in each winning option, in the title, and in each clause of the decision."""
        record = self.record
        for written in _written_in(self._chosen_options, key):
            yield self._as_subject(written, is_adopted=True)
        for written in _written_in([] if record.says_no else [record.title], key):
            is_upkeep = re.search(UPKEEP, record.title, re.I)
            yield self._as_subject(written, is_adopted=not is_upkeep and not written.is_circumstance())
        clauses = _END_OF_CHOICE.split(record.decision or "")
        for written in _written_in(clauses, key):
            is_whole_choice = written.text == clauses[0] and len(written.text) <= _SHORT_CHOICE
            yield self._as_subject(written, is_adopted=is_whole_choice or written.is_adopted())

    def _as_subject(self, written: Written, is_adopted: bool) -> Sighting:
        record = self.record
        whole = Option(record.title, "chosen", record.decision_line)
        if not written.is_unwanted():
            return Sighting("chosen" if is_adopted else "used", written, whole)
        if written.is_modifier():  # to remove "the Redis proxy" is not to remove Redis
            return Sighting("mentioned", written, whole)
        return Sighting("implied", written, Option(written.surface, "rejected", record.decision_line))

    def _left_open(self, key: str) -> Sighting | None:
        for option in self.record.options:
            if option.outcome in ("deferred", "undecided") and (written := names_in(option.name).get(key)):
                return Sighting("open", written, option)
        return None

    def _described_by(self, sentence: _Sentence) -> Rejection | None:
        """Give the rejected option that a sentence introduces. Later sentences give reasons, and name other things."""
        for rejection in self.record.rejections:
            if rejection.kind != "option" or sentence.place:
                continue
            below = sentence.line - rejection.line
            is_under_heading = 0 < below <= _LINES_OF_OPENING and self._is_heading(rejection.line)
            is_description = is_under_heading and not re.match(r"\s*[-*+#|]", self._lines[sentence.line])
            # Beside an option that is a product already, another name is a reason rather than an example.
            is_product = len(rejection.name.split()) <= _WORDS_OF_PRODUCT and is_coined(rejection.name)
            if (below == 0 or is_description) and not is_product and not sentence.written.is_unwanted():
                return rejection
        return None

    def _is_within_rejection(self, line: int) -> bool:
        """Tell whether a line is a rejected option's own, or stands under its heading."""
        starts = {each.line for each in self.record.rejections if each.kind == "option"}
        headings = (above for above in range(line, self.record.line, -1) if self._is_heading(above))
        return line in starts or next(headings, None) in starts

    def _is_heading(self, line: int) -> bool:
        return self._lines.get(line, "").startswith(("#", "="))

    @property
    def _chosen_options(self) -> list[str]:
        return [option.name for option in self.record.options if option.outcome == "chosen"]

    @property
    def _winners(self) -> list[str]:
        """The decision goes on to give reasons, which may well name a loser. Only its start says what won."""
        return self._chosen_options or _END_OF_CHOICE.split(self.record.decision or "")[:1]

    def _sentences(self, key: str) -> list[_Sentence]:
        lines = (number for number, letters in self._letters.items() if key in letters)
        return [
            _Sentence(number, place, written)
            for number in islice(lines, _MOST_SENTENCES)
            for place, (_, sentence) in enumerate(split_sentences(self._lines[number]))
            if (written := names_in(sentence[:_LONGEST_SENTENCE]).get(key))
        ]

    @cached_property
    def _lines(self) -> dict[int, str]:
        """Code blocks show how, and say nothing for or against. They are left blank."""
        lines, is_code = {}, False
        for number, line in enumerate(self._log.text(self._number).split("\n"), self.record.line):
            is_code ^= line.lstrip().startswith(("```", "~~~"))
            lines[number] = "" if is_code else line
        return lines

    @cached_property
    def _letters(self) -> dict[int, str]:
        """Each line's bare letters and digits, in which a key is quickly found."""
        return {number: re.sub(r"[^a-z\d]+", "", line.lower()) for number, line in self._lines.items() if line}


def _written_in(texts: list[str], key: str) -> list[Written]:
    return [written for text in texts if (written := names_in(text).get(key))]


def _quoted(written: Written) -> str:
    return shorten(written.text.lstrip("#=>-*+| "))
