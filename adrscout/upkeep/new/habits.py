"""How a log files its records: their folder, their numbering and the form of their names."""

import datetime
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Literal, NamedTuple, TypeVar

from adrscout.discover.naming import parse_file_name
from adrscout.errors import AdrscoutError
from adrscout.model import Record, Status

T = TypeVar("T", bound=Hashable)

_NAME = re.compile(
    r"(?P<prefix>(?:[A-Za-z]+[-_]){0,2}[A-Za-z]*[-_ ]?)"
    r"(?:(?P<date>(?:19|20)\d\d(?P<dash>-?)[01]\d-?[0-3]\d)(?!\d)(?:[-_](?P<daily>\d{1,3})\b)?|(?P<number>\d+))"
    r"(?P<joint>[-_. ]*)"
)
_GIVEN_ID = re.compile(r"#?(?:([A-Za-z]{2,6})[-_ #]?)?(\d{1,12})", re.A)
_REJECTED_TAIL = re.compile(r"(not.adopted|rejected|declined)$")
_LONGEST_SLUG_BYTES = 80
_FIRST_WIDTH = 4
_WIDEST_GAP = 500
_LATEST = 9
"""Only this many records have a say in the markup and the range of numbers, since both change over time."""


class Numbering(NamedTuple):
    kind: Literal["number", "date", "date and number", "none"] = "number"
    prefix: str = ""
    dash: str = ""
    joint: str = "-"


class Habits(NamedTuple):
    folder: str
    numbering: Numbering
    width: int
    taken: list[re.Match[str]]
    has_slug: bool
    gap: str
    """What stands between the words of a name."""
    is_ascii: bool
    ending: str
    """What follows the name: `.md`, `.ja.md`, or `/README.md` where each record has a folder to itself."""
    rejected_tail: list[str]

    def next_id(self, today: datetime.date) -> str:
        kind, prefix, dash, _ = self.numbering
        date = today.isoformat().replace("-", dash)
        if kind == "number":
            return prefix + self._after(each["number"] for each in self.taken)
        if kind == "date and number":
            return f"{prefix}{date}-{self._after(each['daily'] for each in self.taken if each['date'] == date)}"
        return prefix + date if kind == "date" else ""

    def _after(self, numbers: Iterable[str | None]) -> str:
        return str(max(map(int, filter(None, numbers)), default=0) + 1).zfill(self.width)

    def given_id(self, text: str) -> str:
        match = _GIVEN_ID.fullmatch(unicodedata.normalize("NFKC", text).strip())
        if not match:
            raise AdrscoutError(f"--id takes a number, as in 123, #123 or PROJ-123, not `{text}`")
        prefix, number = "", str(int(match[2]))
        if self.numbering.kind == "number":
            prefix, number = self.numbering.prefix, number.zfill(self.width)
        has_own_prefix = match[1] and match[1].lower() not in ("adr", prefix.lower().strip("-_ "))
        return f"{match[1]}-{number}" if has_own_prefix else prefix + number

    def path(self, id_: str, wording: str, tail: Sequence[str]) -> str:
        slug = self.gap.join([self._slug(wording) or "decision", *tail]) if self.has_slug or not id_ else ""
        stem = self.numbering.joint.join(filter(None, [id_, slug]))
        return os.path.normpath(os.path.join(self.folder, stem + self.ending))

    def _slug(self, wording: str) -> str:
        text = re.sub("['’]", "", unicodedata.normalize("NFKC", wording).lower())
        if self.is_ascii and re.search("[a-z]{2}", text):
            unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
            words = re.findall("[a-z0-9]+", unaccented)
        else:
            words = re.findall(r"\w+", text)
        return self.gap.join(words).encode()[:_LONGEST_SLUG_BYTES].decode(errors="ignore").strip("-_ ")


def habits_of(log: str, records: Sequence[Record], other_files: Sequence[str], status: Status) -> Habits:
    """Follow the majority in the folder that the record goes into. `other_files` hold no record, but have numbers."""
    folder = _folder(log, records, status)
    neighbours = [each for each in records if folder_of(each.path) == folder] or records
    stems = _stems(neighbours)
    matches = [_numbered(stem) for stem in stems]
    numbering = _usual(map(_numbering, matches), Numbering())
    slugs = [stem[match.end() :] if match else stem for stem, match in zip(stems, matches, strict=True)]
    all_stems = [*_stems(records), *(parse_file_name(path).stem for path in other_files)]
    taken = [each for each in map(_numbered, all_stems) if each and _is_in_series(each, numbering)]
    widths = [len(each["number"] or each["daily"] or "") for each in matches if each and _is_in_series(each, numbering)]
    return Habits(
        folder=folder,
        numbering=numbering,
        width=min(widths, default=_FIRST_WIDTH),
        taken=_without_far_ranges(taken, matches[-_LATEST:]),
        has_slug=_usual(map(bool, slugs), True),
        gap=_usual((gap for slug in slugs for gap in re.findall("[-_ ]", slug)[:1]), "-"),
        is_ascii=_usual((stem.isascii() for stem in stems), False),
        ending=_usual((ending_of(each.path) for each in neighbours[-_LATEST:]), ".md"),
        rejected_tail=_rejected_tail(records),
    )


def _usual(values: Iterable[T], default: T) -> T:
    return next((value for value, _ in Counter(values).most_common(1)), default)


def _stems(records: Sequence[Record]) -> list[str]:
    """An entry of a larger file has no name but its id."""
    return [record.id if record.line > 1 else parse_file_name(record.path).stem for record in records]


def _numbered(stem: str) -> re.Match[str] | None:
    return _NAME.match(stem) if parse_file_name(f"{stem}.md").id else None


def _numbering(name: re.Match[str] | None) -> Numbering:
    if name is None:
        return Numbering("none")
    numbering = Numbering("number", name["prefix"], name["dash"] or "", name["joint"] or "-")
    return numbering._replace(kind="date and number" if name["daily"] else "date") if name["date"] else numbering


def _is_in_series(name: re.Match[str], numbering: Numbering) -> bool:
    """`ADR-7` and `0008` are of one series. `ADR-API-0009` is of another."""

    def series(prefix: str) -> str:
        return re.sub("adr|[-_ ]", "", prefix.lower())

    return _numbering(name).kind == numbering.kind and series(name["prefix"]) == series(numbering.prefix)


def _without_far_ranges(taken: list[re.Match[str]], latest: list[re.Match[str] | None]) -> list[re.Match[str]]:
    """Leave out numbers far above those in use today, as when 8000 and up are kept for one kind of record."""
    in_use = sorted(int(each["number"]) for each in latest if each and each["number"])
    if not in_use:
        return taken
    top = in_use[len(in_use) // 2]
    for number in sorted(int(each["number"]) for each in taken if each["number"]):
        if top < number <= top + _WIDEST_GAP:
            top = number
    return [each for each in taken if int(each["number"] or 0) <= top]


def _rejected_tail(records: Sequence[Record]) -> list[str]:
    """Name a rejected record as the log's others are named. With no example, say so in the name."""
    tails = [_REJECTED_TAIL.search(stem) for stem in _stems(records)]
    if words := _usual((tail[1] for tail in tails if tail), ""):
        return re.split("[-_ ]", words)
    return [] if any(record.status == "rejected" for record in records) else ["rejected"]


def ending_of(path: str) -> str:
    name, file = parse_file_name(path), unicodedata.normalize("NFKC", os.path.basename(path))
    return f"/{file}" if name.is_folder_file or not file.startswith(name.stem) else file[len(name.stem) :]


def folder_of(path: str) -> str:
    folder = os.path.dirname(path)
    return os.path.dirname(folder) if ending_of(path).startswith("/") else folder


def _folder(log: str, records: Sequence[Record], status: Status) -> str:
    """A folder named for another status would override the memo's own."""
    folders = [
        folder_of(record.path)
        for record in records
        if all(claim.status == status for claim in record.status_claims if claim.source == "folder")
    ]
    return log if log in folders else _usual(folders, log)
