"""What a record's path and heading say of it: id, title, date, language twin."""

import datetime
import os
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from adrscout.text.prose import fold, shorten

_LANGUAGE = r"(?:ja|jp|en|zh|ko|de|fr|es|pt|ru|it|nl|pl|tr|vi)(?:[-_][a-z]{2,4})?"
_LANGUAGE_TAG = re.compile(rf"(?:\.{_LANGUAGE}|[-_](?:ja|jp|en|zh))$", re.I)
_LANGUAGE_FOLDER = re.compile(r"(?<![^/])(?:ja|jp|en|zh|ko)(?:[-_][a-z]{2,4})?/", re.I)
_DATE = r"(?:19|20)\d\d-?(?:0[1-9]|1[0-2])-?[0-3]\d"
PROJECT_PREFIX = r"(?:[a-z][a-z0-9]{1,11}[-_]adr(?:[-_][a-z]{1,16})?|adr[-_][a-z]{1,12})[-_](?=\d)"
"""What stands before the number in `WEB-ADR-3`, `ADR-WEB-3` and `SHOP-ADR-WEB-3`."""
_FILE_ID = re.compile(
    rf"(?:({PROJECT_PREFIX}|[a-z]{{2,6}}|(?-i:[A-Z]{{7,12}})(?=-0\d))[-_ ]?(?=\d\d|(?<=dr[-_ ])\d|(?<=dr)\d))?"
    rf"(?:({_DATE})(?:[-_](\d{{1,3}}))?|(\d+))(?![a-z0-9])",
    re.I,
)
_HEADING_ID = re.compile(
    r"\W{0,2}(?:((?:[A-Z][A-Z0-9]{1,11}-)?ADR(?:-[A-Za-z]{1,16})?|[A-Z]{2,6}|[Aa]dr)"
    r"[-_ #]{0,2}(\d+(?:-\d+){0,3})[\]】]?(?:\s*[:.：．\-–—]+\s*|\s+|$)"
    r"|(\d+(?:-\d+){0,3})(?:[:.．]\s+|[：．]|\s[-–—]\s|(?<=\d{3})\s))"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DATES = [
    re.compile(source)
    for source in (
        r"(?P<year>\d{4})\s?[-/.年]\s?(?P<month>\d\d?)\s?[-/.月]\s?(?P<day>\d\d?)",
        r"(?<!\d)(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)(?!\d)",
        r"(?P<day>\d\d?)(?:st|nd|rd|th)?[-/. ](?:of )?(?P<month>[a-z]{3})[a-z]*[-/., ]+(?P<year>\d{4})",
        r"\b(?P<month>[a-z]{3})[a-z]*\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{4})",
        r"令和(?P<reiwa>\d\d?|元)年(?P<month>\d\d?)月(?P<day>\d\d?)",
        r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})",
        r"(?P<one>\d\d?)[-/](?P<other>\d\d?)[-/](?P<year>\d{4})",
    )
]
FOLDER_FILES = ("readme", "index", "_index")


class FileName(NamedTuple):
    stem: str
    """The name without ending or language tag; for a README or index, its folder's name."""
    id: str | None
    slug: str
    """The stem after the id."""
    is_folder_file: bool


@lru_cache(maxsize=4096)  # many records link to one file
def parse_file_name(path: str) -> FileName:
    folder, name = os.path.split(unicodedata.normalize("NFKC", path))
    stem = _LANGUAGE_TAG.sub("", os.path.splitext(name)[0])
    is_folder_file = stem.lower() in FOLDER_FILES
    if is_folder_file or (stem.lower() in ("adr", "decision") and _FILE_ID.match(os.path.basename(folder))):
        stem = os.path.basename(folder)
    match = _FILE_ID.match(stem)
    if not match:
        return FileName(stem, None, stem, is_folder_file)
    prefix, date, sequence, _ = match.groups()
    # A date alone does not tell two records of one day apart, so the whole name is the id.
    id_ = stem if date and not sequence else match[0].upper() if prefix else match[0]
    return FileName(stem, id_, stem[match.end() :].lstrip("-_. "), is_folder_file)


def family_of(path: str) -> str:
    """Give what the translations of one file have in common."""
    return _LANGUAGE_FOLDER.sub("", _LANGUAGE_TAG.sub("", os.path.splitext(path.replace(os.sep, "/"))[0]))


def split_heading(heading: str) -> tuple[str | None, str]:
    """Split "ADR-7: Use X" into its id and its title."""
    text = shorten(heading)
    match = _HEADING_ID.match(unicodedata.normalize("NFKC", text[:50]) + text[50:])
    if not match:
        return None, re.sub(r"^(?:ADR|Decision(?: Record)?)\s*[:：]\s*", "", text) or text
    return f"{match[1].upper()}-{match[2]}" if match[1] else match[3], text[match.end() :].strip() or text


@lru_cache(maxsize=4096)
def id_key(id_: str) -> str:
    """Make `ADR-007`, `0007` and `7` the same. A project's prefix stays, so `WEB-ADR-007` gives `web-7`."""
    text = fold(id_)
    match = re.fullmatch(rf"(?:({PROJECT_PREFIX})|[a-z]{{2,12}}[-_ #]{{0,2}}|#)?(\d+(?:[-_]\d+)*)", text)
    if not match:
        return text
    projects = [word for word in re.split("[-_]", match[1] or "") if word not in ("", "adr")]
    numbers = [part.lstrip("0") or "0" for part in re.split("[-_]", match[2])]
    return "-".join(projects + numbers)


def parse_date(text: str) -> str | None:
    """Give the first date in the text as YYYY-MM-DD. One that reads two ways, such as 01/02/2024, gives None."""
    folded = fold(text[:200])
    match = min(filter(None, (each.search(folded) for each in _DATES)), key=lambda m: m.start(), default=None)
    if not match:
        return None
    found = match.groupdict()
    if "one" in found:
        found["month"], found["day"] = sorted((found["one"], found["other"]), key=int)
        if int(found["month"]) != int(found["day"]) <= 12:
            return None
    try:
        year = 2018 + int(found["reiwa"].replace("元", "1")) if "reiwa" in found else int(found["year"])
        month = int(found["month"]) if found["month"].isdigit() else _MONTHS.index(found["month"]) + 1
        return datetime.date(year, month, int(found["day"])).isoformat()
    except ValueError:
        return None
