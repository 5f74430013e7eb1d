"""All that stands above a new record's body: front matter, title and metadata, in the log's own form."""

import datetime
import json
import re
from collections.abc import Iterator

from adrscout.discover.naming import id_key, parse_date, split_heading
from adrscout.model import Record
from adrscout.text.prose import fold
from adrscout.upkeep.new.form.entries import Entry
from adrscout.upkeep.new.form.form import Form
from adrscout.upkeep.new.form.sample import HeadLine, Sample
from adrscout.upkeep.new.form.statuses import status_word
from adrscout.upkeep.new.form.titles import has_number_placeholder, numbered_like, own_prefix, titled_like
from adrscout.upkeep.new.memo import Memo, Place
from adrscout.upkeep.writing.labels import label
from adrscout.upkeep.writing.syntax import escape, table_cell

_DATE_FORMATS = ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y%m%d", "%d.%m.%Y", "%d-%b-%Y", "%B %d, %Y", "%Y年%m月%d日")
_NUMBER_KEY = re.compile(r"(?:decision|adr)?id|adr|pep|rfc|num(?:ber)?")
_UPDATED_KEY = re.compile(r"updat|modified|更新")
_PEOPLE_KEY = re.compile(r"author|decider|maker|owner|sponsor|review|approv|consulted|informed|者|担当")
_PLAIN_IN_YAML = re.compile(r"(?!(?i:null|true|false|yes|no|on|off)$)[^\W\d](?:[^:#]*[^:#\s])?")
_LEAST_ALIKE = 3
"""A value that this many of the latest records all share is the log's, not one record's."""


def plain_head(memo: Memo, place: Place) -> str:
    """Give the head of a record in a log that has no form yet."""
    title = f"# {own_prefix(place.id, memo.title)}{escape(memo.title, place.path)}"
    stated = {"status": label(memo.status, place.language), "date": place.today.isoformat()}
    return "\n".join([title, "", *(f"- {label(role, place.language)}: {value}" for role, value in stated.items())])


class Head:
    def __init__(self, form: Form, model: Sample, memo: Memo, place: Place) -> None:
        self._form, self._model, self._memo, self._place = form, model, memo, place
        self.blanks: list[str] = []
        """The labels that are left for a person to fill in."""
        self.text = re.sub(r"\n{3,}", "\n\n", "\n".join(self._lines())).strip("\n")

    def _lines(self) -> Iterator[str]:
        model = self._model
        header = [text for line in model.head if line.in_header for text in self._filled(line)]
        below = [line for line in model.head if not line.in_header]
        lacks_status = not model.entries("status")
        if lacks_status and header:
            position = len(header) - model.is_fenced
            header[position:position] = self._own_entries(in_header=True)
        yield from header
        if model.title is None and not self._has_title_field(header):
            yield from ("", self._added_title(), "")
        for line in below:
            yield from [self._title()] if model.title and line.number == model.title.number else self._filled(line)
        if lacks_status and not header:
            yield from (f"\n{each}" for each in self._own_entries(in_header=False))

    def _has_title_field(self, header: list[str]) -> bool:
        return bool(self._model.entries("title")) or any(self._memo.title in line for line in header)

    def _title(self) -> str:
        assert self._model.title
        title = escape(self._memo.title, self._place.path)
        examples = [*self._form.latest, self._model]
        written = [each.lines[each.title.number].lstrip("#= ") for each in examples if each.title]
        if not self._form.is_model_followed and has_number_placeholder(written[-1]):
            written = written[-1:]
        # One title that opens with a year does not make a habit of numbering them.
        numbered = [text for text in written if split_heading(text)[0]]
        plain = [text for text in written if text not in numbered]
        example = (numbered if len(numbered) >= len(plain) else plain)[0]
        return self._model.source(self._model.title, titled_like(example, title, self._place))

    def _added_title(self) -> str:
        """A file name loses capitals and punctuation, so a title is written even where the log has none."""
        title = own_prefix("", self._memo.title) + escape(self._memo.title, self._place.path)
        if self._place.path.endswith(".rst"):
            return "\n".join(["#" * 2 * len(title), title, "#" * 2 * len(title)])
        return f"= {title}" if self._place.path.endswith((".adoc", ".asciidoc")) else f"# {title}"

    def _own_entries(self, in_header: bool) -> list[str]:
        """A record must say its status, even where the log's others do not."""
        language = self._place.language
        like = Entry("", "status" if in_header else label("status", language), "")
        values = {"status": status_word(self._form, self._memo.status, like, in_header)}
        if not self._model.entries("date") and self._place.today.strftime("%m-%d") not in self._place.path:
            values["date"] = self._place.today.isoformat()
        if not in_header:
            return [f"{label(role, language)}: {value}" for role, value in values.items()]
        is_toml = self._model.lines[0].startswith("+++")
        return [f'{role} = "{value}"' if is_toml else f"{role}: {value}" for role, value in values.items()]

    def _filled(self, line: HeadLine) -> list[str]:
        if not line.entries:
            return [line.text]
        if self._is_the_templates_own(line) or self._is_banner(line):
            return []
        pieces = []
        for entry in line.entries:
            value = self._value(entry, line.in_header)
            if value is None:
                is_left_blank = line.is_fixed or (len(line.entries) == 1 and self._is_usual(entry, line))
                if not is_left_blank:
                    continue
                self.blanks.append(entry.label)
                value = '""' if entry.opening.rstrip().endswith("=") else ""
            pieces.append(entry.holding(table_cell(value) if "|" in entry.opening else value))
        text = "".join(pieces).removeprefix(" · ")
        return [text if line.entries[-1].closing else text.rstrip()] if pieces else []

    def _is_the_templates_own(self, line: HeadLine) -> bool:
        """A template may have a `title:` for a web site's sake, which the records then leave out."""
        entry = line.entries[0]
        return entry.key == "title" and self._model.title is not None and not self._is_usual(entry, line)

    def _is_banner(self, line: HeadLine) -> bool:
        """A line such as `> **Superseded.** …` looks like an entry, but speaks of the model alone."""
        name = fold(line.entries[0].label)
        status = self._form.vocabulary.status(name)
        is_a_status = status is not None and status[1] == len(name)
        return is_a_status and not line.in_header and self._model.role(name) is None

    def _is_usual(self, entry: Entry, line: HeadLine) -> bool:
        count = sum(sample.value(entry.key, line.in_header) is not None for sample in self._form.latest)
        return self._form.is_majority(count) or not self._form.is_model_followed

    def _value(self, entry: Entry, in_header: bool) -> str | None:
        """Work out an entry's value from its label, or from what the latest records have in its place."""
        example = next((each for each in self._form.latest if each.value(entry.key, in_header)), self._model)
        written = example.value(entry.key, in_header) or entry.value
        like = entry._replace(value=written.strip("\"'"))
        role = self._role(like, example.record)
        if role == "status":
            value = status_word(self._form, self._memo.status, like, in_header)
        elif role == "title":
            value = self._title_like(like.value, example.record, in_header)
        elif role == "date":
            value = _dated_like(like.value, self._place.today)
        elif role == "id":
            value = numbered_like(like.value, self._place)
        else:
            return self._shared_value(entry, in_header)
        needs_quotes = role == "title" and self._model.is_fenced and not _PLAIN_IN_YAML.fullmatch(value)
        is_quoted = in_header and (needs_quotes or like.value != written)
        return json.dumps(value, ensure_ascii=False) if is_quoted else value

    def _role(self, entry: Entry, record: Record | None) -> str | None:
        """Tell what an entry of a record is for. `name:` and `nav_order:` show it only by their values."""
        role = self._model.role(entry.label)
        if role in ("status", "title", "date"):
            return role
        if record and entry.value == record.title:
            return "title"
        if "YYYY-MM-DD" in entry.value or (_UPDATED_KEY.search(entry.key) and parse_date(entry.value)):
            return "date"
        is_number = _NUMBER_KEY.fullmatch(entry.key) or (record and id_key(entry.value) == id_key(record.id))
        return "id" if is_number else None

    def _title_like(self, example: str, record: Record | None, in_header: bool) -> str:
        title = self._memo.title if in_header else escape(self._memo.title, self._place.path)
        id_ = split_heading(example)[0]
        opens_with_own_id = id_ and record and id_key(id_) == id_key(record.id)
        return titled_like(example, title, self._place) if opens_with_own_id else title

    def _shared_value(self, entry: Entry, in_header: bool) -> str | None:
        """Give a value that never varies, as in `parent: Decisions`. Nobody is named as an author unasked."""
        values = [sample.value(entry.key, in_header) for sample in self._form.latest]
        if self._model.record is None:
            values.append(entry.value)
        is_enough = len(values) >= _LEAST_ALIKE or (self._model.record is None and len(values) > 1)
        is_whole = entry.value not in ("", ">", ">-", "|", "|-", "[")
        is_shared = is_enough and is_whole and len(set(values)) == 1
        return entry.value if is_shared and not _PEOPLE_KEY.search(entry.key) else None


def _dated_like(example: str, today: datetime.date) -> str:
    date = parse_date(example)
    shown = datetime.date.fromisoformat(date) if date else today
    form = next((each for each in _DATE_FORMATS if shown.strftime(each) in example), _DATE_FORMATS[0])
    return today.strftime(form)
