"""What one record makes of a name: it rejects it, chooses it, leaves it open, or only speaks of it."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from adrscout.log.log import Log
from adrscout.model import Option, Rejection
from adrscout.search.names.wording import Written, names_in
from adrscout.text.negation import is_negated
from adrscout.text.prose import shorten, split_sentences
from adrscout.text.stance import Stance, stances
from adrscout.text.words import tokenize

Role = Literal["rejected", "dropped", "chosen", "open", "mentioned"]
"""`dropped` is what a record's sentences want rid of, though none of its rejections names it."""

_END_OF_CHOICE = re.compile(r"\b(?:because|since|as it|which|over)\b|[.;](?:\s|$)|。")
_MOST_SENTENCES = 20
_LONGEST_SENTENCE = 600


class Sighting(NamedTuple):
    role: Role
    written: Written
    matter: Rejection | Option


class Page:
    """A record, with its whole text once that is needed."""

    def __init__(self, log: Log, number: int) -> None:
        self.record = log.record(number)
        self._log = log
        self._number = number

    def ruling_on(self, key: str) -> Sighting | None:
        """Look at what was read from the record: its options, its title and its decision."""
        rejected = min(self._rejections(key), key=lambda each: len(each.written.neighbours()), default=None)
        winner = self._subject(key, self._winners)
        if rejected and not winner and not rejected.written.neighbours():
            return rejected
        subject = winner or self._subject(key, [*self._titles, self.record.decision or ""])
        if subject and subject.role == "chosen":
            return subject
        return rejected or subject or self._left_open(key)

    def remark_on(self, key: str) -> Sighting | None:
        """Look at the rest of the text, for a name that the record does not rule on."""
        sentences = list(self._sentences(key))
        for line, written in sentences:
            if written.is_unwanted(read_negation=False):
                return Sighting("dropped", written, Option(shorten(written.text), "rejected", line))
        for line, written in sentences[:1]:
            return Sighting("mentioned", written, Option(self.record.title, "chosen", line, shorten(written.text)))
        return None

    def writes_as_name(self, key: str) -> bool:
        return any(written.looks_like_name() for _, written in self._sentences(key))

    def _rejections(self, key: str) -> Iterator[Sighting]:
        for rejection in self.record.rejections:
            written = names_in(rejection.name).get(key)
            if written and _is_turned_down(written, rejection):
                yield Sighting("rejected", written, rejection)

    def _subject(self, key: str, texts: list[str]) -> Sighting | None:
        record = self.record
        for text in texts:
            if written := names_in(text).get(key):
                if written.is_unwanted():
                    return Sighting("dropped", written, Option(written.surface, "rejected", record.decision_line))
                return Sighting("chosen", written, Option(record.title, "chosen", record.decision_line))
        return None

    def _left_open(self, key: str) -> Sighting | None:
        for option in self.record.options:
            if option.outcome in ("deferred", "undecided") and (written := names_in(option.name).get(key)):
                return Sighting("open", written, option)
        return None

    @cached_property
    def _winners(self) -> list[str]:
        """The decision goes on to give reasons, which may well name a loser. Only its start says what won."""
        chosen = [option.name for option in self.record.options if option.outcome == "chosen"]
        return chosen or _END_OF_CHOICE.split(self.record.decision or "")[:1]

    @property
    def _titles(self) -> list[str]:
        return [] if self.record.says_no else [self.record.title]

    def _sentences(self, key: str) -> Iterator[tuple[int, Written]]:
        holding = (pair for pair in self._lines if key in pair[2])
        for _, (number, line, _) in zip(range(_MOST_SENTENCES), holding, strict=False):
            for _, sentence in split_sentences(line):
                if written := names_in(sentence[:_LONGEST_SENTENCE]).get(key):
                    yield number, written

    @cached_property
    def _lines(self) -> list[tuple[int, str, str]]:
        """Give each line with its number, and with its bare letters and digits, in which a key is quickly found."""
        lines = enumerate(self._log.text(self._number).split("\n"), self.record.line)
        return [(number, line, re.sub(r"[^a-z\d]+", "", line.lower())) for number, line in lines]


def _is_turned_down(written: Written, rejection: Rejection) -> bool:
    """A rejected option "Replace Jest" keeps Jest. A sentence that says no turns down only what the no is about."""
    if rejection.kind != "option" and is_negated(written.text.lower()):
        return written.is_unwanted() or not written.neighbours()
    return written.is_unwanted() == (rejection.kind == "refusal" and _wants_rid_of_something(written.text))


def _wants_rid_of_something(text: str) -> bool:
    words = tokenize(text)
    return Stance.UNWANTED in stances(words)
