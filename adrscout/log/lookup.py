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


def find_record(reference: str, start: str, log: Log) -> int:
    """Give the number of the record with this id, path, `PATH:LINE`, file name or title."""
    reference = encodable(reference).replace("\0", "").strip()
    with_line = re.fullmatch(r"(.+):(\d{1,9})", reference)
    name = with_line[1] if with_line else reference
    paths = [os.path.realpath(os.path.join(folder, name)) for folder in (start, os.curdir, log.root)]
    relative = [relative_to(path, log.root) for path in paths]
    spellings = ([path, unicodedata.normalize("NFC", path), unicodedata.normalize("NFD", path)] for path in relative)
    found = next(filter(None, map(log.in_files, spellings)), [])
    if with_line:
        found = [number for number in found if log.as_written(number).line <= int(with_line[2])][-1:]
    if not found and not os.path.isfile(paths[0]):
        found = log.named(keys_for(os.path.basename(paths[0]) if os.path.isdir(paths[0]) else name))
    if not found:
        raise AdrscoutError(f"no record `{reference}` in the log; `adrscout list` shows the ids")
    if len(found) > 1:
        records = map(log.as_written, found[:_MOST_NAMED])
        places = ", ".join(f"{display(absolute_from(each.path, log.root))}:{each.line}" for each in records)
        raise AdrscoutError(f"`{reference}` names {len(found)} records; give one of {places}")
    return found[0]
