"""What one record makes of a name: it rejects it, chooses it, leaves it open, or only speaks of it."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from adrscout.model import Option, Record, Rejection
from adrscout.search.names.page import Page, Sentence
from adrscout.search.names.spellings import words_of
from adrscout.search.names.word_lists import UPKEEP
from adrscout.search.names.wording import Written, find_name, is_coined
from adrscout.text.prose import shorten

Role = Literal["rejected", "dropped", "implied", "chosen", "used", "open", "mentioned"]
"""
rejected   It is in the name of a rejection.
dropped    The title or the decision gets rid of it, as in "Move from Jest to Vitest".
implied    Some other sentence turns it down, or gives it as an example of a rejected option.
chosen     The title, a winning option or the decision adopts it.
used       The decision speaks of it, and not against it.
open       It is in the name of an option that was left open.
"""
AGAINST: tuple[Role, ...] = ("rejected", "dropped", "implied")
_PRECEDENCE: tuple[Role, ...] = ("chosen", "dropped", "implied", "mentioned", "used")

_END_OF_CLAUSE = re.compile(r"\b(?:because|since|as it|which|over)\b|[.;](?:\s|$)|。")
_SHORT_CHOICE = 60
"""A decision this short names what it adopts, even with no verb."""
_WORDS_OF_PRODUCT = 2


class Sighting(NamedTuple):
    role: Role
    written: Written
    matter: Rejection | Option


def ruling_on(key: str, record: Record) -> Sighting | None:
    """Look at what was read from a record: its options, its title and its decision."""
    rejected = min(_rejections(key, record), key=lambda each: len(each.written.neighbours()), default=None)
    is_winner = any(not written.is_unwanted() for written in _written_in(_winners(record), key))
    if rejected and not is_winner and not qualifiers(rejected, record):
        return rejected
    subject = min(_subjects(key, record), key=lambda each: _PRECEDENCE.index(each.role), default=None)
    if rejected and (not subject or subject.role in ("implied", "mentioned")):
        return rejected
    return subject or next(_left_open(key, record), None) or _kept(key, record)


def remark_on(key: str, page: Page) -> Sighting | None:
    """Look at the rest of a record's text, for a name that it does not rule on."""
    sentences = page.sentences(key)
    if not sentences:
        return None
    if rejection := _exemplified(sentences, page):
        return Sighting("implied", sentences[0].written, rejection)
    for line, written in sentences:
        is_turned_down = written.close_up().is_unwanted(read_negation=False) or written.is_weighed()
        # What a rejected option would have got rid of is what stays.
        if is_turned_down and not written.is_modifier() and not page.rejection_at(line):
            return Sighting("implied", written, Option(written.surface, "rejected", line, _quoted(written)))
    line, written = sentences[0]
    return Sighting("mentioned", written, Option(page.record.title, "chosen", line, _quoted(written)))


def qualifiers(sighting: Sighting, record: Record) -> frozenset[str]:
    """Give the words that narrow what is said of a name. Those that a loser shares with the winner do not."""
    shared = words_of(" ".join(_chosen_options(record))) if sighting.role == "rejected" else ()
    return sighting.written.neighbours().difference(shared)


def _rejections(key: str, record: Record) -> Iterator[Sighting]:
    for rejection in record.rejections:
        written = find_name(key, rejection.name)
        # To reject "Replace Jest" is to keep Jest. A record that says no may have the no in its title, though.
        if written and not written.is_unwanted(read_negation=rejection.kind == "option"):
            yield Sighting("rejected", written, rejection)


def _subjects(key: str, record: Record) -> Iterator[Sighting]:
    """Give the name's part in each winning option, in the title, and in each clause of the decision."""
    for written in _written_in(_chosen_options(record), key):
        yield _as_subject(written, record, is_adopted=True)
    for written in _written_in([] if record.says_no else [record.title], key):
        is_upkeep = re.search(UPKEEP, record.title, re.I)
        yield _as_subject(written, record, is_adopted=not is_upkeep and not written.is_circumstance())
    clauses = _END_OF_CLAUSE.split(record.decision or "")
    for written in _written_in(clauses, key):
        is_whole_choice = written.text == clauses[0] and len(written.text) <= _SHORT_CHOICE
        yield _as_subject(written, record, is_adopted=is_whole_choice or written.is_adopted())


def _as_subject(written: Written, record: Record, is_adopted: bool) -> Sighting:
    whole = Option(record.title, "chosen", record.decision_line)
    if not written.is_unwanted() and (is_adopted or not written.is_weighed()):
        return Sighting("chosen" if is_adopted else "used", written, whole)
    if written.is_modifier():  # to remove "the Redis proxy" is not to remove Redis
        return Sighting("mentioned", written, whole)
    role: Role = "dropped" if written.close_up().is_unwanted() else "implied"
    return Sighting(role, written, Option(written.surface, "rejected", record.decision_line))


def _left_open(key: str, record: Record) -> Iterator[Sighting]:
    for option in record.options:
        if option.outcome in ("deferred", "undecided") and (written := find_name(key, option.name)):
            yield Sighting("open", written, option)


def _kept(key: str, record: Record) -> Sighting | None:
    """A name that is in a rejection, and is not what it turns down, is what the rejected option would have ended."""
    for written in _written_in([each.name for each in record.rejections if each.kind != "refusal"], key):
        return Sighting("used", written, Option(record.title, "chosen", record.decision_line))
    return None


def _exemplified(sentences: list[Sentence], page: Page) -> Rejection | None:
    """Give the rejected option of which a name is an example, as Hazelcast is of "a data grid".

    The record must first bring the name up in describing that option. Its lists of pros and cons name other things.
    """
    line, written = sentences[0]
    rejection = page.rejection_at(line)
    if rejection is None or written.is_unwanted() or not (line == rejection.line or page.is_prose(line)):
        return None
    # Beside an option that is a product already, another name is a reason rather than an example.
    is_product = len(rejection.name.split()) <= _WORDS_OF_PRODUCT and is_coined(rejection.name)
    return None if is_product else rejection


def _chosen_options(record: Record) -> list[str]:
    return [option.name for option in record.options if option.outcome == "chosen"]


def _winners(record: Record) -> list[str]:
    """The decision goes on to give reasons, which may well name a loser. Only its start says what won."""
    return _chosen_options(record) or _END_OF_CLAUSE.split(record.decision or "")[:1]


def _written_in(texts: list[str], key: str) -> list[Written]:
    return [written for text in texts if (written := find_name(key, text))]


def _quoted(written: Written) -> str:
    return shorten(written.text.lstrip("#=>-*+| "))
