"""A new record's whole text, proved against the reader before anything is written."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from adrscout.errors import AdrscoutError
from adrscout.model import Record
from adrscout.reading.reader import Reading, read_records
from adrscout.text.prose import shorten
from adrscout.text.vocabulary import Vocabulary
from adrscout.upkeep.new.form.body import Body
from adrscout.upkeep.new.form.form import Form
from adrscout.upkeep.new.form.head import Head, plain_head
from adrscout.upkeep.new.form.slots import slots_of
from adrscout.upkeep.new.memo import Memo, Place, memo_list


class Draft(NamedTuple):
    text: str
    blanks: list[str]
    """The fields and sections that are left for a person to fill in."""


def drafts(form: Form, memo: Memo, place: Place) -> Iterator[Draft]:
    """Give ways to write the memo: first the nearest to the log's form, and last the hardest to misread."""
    if form.model is None:
        yield Draft(f"{plain_head(memo, place)}\n{memo_list(memo, place)}\n", [])
        return
    head = Head(form, form.model, memo, place)
    for spelled_out in (False, True) if slots_of(form, form.model) else ():
        body = Body(form, form.model, memo, place, spelled_out)
        yield Draft(f"{head.text}\n\n{body.text}\n", head.blanks + body.blanks)
    goes_on = head.text.rpartition("\n")[2].startswith("- ")
    gap = "\n" if goes_on else "\n\n"
    yield Draft(f"{head.text}{gap}{memo_list(memo, place)}\n", head.blanks)


def readings_of(text: str, path: str, log: str, vocabulary: Vocabulary) -> list[Reading]:
    """Read a file's text as the index would. Paths stay absolute."""
    folder = os.path.dirname(path)[len(log) + 1 :]
    readings = read_records(text.replace("\r", ""), path, folder, vocabulary)
    if isinstance(readings, str):
        raise AdrscoutError(f"the memo would not be read as a record ({readings}); reword its title")
    return readings


def misreading(memo: Memo, record: Record) -> str | None:
    """Say what would be read wrongly. The reader takes some words as verdicts and labels, wherever they stand."""
    if record.status != memo.status or not memo.title.startswith(record.title.removesuffix("…")):
        return f"the memo would be read as `{record.title}` ({record.status}); reword it"
    read = {option.name: option.outcome for option in record.options}
    for name, outcome in memo.outcomes.items():
        # A section of rejected options does not name the winner.
        found = read.get(shorten(name.rstrip(" :：,")), "chosen" if outcome == "chosen" else "no option")
        if found != outcome:
            return f"`{name}` would be read as {found}, not as {outcome}; reword it or its reason"
    return None


def is_read_in_full(memo: Memo, record: Record) -> bool:
    """Tell whether the decision, reasons and conditions are found again too, and no further loser."""
    if sum(each.kind == "option" for each in record.rejections) > len(memo.losers):
        return False
    reasons = {option.name: option.reason for option in record.options}
    pairs = [(memo.chosen, record.decision), (memo.reason, record.reason)]
    pairs += [(why or memo.why_not, reasons.get(name)) for name, why in memo.losers.items()]
    pairs += [(text, " ".join(record.revisit_when)) for text in memo.revisit_when]
    return all(_letters(said)[:20] in _letters(read or "") for said, read in pairs)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())
