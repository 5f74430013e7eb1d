"""Where a text names other records: by a link, an id, a range of ids or a file name."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from adrscout.discover.keys import MAY_BE_NO_RECORD, NUMBER, bare_number, keys_for, series_of
from adrscout.discover.naming import PROJECT_PREFIX, id_key, parse_file_name
from adrscout.discover.scan import RECORD_ENDINGS
from adrscout.reading.phrases import is_only
from adrscout.text.prose import fold
from adrscout.text.vocabulary import built_in, per_language

MARK = "@"
_LONGEST_RANGE = 200
_MOST_IDS_IN_RANGES = 5000
"""For one record, so that a page of ranges cannot grow two hundredfold."""
_MOST_LINKS = 500
_ENDING = re.compile("|".join(map(re.escape, RECORD_ENDINGS)))
_FILE_NAME = rf"(?<![\w./-])(?:[\w./-]{{1,100}}/)?[a-z-]{{0,20}}\d[\w-]{{0,150}}(?:{_ENDING.pattern})\b"
_DIGITS = re.compile(r"\d+")
_NUMBER = re.compile(rf"{NUMBER}|\d+")
_TICKET = re.compile(r"(?!m?adr|ad-|dr-|dec)([a-z]{2,12})-(\d+)")
"""An id of another series, or of no record at all: `JIRA-3` is not the log's own number 3."""
_EMPTY_VALUES = ("null", "~", "[]", "false", "no")


class Reference(NamedTuple):
    text: str
    keys: tuple[str, ...]
    """The names to look it up by, best first."""


class Marked(NamedTuple):
    """Folded text in which each reference is one `@`, so that rules of grammar need not know their many forms."""

    text: str
    references: dict[int, list[Reference]]
    """By the place of their mark. A range or a list of numbers has one mark."""


class _Span(NamedTuple):
    start: int
    end: int
    references: list[Reference]


@per_language
def _range_joint() -> re.Pattern[str]:
    words = "|".join(built_in("links").get("through", ["to"]))
    return re.compile(rf" ?(?:[-–—~〜]|\.\.\.?|{words}) ?")


@per_language
def _next_number() -> re.Pattern[str]:
    """Its groups are what joins a range, if it is one, and the number."""
    return re.compile(rf"(?:({_range_joint().pattern})|,? (?:and|&) | ?[,/、] ?)(\d{{1,9}})(?![\w-]|\.\d)")


class ReferenceFinder:
    """Finds the references of one record, whose own id shows how its log writes them."""

    def __init__(self, path: str, id_: str) -> None:
        self._folder = posixpath.dirname(path)
        self._series = series_of(path, id_)
        self._has_compound_id = "-" in bare_number(id_)
        self._own_id = fold(id_)
        self._own_key = f"id:{id_key(id_)}"
        self._room_in_ranges = _MOST_IDS_IN_RANGES
        self._mention = re.compile(
            rf"(?<![a-z0-9])(?P<prefix>{PROJECT_PREFIX}|(?P<series>adr|{self._series}|rf[cd]|[kp]ep)(?P<plural>s)?"
            rf"[-_ #]{{0,2}})(?P<number>{NUMBER})"
        )

    def is_own(self, reference: Reference) -> bool:
        return self._own_key in reference.keys

    def may_refer(self, text: str, links: Sequence[tuple[str, str]]) -> bool:
        """A quick test that spares most text the work of `mark`."""
        if links:
            return True
        signs = ("adr", "ａ", "rf", "ep", *RECORD_ENDINGS, self._series)
        return any(map(text.lower().__contains__, signs)) and _DIGITS.search(text) is not None

    def mark(self, text: str, links: Sequence[tuple[str, str]] = ()) -> Marked:
        folded = fold(text).replace(MARK, " ")
        spans = [*self._linked(folded, links), *self._file_names(folded), *self._mentioned(folded)]
        pieces: list[str] = []
        references: dict[int, list[Reference]] = {}
        read_to = written = 0
        for span in self._with_ranges(folded, _apart(spans)):
            pieces += [folded[read_to : span.start], MARK]
            place = written + span.start - read_to
            references[place] = span.references
            read_to, written = span.end, place + 1
        return Marked("".join(pieces) + folded[read_to:], references)

    def _linked(self, folded: str, links: Sequence[tuple[str, str]]) -> Iterator[_Span]:
        position = 0
        for text, target in links[:_MOST_LINKS]:
            label = fold(text).replace(MARK, " ")
            start = folded.find(label, position) if label else -1
            if start >= 0 and (keys := self._keys_of_target(target)):
                position = start + len(label)
                by_label = [key for key in keys_for(text) if "://" not in target and not key.startswith("slug:")]
                yield _Span(start, position, [Reference(text, (*keys, *by_label))])

    def _keys_of_target(self, target: str) -> tuple[str, ...]:
        """A link may lead to the record's file, to its folder or page, or to its copy on a code host."""
        address = unquote(target.partition("#")[0].partition("?")[0])
        is_file = address.lower().endswith(RECORD_ENDINGS)
        name = parse_file_name(address if is_file else address.rstrip("/") + ".md")
        if "://" in address:
            return (f"stem:{fold(name.stem)}", MAY_BE_NO_RECORD) if name.id and name.slug and is_file else ()
        if not is_file:
            return (f"stem:{fold(name.stem)}",) if name.id and "." not in name.stem else ()
        path = posixpath.normpath(posixpath.join(self._folder, address))
        name = parse_file_name(path)
        is_other_page = not name.id and posixpath.dirname(path) != self._folder
        return f"path:{path}", f"stem:{fold(name.stem)}", *([MAY_BE_NO_RECORD] if is_other_page else [])

    def _file_names(self, folded: str) -> Iterator[_Span]:
        for name in re.finditer(_FILE_NAME, folded) if _ENDING.search(folded) else ():
            if parse_file_name(name[0]).id:
                yield _Span(*name.span(), [Reference(name[0], keys_for(posixpath.basename(name[0])))])

    def _mentioned(self, folded: str) -> Iterator[_Span]:
        for mention in self._mention.finditer(folded):
            is_list = bool(mention["plural"])
            prefix = f"{mention['series']} " if is_list else mention["prefix"]
            references, end = self._numbers(prefix, folded, mention.start("number"), is_list)
            yield _Span(mention.start(), end, references)

    def _numbers(self, prefix: str, folded: str, start: int, is_list: bool) -> tuple[list[Reference], int]:
        """Read `1`, `001-004` or `0022/0023`. After a single id, only a number of the same look carries the list on."""
        match = (_DIGITS if is_list and not self._has_compound_id else _NUMBER).match(folded, start)
        assert match  # the caller has seen a digit there
        references, last, end = self._by_id_or_range(prefix, match[0]), match[0], match.end()
        while len(references) < _LONGEST_RANGE and (more := _next_number().match(folded, end)):
            joint, number = more.groups()
            ends_clause = folded[more.end() : more.end() + 1] in ("", ".", ";", ")")
            is_range = joint is not None and (joint == joint.strip() or ends_clause)
            is_alike = len(number) == len(last) and (number[0] == "0" or is_range)
            if not (is_list or is_alike):
                break
            references += self._between(prefix, last, number) if joint else []
            references.append(self._by_id(prefix, number))
            last, end = number, more.end()
        return references, end

    def _by_id_or_range(self, prefix: str, number: str) -> list[Reference]:
        low, _, high = number.partition("-")
        if self._has_compound_id or len(low) != len(high) or not high.isdigit() or high <= low:
            return [self._by_id(prefix, number)]
        return [self._by_id(prefix, low), *self._between(prefix, low, high), self._by_id(prefix, high)]

    def _by_id(self, prefix: str, number: str) -> Reference:
        key, series = id_key(prefix + number), series_of("", prefix + number)
        keys = [f"id:{key}", f"alias:{key}"]
        if prefix and series != self._series:  # "RFC 1" in an ADR is not ADR 1, and may be no record at all
            keys = [f"series:{series}-{key}", *(keys if series == "adr" else [MAY_BE_NO_RECORD])]
        elif prefix and series != "adr":  # one log may number several series, each from 1
            keys.insert(0, f"series:{series}-{key}")
        return Reference((prefix + number).upper(), tuple(keys))

    def _between(self, prefix: str, low: str, high: str) -> list[Reference]:
        """Give the ids inside a range. A log may skip numbers, so each may be missing."""
        if not (low.isdecimal() and high.isdecimal()) or len(low + high) > 18:
            return []
        length = int(high) - int(low)
        if not 0 < length <= min(_LONGEST_RANGE, self._room_in_ranges):
            return []
        self._room_in_ranges -= length
        inside = (self._by_id(prefix, str(each).zfill(len(low))) for each in range(int(low) + 1, int(high)))
        return [each._replace(keys=(*each.keys, MAY_BE_NO_RECORD)) for each in inside]

    def _with_ranges(self, folded: str, spans: list[_Span]) -> list[_Span]:
        """Join two whole references that are the ends of a range, as in `ADR-1 through ADR-4`."""
        joined: list[_Span] = []
        for span in spans:
            if joined and _range_joint().fullmatch(folded, joined[-1].end, span.start):
                low = joined.pop()
                first, last = self._id_in(low.references[-1]), self._id_in(span.references[0])
                if first and last and len(low.references) < _LONGEST_RANGE:
                    low.references.extend(self._between(*first, last[1]))
                low.references.extend(span.references)
                span = low._replace(end=span.end)
            joined.append(span)
        return joined

    def _id_in(self, reference: Reference) -> tuple[str, str] | None:
        """Give the prefix and the number. A link's text may be the number alone."""
        text = fold(reference.text)
        if mention := self._mention.match(text):
            return mention["prefix"], mention["number"]
        return ("", text) if text.isdecimal() else None

    def in_value(self, folded: str) -> list[Reference]:
        """Read a field's value that holds no link or id: bare numbers, a slug, a title, or something else."""
        value = folded.strip(" .。:()[]")
        if is_only("nothing", value) or value in _EMPTY_VALUES:
            return []
        if re.match(r"\d", value) and not re.match(r"\d{4}-\d\d-\d\d", value):
            references, end = self._numbers("", value, 0, is_list=True)
            if end == len(value):
                return references
        if (ticket := _TICKET.fullmatch(value)) and ticket[1] not in self._own_id:
            project, number = ticket[1], id_key(ticket[2])
            keys = (f"stem:{value}", f"id:{project}-{number}", f"series:{project}-{number}", MAY_BE_NO_RECORD)
            return [Reference(value, keys)]
        is_slug = re.fullmatch(r"[\w.-]+", value) and value.isascii()
        return [Reference(value, (*keys_for(value), *(() if is_slug else [MAY_BE_NO_RECORD])))]


def _apart(spans: list[_Span]) -> list[_Span]:
    """Of spans that overlap, keep the first, and of those that start together, the one that was listed first."""
    kept: list[_Span] = []
    for span in sorted(spans, key=lambda each: each.start):
        if not kept or span.start >= kept[-1].end:
            kept.append(span)
    return kept
