"""The files of a log while `new` works on them. Each change is read back before it is kept."""

from collections.abc import Callable, Iterable, Sequence

from adrscout.errors import AdrscoutError
from adrscout.model import Record
from adrscout.reading.reader import Reading
from adrscout.system.paths import display
from adrscout.upkeep.new.draft import Draft, drafts, is_read_in_full, misreading, readings_of
from adrscout.upkeep.new.form.form import Form
from adrscout.upkeep.new.linking import End, EndKind
from adrscout.upkeep.new.memo import Memo, Place
from adrscout.upkeep.new.single_file import with_entry
from adrscout.upkeep.writing.edits import Edits
from adrscout.upkeep.writing.labels import label
from adrscout.upkeep.writing.syntax import escape, reference


class Desk:
    """A record that is passed in may be out of date: it is found again by its path and id."""

    def __init__(self, log: str, form: Form) -> None:
        self.edits = Edits()
        self._log = log
        self._form = form

    def add(self, memo: Memo, place: Place) -> tuple[Record, Draft]:
        """Write the first draft that is read back in full, or else the first that is not misread."""
        existing = self.edits.read(place.path)
        sound, fault = [], ""
        for draft in drafts(self._form, memo, place):
            text, line = with_entry(existing, draft.text, self._form.records) if existing else (draft.text, 1)
            record = next((each.record for each in self._read(text, place.path) if each.record.line == line), None)
            fault = misreading(memo, record) or "" if record else "the memo would not be read as an entry; reword it"
            if record and not fault:
                sound.append((record, draft, text))
        if not sound:
            raise AdrscoutError(fault)
        whole = ((record, draft, text) for record, draft, text in sound if is_read_in_full(memo, record))
        record, draft, text = next(whole, sound[0])
        self.edits.write(place.path, text)
        return record, draft

    def link(self, record: Record, kind: EndKind, targets: Sequence[Record]) -> None:
        """Make a record say that it supersedes or amends others, or the reverse."""
        if kind == "superseded_by":
            self._keep(self.current(record), self._end(record).superseded())
        record = self.current(record)
        names = [set(self._reading(target, self.edits.read(target.path)).names) for target in targets]

        def says_so(read: Record) -> bool:
            stated = {key for link in read.links if link.kind == kind for key in link.keys}
            keeps_status = kind == "superseded_by" or read.status == record.status
            return keeps_status and all(stated & each for each in names)

        self._keep_first(record, self._end(record).attempts(kind, targets), says_so)
        # Front matter is for tools, so a bare "Superseded" in the text gets the link too.
        if kind == "superseded_by" and (end := self._end(record)).links_only_in_header(kind):
            for lines in end.in_status(targets):
                self._keep(self.current(record), lines)

    def note_reopening(self, record: Record, old: Record, rejected: str) -> None:
        record = self.current(record)
        end = self._end(record)
        value = reference(record.path, old) + label("which_rejected", end.language) + escape(rejected, record.path)
        self._keep_first(record, end.with_line("reopens", value), lambda read: len(read.links) > len(record.links))

    def still_blank(self, record: Record, blanks: list[str]) -> list[str]:
        """A link may have filled a field that the draft left empty."""
        filled = self._end(record).filled_labels()
        return [each for each in blanks if each not in filled]

    def current(self, record: Record) -> Record:
        return self._reading(record, self.edits.read(record.path)).record

    def lines(self, record: Record) -> list[str]:
        return self.edits.read(record.path).split("\n")[record.line - 1 : record.end_line]

    def _end(self, record: Record) -> End:
        record = self.current(record)
        return End(self.lines(record), record, self._form)

    def _keep_first(self, record: Record, attempts: Iterable[list[str]], is_right: Callable[[Record], bool]) -> None:
        for lines in attempts:
            read = self._reading(record, self._file_with(record, lines)).record
            if is_right(read) and _means_the_same(record, read):
                self._keep(record, lines)
                return
        raise AdrscoutError(f"found no place in {display(record.path)} where the link would be read; add it by hand")

    def _keep(self, record: Record, lines: list[str]) -> None:
        self.edits.write(record.path, self._file_with(record, lines))

    def _file_with(self, record: Record, own_lines: list[str]) -> str:
        lines = self.edits.read(record.path).split("\n")
        lines[record.line - 1 : record.end_line] = own_lines
        return "\n".join(lines)

    def _read(self, text: str, path: str) -> list[Reading]:
        return readings_of(text, path, self._log, self._form.vocabulary)

    def _reading(self, record: Record, text: str) -> Reading:
        readings = self._read(text, record.path)
        namesakes = [each for each in readings if each.record.id == record.id] or readings
        return min(namesakes, key=lambda each: abs(each.record.line - record.line))


def _means_the_same(before: Record, after: Record) -> bool:
    """A link must leave the title and the options as they were. Only a new status may change what won and lost."""
    outcomes = [[(option.name, option.outcome) for option in record.options] for record in (before, after)]
    return before.title == after.title and (before.status != after.status or outcomes[0] == outcomes[1])
