"""Rejections that give no reason, and options that could not be read."""

import re
from collections.abc import Iterator

from adrscout.model import TURNED_DOWN, Option
from adrscout.reading.phrases import says
from adrscout.upkeep.lint.problem import Problem
from adrscout.upkeep.lint.subject import Subject

_ARGUES = re.compile(r"\b(?:because|since|due to|in favou?r of)\b|ため|ので|から[、。]", re.I)
_OF_ITS_END = re.compile(r"\b(?:is|was|been|and) (?:\w+ly )?(?:rejected|withdrawn|abandoned)\W+\w|^Resolution: *\S")
_LIST_ITEM = re.compile(r"\s*(?:[-*+]|\d+\.) ")
_LONGEST_LABEL_WORDS = 3
_LONGEST_BARE_NAME = 45


def missing_reasons(subject: Subject) -> Iterator[Problem]:
    """Prose can give a reason in more ways than the reader knows, so a record that argues at all is not failed."""
    record = subject.record
    argues = bool(record.reason) or any(map(_ARGUES.search, subject.lines))
    if record.status in TURNED_DOWN and not (argues or _accounts_for_it(subject)):
        yield Problem(record.path, record.decision_line, "error", "no-reason", f"{record.status}, with no reason given")
    # Where the winner is in the same list, the case for it is the case against the rest.
    if argues and any(option.outcome == "chosen" for option in record.options):
        return
    options = {option.line: option for option in record.options}
    for rejection in record.rejections:
        option = options.get(rejection.line)
        if rejection.kind == "option" and not rejection.reason and option and _is_bare(option, subject):
            message = f"`{rejection.name}` is rejected with no reason"
            yield Problem(record.path, rejection.line, "warning" if argues else "error", "no-reason", message)


def _accounts_for_it(subject: Subject) -> bool:
    """A record that goes on after "was rejected", or links to the ruling, has said something of why."""
    return any(option.reason for option in subject.record.options) or any(map(_OF_ITS_END.search, subject.lines))


def _is_bare(option: Option, subject: Subject) -> bool:
    """Tell whether an option is a short bullet or heading, with nothing beside it or under it."""
    if len(option.name.encode()) > _LONGEST_BARE_NAME or says("objection", option.name):
        return False
    lines = subject.lines_from(option.line, len(subject.lines))
    own, *following = [line for line in lines if line.strip()] or [""]
    if not (own.startswith("#") or _LIST_ITEM.match(own)) or _letters(own) != _letters(option.name):
        return False
    if following and _indent(following[0]) > _indent(own):
        return False
    # Text after a list may give one reason for all of it.
    below = following if own.startswith("#") else [line for line in following if not _is_in_list(line)]
    return not below or below[0].startswith("#")


def _is_in_list(line: str) -> bool:
    return bool(_LIST_ITEM.match(line) or _indent(line))


def _letters(text: str) -> str:
    return re.sub(r"[\W\d_]", "", text)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def unread_options(subject: Subject) -> Iterator[Problem]:
    """A search cannot warn of what was not read, and only the author can say what lost."""
    record = subject.record
    for heading, line in record.unread_options if record.status == "accepted" else ():
        # A phrase that merely ends in "alternatives:" heads no section.
        is_phrase = heading.endswith(":") and (heading[0].islower() or len(heading.split()) > _LONGEST_LABEL_WORDS)
        if not is_phrase:
            message = f"no option could be read under `{heading}`; list them, or name the losers in `rejects:`"
            yield Problem(record.path, line, "warning", "unread-options", message)
