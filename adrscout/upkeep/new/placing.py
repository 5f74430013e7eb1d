"""Deciding a new record's file, id and language, and what it takes after."""

import datetime
import os

from adrscout.discover.naming import id_key
from adrscout.errors import AdrscoutError
from adrscout.model import Record
from adrscout.system.paths import display
from adrscout.text.vocabulary import Vocabulary
from adrscout.upkeep.new.destination import Destination
from adrscout.upkeep.new.draft import readings_of
from adrscout.upkeep.new.form.form import Form
from adrscout.upkeep.new.habits import Habits, folder_of, habits_of
from adrscout.upkeep.new.memo import Memo, Place
from adrscout.upkeep.writing.records import in_language, single_file

_NEARLY_ALL = 0.9


def find_place(
    memo: Memo, destination: Destination, given_id: str | None, slug: str, language: str | None
) -> tuple[Place, Form]:
    vocabulary = Vocabulary(destination.settings.status_words, destination.settings.labels)
    records = _oldest_first([in_language(family, language or memo.language) for family in destination.families])
    habits = habits_of(destination.log, records, destination.other_files, memo.status)
    one_file = single_file(destination.families)
    if os.path.isfile(destination.log) and not one_file:
        raise AdrscoutError(f"{display(destination.log)} is not a file of several records; name a folder with --dir")

    form = _form(destination, records, habits, vocabulary)
    if language and form.language not in (None, language) and not one_file:
        form = Form([], [], vocabulary, language)
    if not one_file:
        habits = _in_markup_of(form, habits)

    today = datetime.date.today()
    id_ = habits.next_id(today) if given_id is None else habits.given_id(given_id)
    if owner := next((each for each in records if id_ and id_key(each.id) == id_key(id_)), None):
        raise AdrscoutError(f"the id {id_} is taken by {display(owner.path)}")
    path = one_file or _free_path(memo, habits, id_, slug or memo.title, destination.log, vocabulary)
    if given_id is None and habits.numbering.kind in ("date", "none"):
        id_ = _next_heading_number(records)
    is_foreign = id_.rstrip("0123456789-") not in ("", habits.numbering.prefix.rstrip("-"))
    return Place(path, id_, is_foreign, today, language or form.language or memo.language), form


def _oldest_first(records: list[Record]) -> list[Record]:
    """They come in the order of their ids. Where nearly all have a date, that is the better guide."""
    is_dated = sum(record.date is not None for record in records) >= _NEARLY_ALL * len(records)
    return sorted(records, key=lambda record: record.date or "") if is_dated else records


def _form(destination: Destination, records: list[Record], habits: Habits, vocabulary: Vocabulary) -> Form:
    """The records in the same folder and markup count as the latest, so that they set the form."""
    markup = os.path.splitext(habits.ending)[1] or habits.ending

    def is_near(record: Record) -> tuple[bool, bool]:
        return record.path.endswith(markup), folder_of(record.path) == habits.folder

    templates = [path for path in destination.templates if not records or path.endswith(markup)]
    return Form(sorted(records, key=is_near), templates, vocabulary, destination.language)


def _in_markup_of(form: Form, habits: Habits) -> Habits:
    markup = os.path.splitext(form.model.path)[1] if form.model else ".md"
    return habits._replace(ending=habits.ending.rpartition(".")[0] + markup)


def _next_heading_number(records: list[Record]) -> str:
    """Some logs number their titles, but not their files."""
    keys = [id_key(each.heading_id) for each in records if each.heading_id]
    numbers = [int(key) for key in keys if key.isdecimal()]
    return str(max(numbers) + 1) if 2 * len(numbers) > len(records) else ""


def _free_path(memo: Memo, habits: Habits, id_: str, wording: str, log: str, vocabulary: Vocabulary) -> str:
    path = habits.path(id_, wording, habits.rejected_tail if memo.rejected else [])
    if not memo.rejected and _name_claims_status(path, log, vocabulary):
        path = habits.path(id_, wording, ["accepted"])
    if os.path.lexists(path):
        raise AdrscoutError(f"{display(path)} already exists; give another title, --slug or --id")
    return path


def _name_claims_status(path: str, log: str, vocabulary: Vocabulary) -> bool:
    """A title such as "Mark v1 as deprecated" would end the name in a status."""
    [reading] = readings_of("Status: Accepted\n\nDecision: yes\n", path, log, vocabulary)
    return any(claim.source == "file name" for claim in reading.record.status_claims)
