"""Reading a status as people write it: decorated, negated, or as a short history."""

import re
from collections.abc import Iterator

from adrscout.model import Status
from adrscout.reading.phrases import compiled, opens_with, pattern, says
from adrscout.text.prose import fold
from adrscout.text.vocabulary import Vocabulary

RETIRED: tuple[Status, ...] = ("rejected", "withdrawn", "deferred", "deprecated", "superseded")

_DATE = (
    r"\d{4}[-/.年]\d\d?(?:[-/.月]\d\d?日?|月)?|\d\d?[-/.]\d\d?[-/.]\d{4}"
    r"|\d\d?(?:st|nd|rd|th)?[ -][a-z]{3,9}[ -]\d{4}|[a-z]{3,9}\.? \d\d?(?:st|nd|rd|th)?, \d{4}"
)
_DECORATION = re.compile(rf"(?:~~.*?~~|{_DATE}|\[x\]|:\w+:|[\W_])*+")
_NEXT_STEP = r"(?P<sequence>->|→|=>|⇒|<status_then>)|[,;.。、(:/|—–]| - |<status_joint>"
_LIST_OF_CHOICES = r"(?:<status_ending>)?\s*[|/]\s*"
_WORD_STANDS_ALONE = r"(?:<status_ending>)?\s*(?:$|[^\w\s:'-]|-[ >]|\d|<status_detail>)"
_LONGEST_VALUE = 300


def parse_status(text: str, vocabulary: Vocabulary) -> tuple[Status, str] | None:
    """Read a status value, and give the folded text that follows its word."""
    first = _opening_status(fold(text[:600]), vocabulary)
    if not first or _is_list_of_choices(first, vocabulary):
        return None
    status, rest = first
    if status == "superseded" and says("partial", re.split(r"[.。] ", rest)[0]):
        status = "accepted"  # what is superseded in part stays in force
    for (later, after), is_sequence in _later_steps(rest[:_LONGEST_VALUE], vocabulary):
        if is_sequence or moves_on(status, later, first[1]):
            status, rest = later, after
    return status, rest


def moves_on(status: Status, later: Status, folded: str) -> bool:
    """Tell whether a second status, in the given text, outranks the first though nothing says which is newer."""
    if status == "proposed":
        return later != "proposed"
    if status != "accepted" or later not in RETIRED:
        return False
    return not says("partial", folded) and not (later == "deferred" and says("phase", folded))


def stands_alone(rest: str) -> bool:
    """Tell by what follows it whether a word is a status, unlike the first of "rejected ideas"."""
    return compiled(_WORD_STANDS_ALONE).match(rest) is not None


def _opening_status(folded: str, vocabulary: Vocabulary) -> tuple[Status, str] | None:
    text = folded[_end_of(_DECORATION, folded) :]
    text = text[_end_of(pattern("this_record"), text) :]
    found = vocabulary.status(text)
    if not found:
        return None
    status, rest = found[0], text[found[1] :]
    if awaited := pattern("status_awaited").match(rest):
        return "proposed", rest[awaited.end() :]
    if negated := pattern("status_negated").match(rest):
        return ("rejected", rest[negated.end() :]) if status == "accepted" else None
    return None if pattern("status_doubted").match(rest) else (status, rest)


def _end_of(opening: re.Pattern[str], text: str) -> int:
    match = opening.match(text)
    return match.end() if match else 0


def _later_steps(rest: str, vocabulary: Vocabulary) -> Iterator[tuple[tuple[Status, str], bool]]:
    """Give each further status that opens a clause, and whether an arrow or a "then" leads to it."""
    for joint in compiled(_NEXT_STEP).finditer(rest):
        clause = rest[joint.end() :]
        found = _opening_status(clause, vocabulary)
        if found and stands_alone(found[1]) and not opens_with("status_before", clause):
            is_sequence = joint["sequence"] is not None and not says("partial", rest)
            yield found, is_sequence


def _is_list_of_choices(first: tuple[Status, str], vocabulary: Vocabulary) -> bool:
    """A template's "proposed | accepted | rejected" may have been left in."""
    status, rest = first
    if bar := compiled(_LIST_OF_CHOICES).match(rest):
        other = vocabulary.status(rest[bar.end() :])
        return other is not None and other[0] != status
    steps = list(_later_steps(rest[:_LONGEST_VALUE], vocabulary))
    tells_a_history = any(is_sequence for _, is_sequence in steps) or re.search(r"\d{4}", rest)
    return not tells_a_history and len({status, *(later for (later, _), _ in steps)}) > 2
