"""The forms of the tools' results."""

import json
from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, create_model

from adrscout.model import Change, Finding, Option, Record, RecordList, Rejection, Report, Skipped, Status
from adrscout.system.textfile import printable

MOST_BYTES = 24_000
"""Hosts cut a longer result, or set it aside in a file."""
_MOST_SKIPPED = 20


def _model(source: type, only: str = "", without: str = "", **replaced: Any) -> Any:
    """Describe the `to_dict` form of one of the library's types, so that the schema cannot drift from it."""
    hints = get_type_hints(source) | replaced
    fields: dict[str, Any] = {name: (hints[name], ...) for name in only.split() or hints if name not in without.split()}
    return create_model(source.__name__, **fields)


def _list_of(model: Any) -> Any:
    return list[model]


_Skipped: Any = _model(Skipped)
_Finding: Any = _model(Finding, without="why signals", change=_model(Change) | None)
ReportResult: Any = _model(Report, unreadable=_list_of(_Skipped), findings=_list_of(_Finding))
_ListedRecord: Any = _model(
    Record,
    only="path line id title date status superseded_by amended_by translations tags options rejections",
    rejections=_list_of(_model(Rejection, only="id name kind line standing changed_by")),
    options=_list_of(_model(Option, only="name outcome line")),
)


class Text(BaseModel):
    text: str


class BriefResult(BaseModel):
    text: str
    omitted: int = Field(description="The number of records that did not fit.")
    unreadable: list[_Skipped]
    unsearched: list[str]


class _Open(BaseModel):
    """It has further keys, as the command's `--json` has."""

    model_config = ConfigDict(extra="allow")


class _FoundRecord(_Open):
    path: str
    line: int
    id: str
    title: str
    status: Status


class Found(_Open):
    records: list[_FoundRecord] = Field(description="Best first.")


class Page(BaseModel):
    records: list[_ListedRecord]
    total: int = Field(description="The number of records on all pages.")
    next_offset: int | None = Field(description="Where the next page starts; null on the last one.")
    skipped: list[_Skipped] = Field(description=f"The first {_MOST_SKIPPED} files passed over, on the first page.")


def page_of(found: RecordList, offset: int, total: int) -> Page:
    """`found` holds the records from `offset` on, as many as were asked for."""
    skipped = [] if offset else [each.to_dict() for each in found.skipped[:_MOST_SKIPPED]]
    wanted = [each.to_dict() for each in found.records]
    records = leading_within_cap(wanted, beside=skipped)
    end = offset + len(records)
    return Page(records=records, total=total, next_offset=end if end < total else None, skipped=skipped)


def leading_within_cap(items: list[Any], beside: object = None) -> list[Any]:
    """Give as many leading items as a host would pass on whole, and at least one."""
    room = MOST_BYTES - _size(beside)
    for count, item in enumerate(items):
        room -= _size(item)
        if room < 0:
            return items[: max(1, count)]
    return items


def text_within_cap(text: str) -> str:
    """Keep the first lines, and the last one, which sums up."""
    *lines, summary = printable(text).split("\n")
    kept = leading_within_cap(lines)
    cut = [f"{len(lines) - len(kept)} more lines left out; the command prints them all."] if kept != lines else []
    return "\n".join([*kept, *cut, summary])


def _size(value: object) -> int:
    """As the SDK writes it, two levels deep."""
    return len(json.dumps([[value]], ensure_ascii=False, indent=2).encode())
