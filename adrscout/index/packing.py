"""How values are stored: as JSON, in which a named tuple is a list."""

import json
import zlib
from collections.abc import Callable
from typing import Any

from adrscout.index.document import Claim, Document
from adrscout.index.tables import DamageError
from adrscout.log.linking.entry import Entry
from adrscout.log.linking.ties import Fate, Ties
from adrscout.model import Edge, Link, Mention, Option, Record, Rejection, Statement, StatusClaim

_RECORD_ITEMS: dict[str, Callable[[list[Any]], Any]] = {
    "options": lambda item: Option._make(_frozen(item)),
    "rejections": lambda item: Rejection._make(_frozen(item)),
    "links": lambda item: Link._make(_frozen(item)),
    "mentions": Mention._make,
    "assumptions": Statement._make,
    "status_claims": StatusClaim._make,
    "unread_options": Statement._make,
}
"""How each item of a record's field is made from its list."""
_ITEM_MAKERS = [(Record._fields.index(name), make) for name, make in _RECORD_ITEMS.items()]


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def pack(value: Any) -> bytes:
    return pack_text(to_json(value))


def pack_text(text: str) -> bytes:
    return zlib.compress(text.encode(), 1)


def unpack_text(stored: bytes) -> str:
    try:
        return zlib.decompress(stored).decode()
    except (zlib.error, ValueError, TypeError) as error:
        raise DamageError(error) from error


def unpack(stored: bytes | str) -> Any:
    try:
        return json.loads(unpack_text(stored) if isinstance(stored, bytes) else stored)
    except (ValueError, TypeError) as error:
        raise DamageError(error) from error


def _frozen(values: list[Any]) -> list[Any]:
    return [tuple(value) if type(value) is list else value for value in values]


def load_document(stored: str) -> Document:
    claims, *rest = unpack(stored)
    return Document([Claim(*claim) for claim in claims], *rest)


def load_record(stored: bytes) -> Record:
    values = unpack(stored)
    for place, make in _ITEM_MAKERS:
        values[place] = tuple(map(make, values[place]))
    record = Record._make(_frozen(values))
    return record._replace(review_by=Statement(*record.review_by)) if record.review_by else record


def load_entry(stored: str) -> Entry:
    entry = Entry(*unpack(stored))
    return entry._replace(links=[Link(*link) for link in entry.links])


def load_ties(stored: str) -> Ties:
    status, family, edges, targets, fates, heir = unpack(stored)
    return Ties(status, family, list(map(Edge._make, edges)), targets, list(map(Fate._make, fates)), heir)
