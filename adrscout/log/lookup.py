"""Finding the one record that a person names."""

import os
import re
import unicodedata

from adrscout.discover.keys import keys_for
from adrscout.errors import AdrscoutError
from adrscout.log.log import Log
from adrscout.system.paths import absolute_from, display, relative_to
from adrscout.system.textfile import encodable

_MOST_NAMED = 5
_WITH_LINE = re.compile(r"(.+):(\d{1,9})")
_REJECTION_ID = re.compile(r"(.+)#\d{1,4}")


def find_record(reference: str, start: str, log: Log) -> int:
    """Give the number of the record with this id, path, `PATH:LINE`, file name or title, or this rejection's id."""
    reference = encodable(reference).replace("\0", "").strip()
    found = _meant(reference, start, log)
    if not found and (rejection := _REJECTION_ID.fullmatch(reference)):
        found = _meant(rejection[1], start, log)
    if not found:
        raise AdrscoutError(f"no record `{reference}` in the log; `adrscout list` shows the ids")
    if len(found) > 1:
        records = map(log.as_written, found[:_MOST_NAMED])
        places = ", ".join(f"{display(absolute_from(each.path, log.root))}:{each.line}" for each in records)
        raise AdrscoutError(f"`{reference}` names {len(found)} records; give one of {places}")
    return found[0]


def _meant(reference: str, start: str, log: Log) -> list[int]:
    with_line = _WITH_LINE.fullmatch(reference)
    name = with_line[1] if with_line else reference
    found = _in_file(name, start, log)
    if with_line:
        found = [number for number in found if log.as_written(number).line <= int(with_line[2])][-1:]
    path = os.path.realpath(os.path.join(start, name))
    if found or os.path.isfile(path):  # a file that is no record must not stand for one with a like name
        return found
    return log.named(keys_for(os.path.basename(path) if os.path.isdir(path) else name))


def _in_file(name: str, start: str, log: Log) -> list[int]:
    """Give the records of a file, whichever folder its path starts from, and however its accents are stored."""
    for folder in (start, os.curdir, log.root):
        path = relative_to(os.path.realpath(os.path.join(folder, name)), log.root)
        if found := log.in_files([path, unicodedata.normalize("NFC", path), unicodedata.normalize("NFD", path)]):
            return found
    return []
