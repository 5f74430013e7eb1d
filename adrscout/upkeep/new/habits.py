"""How a log files its records: their folder, their numbering and the form of their names."""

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
    r"(?P<prefix>[A-Za-z]*[-_ ]?)"
    r"(?:(?P<date>(?:19|20)\d\d(?P<dash>-?)[01]\d-?[0-3]\d)(?!\d)(?:[-_](?P<daily>\d{1,3})\b)?|(?P<number>\d+))"
    r"(?P<joint>[-_. ]*)"
)
_GIVEN_ID = re.compile(r"#?(?:([A-Za-z]{2,6})[-_ #]?)?(\d{1,12})", re.A)
_LONGEST_SLUG_BYTES = 80
_LEAST_WIDTH = 4


class Numbering(NamedTuple):
    kind: Literal["number", "date", "date and number", "none"] = "number"
    prefix: str = ""
    dash: str = ""
    joint: str = "-"


class Habits(NamedTuple):
    folder: str
    numbering: Numbering
    width: int
    gap: str
    """What stands between the words of a name."""
    is_ascii: bool
    own_folder_file: str
    """Such as `README`, where each record has a folder to itself."""
    rejected_tail: list[str]
    has_front_matter: bool
    taken: list[re.Match[str]]

    def next_id(self, today: str) -> str:
        kind, prefix, dash, _ = self.numbering
        date = today.replace("-", dash)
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
        is_numbered = self.numbering.kind == "number"
        prefix = f"{match[1]}-" if match[1] and match[1].lower() != "adr" else self.numbering.prefix * is_numbered
        return prefix + str(int(match[2])).zfill(self.width * is_numbered)

    def path(self, id_: str, wording: str, tail: Sequence[str]) -> str:
        words = re.findall(r"\w+", re.sub("['’]", "", unicodedata.normalize("NFKC", wording).lower()))
        if self.is_ascii and re.search("[a-z]{2}", "".join(words)):
            words = re.findall(
                "[a-z0-9]+", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", " ".join(words)))
            )
        slug = self.gap.join(words).encode()[:_LONGEST_SLUG_BYTES].decode(errors="ignore").strip("-_ ")
        stem = self.numbering.joint.join(filter(None, [id_, self.gap.join([slug or "decision", *tail])]))
        return os.path.join(self.folder, *filter(None, [stem, self.own_folder_file])) + ".md"


def habits_of(log: str, records: Sequence[Record], other_files: Sequence[str], status: Status) -> Habits:
    """Follow the majority. `other_files` could not be read, yet their numbers are taken."""
    sizes = Counter(record.path for record in records)
    stems = [
        parse_file_name(each.path).stem if sizes[each.path] == 1 and each.path != log else each.id for each in records
    ]
    names = [parse_file_name(f"{stem}.md") for stem in stems]
    matches = [_NAME.match(name.stem) if name.id else None for name in names]
    numbering = _usual(map(_numbering, matches), Numbering())
    taken = [each for each in matches if each and _numbering(each).kind == numbering.kind]
    widths = [len(each["number"] or each["daily"] or "") for each in taken]
    taken += filter(None, (_NAME.match(name.stem) for name in map(parse_file_name, other_files) if name.id))
    return Habits(
        folder=_folder(log, records, status),
        numbering=numbering,
        width=min(widths, default=_LEAST_WIDTH),
        gap=_usual((gap for name in names for gap in re.findall("[-_ ]", name.slug)[:1]), "-"),
        is_ascii=bool(stems) and _usual((stem.isascii() for stem in stems), True),
        own_folder_file=_usual((_folder_file(each.path) for each in records), ""),
        rejected_tail=["not", "adopted"] if any(re.search("not.adopted$", stem) for stem in stems) else ["rejected"],
        has_front_matter=_usual(
            (each.status_claims[0].source == "front matter" for each in records if each.status_claims), False
        ),
        taken=taken,
    )


def _usual(values: Iterable[T], default: T) -> T:
    return next((value for value, _ in Counter(values).most_common(1)), default)


def _numbering(name: re.Match[str] | None) -> Numbering:
    if name is None:
        return Numbering("none")
    numbering = Numbering("number", name["prefix"], name["dash"] or "", name["joint"] or "-")
    return numbering._replace(kind="date and number" if name["daily"] else "date") if name["date"] else numbering


def _folder_file(path: str) -> str:
    return os.path.basename(path).partition(".")[0] if parse_file_name(path).is_folder_file else ""


def _folder(log: str, records: Sequence[Record], status: Status) -> str:
    """A folder named for another status would override the memo's own."""
    fitting = [
        each.path
        for each in records
        if all(claim.status == status for claim in each.status_claims if claim.source == "folder")
    ]
    folders = [os.path.dirname(os.path.dirname(path) if _folder_file(path) else path) for path in fitting]
    return log if log in folders else _usual(folders, log)
