"""The names that a record can be referred to by."""

import re
from functools import lru_cache

from adrscout.discover.naming import PROJECT_PREFIX, id_key, parse_file_name
from adrscout.discover.scan import RECORD_ENDINGS
from adrscout.text.prose import fold

NUMBER = r"\d+(?:-\d+){0,3}(?![\d.]\d)"
_BARE_TARGET = re.compile(rf"\W*((?:{PROJECT_PREFIX}|[a-z]{{2,6}}[-_ ]?)?{NUMBER})(?![\w-])")
MAY_BE_NO_RECORD = "optional"
"""Among a link's keys, this says that it is no fault if none of them names a record."""
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def names_of(path: str, id_: str, heading_id: str | None, title: str, whole_file: bool) -> list[str]:
    """Give the keys that other records may use for this one."""
    names = [f"id:{id_key(id_)}", f"title:{fold(title)}"]
    if heading_id and id_key(heading_id) != id_key(id_):
        names.append(f"alias:{id_key(heading_id)}")
    number = bare_number(id_)
    names += [f"series:{series_of(path, id_, heading_id)}-{number}"]
    names += [f"alias:{number}"] if number != id_key(id_) else []
    if whole_file:
        name = parse_file_name(path)
        names += [f"path:{path}", f"stem:{fold(name.stem)}", f"slug:{fold(name.slug)}"]
        names += [f"alias:{id_key(name.id)}"] if name.id else []
    return list(dict.fromkeys(names))


def bare_number(id_: str) -> str:
    """Give an id's key without its project's prefix."""
    return re.sub(r"^(?:[a-z][a-z0-9]*-)+(?=\d[\d-]*$)", "", id_key(id_)) if "adr" in id_.lower() else id_key(id_)


def series_of(path: str, *ids: str | None) -> str:
    """Tell `ADR-1` from `RFC-1`, in a repository that has both: by an id's prefix, or else by the folder."""
    for id_ in map(fold, filter(None, ids)):
        if prefix := re.search("adr", id_) or re.match(r"[a-z]{2,12}(?=[-_ ]?\d)", id_):
            return prefix[0]
    folders = re.findall(r"(?<![^/])(rf[cd]|[kp]ep)s?/", path.lower())
    return folders[-1] if folders else "adr"


@lru_cache(maxsize=4096)  # many records cite one
def keys_for(text: str) -> tuple[str, ...]:
    """Give the keys to look up a reference that a person typed: an id, a file name, a slug or a title."""
    folded = fold(text).strip(" .。[]()\"'「」:")
    stem = fold(parse_file_name(folded).stem) if folded.endswith(RECORD_ENDINGS) else folded
    keys = [f"stem:{stem}", f"id:{id_key(stem)}", f"alias:{id_key(stem)}", f"slug:{stem}", f"title:{folded}"]
    if prefixed := re.fullmatch(rf"(?!adr)([a-z]{{2,12}})[-_ ]?({NUMBER})", folded):
        keys.insert(1, f"series:{prefixed[1]}-{id_key(prefixed[2])}")
    if (number := _BARE_TARGET.match(folded)) and not _ISO_DATE.fullmatch(number[1]):
        keys += [f"id:{id_key(number[1])}", f"alias:{id_key(number[1])}"]
    return tuple(dict.fromkeys(keys))
