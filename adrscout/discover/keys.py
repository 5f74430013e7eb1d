"""The names that a record can be referred to by."""

import re

from adrscout.discover.naming import id_key, parse_file_name
from adrscout.discover.scan import RECORD_ENDINGS
from adrscout.text.prose import fold

NUMBER = r"\d+(?:-\d+){0,3}(?![\d.]\d)"
_BARE_TARGET = re.compile(rf"\W*((?:[a-z]{{2,6}}[-_ ]?)?{NUMBER})(?![\w-])")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def names_of(path: str, id_: str, heading_id: str | None, title: str, whole_file: bool) -> list[str]:
    """Give the keys that other records may use for this one."""
    names = [f"id:{id_key(id_)}", f"title:{fold(title)}"]
    if heading_id and id_key(heading_id) != id_key(id_):
        names.append(f"alias:{id_key(heading_id)}")
    if whole_file:
        name = parse_file_name(path)
        names += [f"path:{path}", f"stem:{fold(name.stem)}", f"slug:{fold(name.slug)}"]
        names += [f"alias:{id_key(name.id)}"] if name.id else []
    return list(dict.fromkeys(names))


def keys_for(text: str) -> tuple[str, ...]:
    """Give the keys to look up a reference that a person typed: an id, a file name, a slug or a title."""
    folded = fold(text).strip(" .。[]()\"'「」:")
    stem = fold(parse_file_name(folded).stem) if folded.endswith(RECORD_ENDINGS) else folded
    keys = [f"stem:{stem}", f"id:{id_key(stem)}", f"alias:{id_key(stem)}", f"slug:{stem}", f"title:{folded}"]
    if (number := _BARE_TARGET.match(folded)) and not _ISO_DATE.fullmatch(number[1]):
        keys += [f"id:{id_key(number[1])}", f"alias:{id_key(number[1])}"]
    return tuple(dict.fromkeys(keys))
