"""What one sentence says of a change between records: which supersedes or amends which, wholly or in part."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from adrscout.discover.keys import MAY_BE_NO_RECORD
from adrscout.model import LinkKind
from adrscout.reading.phrases import says
from adrscout.reading.references import MARK, Marked, Reference, ReferenceFinder
from adrscout.text.vocabulary import built_in, per_language

# "Replaced by X" holds the words of "replaces X" in some languages, so the passive is tried first.
_KINDS: tuple[LinkKind, ...] = ("superseded_by", "amended_by", "supersedes", "amends")
_IN_PART: dict[LinkKind, LinkKind] = {"supersedes": "amends", "superseded_by": "amended_by"}
_CLAUSE_START = re.compile(r".*(?:[;:(—–,|→]|\s-\s|\.\s)")
_ASIDE = re.compile(r"\([^()]*\)|「[^「」]*」")
_NAMES_A_PART = re.compile(
    rf"{MARK}(?:'s\b| ?の(?!決定[をは])| (?:for|regarding|with (?:respect|regard) to|as to|on the)\b)"
)
_LONGEST_LEAD = 80


class StatedChange(NamedTuple):
    kind: LinkKind
    references: list[Reference]
    names_the_part: bool
    """Whether the sentence says more than which records are meant."""


class _Phrase(NamedTuple):
    kind: LinkKind
    start: int
    end: int
    target: range
    """Where the other record is named."""


@per_language
def _phrases() -> list[tuple[LinkKind, re.Pattern[str]]]:
    return [(kind, re.compile(source)) for kind in _KINDS for source in built_in("links").get(kind, ())]


@per_language
def link_words(*keys: str) -> re.Pattern[str]:
    """Compile some keys of the `[links]` table. Those in Latin letters match only as whole words."""
    sources = sorted((source for key in keys for source in built_in("links").get(key, ())), key=len, reverse=True)
    return re.compile(rf"(?:(?<![a-zà-ÿ])|(?![a-zà-ÿ]))(?:{'|'.join(sources)})(?:(?![a-zà-ÿ])|(?<![a-zà-ÿ]))")


def _says_more(text: str) -> bool:
    """Tell whether a text holds a word besides the record itself, other records, numbers and filler."""
    return any(map(str.isalpha, link_words("itself", "filler").sub("", text)))


def changes_in(sentence: Marked, is_metadata: bool, finder: ReferenceFinder) -> Iterator[StatedChange]:
    """Read a sentence. In metadata, such as the status, each clause speaks of the record itself."""
    text = sentence.text
    done = 0
    for phrase in _phrases_in(text):
        places = _listed(text, phrase.target)
        if places and places[0] < done:
            continue
        subject = _subject(sentence, range(min(done, phrase.start), phrase.start), is_metadata, finder)
        if subject is None or link_words("hedge").search(subject):
            continue
        target = text[phrase.target.start : phrase.target.stop]
        references = [each for place in places for each in sentence.references[place]]
        is_field = not _says_more(subject) and (is_metadata or target.startswith(":"))
        if not places and is_field and not done and (phrase.kind in _IN_PART or re.match(r"\W*\d", target)):
            references = finder.in_value(re.split(r"[;(]| [—–-] ", target)[0])
        if references and (is_metadata or _is_about_itself(phrase.kind, subject, target)):
            done = places[-1] + 1 if places else phrase.target.start
            yield _change(phrase.kind, references, subject, text[phrase.start : phrase.end], target)


def change_in_field(kind: LinkKind, label: str, value: Marked, finder: ReferenceFinder) -> Iterator[StatedChange]:
    """Read the value of a field such as `Supersedes:`."""
    places = _listed(value.text, range(len(value.text)))
    references = [each for place in places for each in value.references[place]]
    if references := references if value.references else finder.in_value(value.text):
        yield _change(kind, references, "", f"{label} {value.text}", value.text)


def _phrases_in(text: str) -> list[_Phrase]:
    matches = ((kind, pattern.search(text)) for kind, pattern in _phrases())
    found = [_Phrase(kind, *match.span(), range(*match.span(1))) for kind, match in matches if match]
    return sorted(found, key=lambda phrase: text.find(MARK, phrase.target.start) % (len(text) + 1))


def _listed(text: str, target: range) -> list[int]:
    """Give the first mark, and those that are listed with it. "@ and @" is a list, but "@, unlike @" is not."""
    clause = text[: target.stop]
    first = clause.find(MARK, target.start)
    if first < 0 or ";" in clause[target.start : first]:
        return []
    places = [first]
    rest = _ASIDE.sub(lambda aside: " " * len(aside[0]), clause[first + 1 :])
    for gap in rest.split(MARK)[:-1]:
        last_words = re.split("[,;、/]", gap)[-1]
        ends_in_joint = re.search(r"(?: and|と) *$", gap)
        if not ends_in_joint and _says_more(last_words):
            break
        places.append(places[-1] + len(gap) + 1)
    return places


def _subject(sentence: Marked, span: range, is_metadata: bool, finder: ReferenceFinder) -> str | None:
    """Give the words before the verb, or None where they name another record: that is between third parties."""
    start = span.start
    if is_metadata and (earlier_clauses := _CLAUSE_START.match(sentence.text, start, span.stop + 1)):
        start = min(earlier_clauses.end(), span.stop)
    named = (each for place, some in sentence.references.items() if start <= place < span.stop for each in some)
    return sentence.text[start : span.stop] if all(map(finder.is_own, named)) else None


def _is_about_itself(kind: LinkKind, subject: str, target: str) -> bool:
    """In prose, tell a change of a record from a change of what the record is about, as in "Vite replaces Webpack"."""
    lead = target.partition(MARK)[0]
    if kind in ("superseded_by", "amended_by"):
        return not _says_more(lead) or (not _says_more(subject) and link_words("itself").search(subject) is not None)
    opens_with_itself = link_words("itself").match(subject.lstrip(" >*-:,")) or says("partial", subject[:20])
    is_near = len(lead) <= _LONGEST_LEAD and not re.search("[,(]", lead)
    return is_near and (bool(opens_with_itself) or not _says_more(subject))


def _change(kind: LinkKind, references: list[Reference], subject: str, phrase: str, target: str) -> StatedChange:
    lead = target.partition(MARK)[0] if MARK in target else ""
    is_partial = says("partial", f"{subject} {phrase}") or _says_more(subject)
    if kind == "supersedes":
        is_partial = is_partial or _says_more(lead) or _NAMES_A_PART.search(target) is not None
        references = [_as_old_practice(each) for each in references]
    names_the_part = _says_more(target) or (len(subject.split()) > 2 and _says_more(subject))
    return StatedChange(_IN_PART.get(kind, kind) if is_partial else kind, references, names_the_part)


def _as_old_practice(reference: Reference) -> Reference:
    """What a record supersedes need never have been a record, unless it is given by number or as a file."""
    is_file = reference.keys[0].startswith("path:") or "." in reference.text
    if is_file or any(map(str.isdigit, reference.text)) or MAY_BE_NO_RECORD in reference.keys:
        return reference
    return reference._replace(keys=(*reference.keys, MAY_BE_NO_RECORD))
