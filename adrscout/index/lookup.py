"""Finding the one record that a person names."""

import os
import re
import unicodedata

from adrscout.errors import AdrscoutError
from adrscout.index.catalog import Catalog
from adrscout.model import Record
from adrscout.reading.links import keys_for
from adrscout.system.paths import display
from adrscout.system.textfile import encodable


def find_record(reference: str, start: str, catalog: Catalog) -> Record:
    reference = encodable(reference).replace("\0", "").strip()
    with_line = re.fullmatch(r"(.+):(\d{1,9})", reference)
    name = with_line[1] if with_line else reference
    paths = [os.path.realpath(os.path.join(folder, name)) for folder in (start, os.curdir)]
    ids = catalog.in_files([unicodedata.normalize(form, path) for path in paths for form in ("NFC", "NFD")] + paths)
    if with_line:
        ids = [id_ for id_ in ids if catalog.as_written(id_).line <= int(with_line[2])][-1:]
    if not ids and not os.path.isfile(paths[0]):
        ids = catalog.named(keys_for(os.path.basename(paths[0]) if os.path.isdir(paths[0]) else name))
    if not ids:
        raise AdrscoutError(f"no record `{reference}` in the log; `adrscout list` shows the ids")
    if len(ids) > 1:
        places = ", ".join(f"{display(each.path)}:{each.line}" for each in map(catalog.as_written, ids[:5]))
        raise AdrscoutError(f"`{reference}` names {len(ids)} records; give one of {places}")
    return catalog.record(ids[0])
