"""Writing one end of a link between two records, in the log's own style. Every other byte stays."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from adrscout.model import Record, StatusClaim
from adrscout.upkeep.new.form.entries import Entry
from adrscout.upkeep.new.form.form import Form
from adrscout.upkeep.new.form.sample import HeadLine, Sample
from adrscout.upkeep.new.form.statuses import find_word, status_word, with_word
from adrscout.upkeep.writing.labels import label, script_language
from adrscout.upkeep.writing.syntax import name_of, reference

EndKind = Literal["supersedes", "superseded_by", "amends", "amended_by"]

_NO_VALUE = re.compile(r"(?i)|n/?a|none|null|~|-|\[\]|\"\"|なし")


class End:
    """The ways to make one record, whose own lines are given, point at others."""

    def __init__(self, lines: list[str], record: Record, form: Form) -> None:
        self._lines = lines
        self._form = form
        self._record = record
        self._sample = Sample("\n".join(lines), record.path, form.vocabulary, record)
        self._is_yaml = self._sample.lines[0].startswith("---")
        self._status = next((pair for pair in self._sample.entries("status") if not pair[0].in_header), None)
        self.language: str = form.language_like(self._status[1].label if self._status else record.title)

    def attempts(self, kind: EndKind, targets: Sequence[Record]) -> Iterator[list[str]]:
        """Give the record's lines with the link in each way, the nearest to the log's habit first."""
        precedents = self._precedents(kind)
        for line, entry in self._vacancies(kind, precedents):
            like = next((each for _, each in precedents if each.key == entry.key), entry)
            yield self._with_value(line, entry, self._value(targets, line.in_header, like))
        for line, entry in precedents:
            if self._can_take(line, entry):
                yield self._with_entry(entry, self._value(targets, line.in_header, entry), line.in_header)
        if kind == "superseded_by":
            yield from self.in_status(targets)
        if not self._status and self._is_yaml and self._sample.value(kind.replace("_", ""), in_header=True) is None:
            entry = Entry(f"{kind}: ", kind, "any")
            yield self._with_entry(entry, self._value(targets, True, entry), in_header=True)
        yield from self.with_line(kind, self._references(targets))

    def in_status(self, targets: Sequence[Record]) -> Iterator[list[str]]:
        """Name the successor in a status that says only "Superseded", or in a new one if the record has none."""
        if self._status and re.fullmatch(r"(?i)\W*superseded\W*", self._status[1].value):
            line, entry = self._status
            yield self._with_value(line, entry, f"{entry.value.removesuffix('.')} by {self._references(targets)}")
        elif not self._record.status_claims and self._is_yaml and self.language == "en":
            names = ", ".join(map(name_of, targets))
            yield self._with_entry(Entry("status: ", "status", ""), f"superseded by {names}", in_header=True)

    def links_only_in_header(self, kind: EndKind) -> bool:
        lines = (link.line - self._record.line for link in self._record.links if link.kind == kind)
        return all(number < self._sample.header_end for number in lines)

    def filled_labels(self) -> set[str]:
        return {entry.label for line in self._sample.head for entry in line.entries if entry.value.strip('"')}

    def superseded(self) -> list[str]:
        """Change the status word wherever the record's text has it. A rejection stays one, whatever follows it."""
        lines = list(self._lines)
        labels = {line.number: entry.label for line, entry in self._sample.entries("status")}
        for claim in self._record.status_claims:
            if claim.source in ("front matter", "body") and claim.status in ("accepted", "proposed"):
                number = claim.line - self._record.line
                lines[number] = self._line_superseded(lines[number], labels.get(number, ""), claim)
        return lines

    def _line_superseded(self, line: str, status_label: str, claim: StatusClaim) -> str:
        # The label is passed over, since 決定状況 itself opens with a status word.
        start = line.find(status_label) + len(status_label) if status_label in line else 0
        span = find_word(line[start:], claim.status, self._form.vocabulary)
        if span is None:
            return line
        like = Entry("", status_label, line[start:][slice(*span)])
        word = status_word(self._form, "superseded", like, claim.source == "front matter")
        return line[:start] + with_word(line[start:], claim.status, word, self._form.vocabulary)

    def with_line(self, name: str, value: str) -> Iterator[list[str]]:
        """Add a labelled line beside the status, in its style; or else as a paragraph below the title."""
        for language in dict.fromkeys([self.language, "en"]):  # in German, one word says "replaces" and "replaced"
            yield from self._with_words(label(name, language), value)

    def _with_words(self, words: str, value: str) -> Iterator[list[str]]:
        if self._status:
            line, entry = self._status
            if not entry.opening:  # under a heading, as adr-tools writes it
                colon = ":" if script_language(words) == "ja" else ""
                yield self._with_paragraph(line.number, f"{words}{colon} {value}")
            elif entry.bullet or (not line.is_fixed and len(line.entries) == 1):
                yield self._with_entry(entry.relabelled(words), value, in_header=False)
            yield self._with_paragraph(line.number, f"{words}: {value}")
        yield self._below_title(f"{words}: {value}")

    def _precedents(self, kind: EndKind) -> list[tuple[HeadLine, Entry]]:
        """Give the entries in which the latest record to do so says the same thing."""
        linking = [each for each in self._form.records if any(link.kind == kind for link in each.links)]
        return next(filter(None, (sample.link_entries(kind) for sample in self._form.samples(linking))), [])

    def _vacancies(self, kind: EndKind, precedents: list[tuple[HeadLine, Entry]]) -> list[tuple[HeadLine, Entry]]:
        """Give the record's entries that are there for such a link, and hold none yet."""
        keys = {entry.key for _, entry in precedents}
        entries = ((line, entry) for line in self._sample.head for entry in line.entries)
        fitting = ((line, each) for line, each in entries if each.key in keys or self._sample.role(each.label) == kind)
        return [(line, each) for line, each in fitting if _NO_VALUE.fullmatch(each.value) and not self._goes_on(line)]

    def _can_take(self, line: HeadLine, entry: Entry) -> bool:
        if line.in_header:
            return self._sample.header_end > 0 and self._sample.value(entry.key, in_header=True) is None
        if self._status is None or self._form.language_like(entry.label) != self.language:
            return False
        status_line, status = self._status
        return not status_line.is_fixed and status.opening[:1] == entry.opening[:1]

    def _goes_on(self, line: HeadLine) -> bool:
        following = self._sample.lines[line.number + 1 : line.number + 2]
        return bool(following and re.match(r"\s+\S" + "|- " * line.in_header, following[0]))

    def _references(self, targets: Sequence[Record]) -> str:
        return ", ".join(reference(self._record.path, target) for target in targets)

    def _value(self, targets: Sequence[Record], in_header: bool, like: Entry) -> str:
        """A header names records by id or by bare number, and the text links to them."""
        if not in_header:
            return self._references(targets)
        names = [name_of(target) for target in targets]
        if re.fullmatch(r"[\d\[\], ]*\d\]?", like.value):
            names = [re.sub(r"^\D+0*", "", name) for name in names]
        if not self._sample.is_fenced:
            return ", ".join(names)
        if not self._is_yaml:
            names = [f'"{name}"' for name in names]
        is_list = like.value[:1] in ("", "[") or len(names) > 1  # with no value, its items stood below it
        return f"[{', '.join(names)}]" if is_list else names[0]

    def _with_value(self, line: HeadLine, entry: Entry, value: str) -> list[str]:
        lines = list(self._lines)
        old = lines[line.number]
        if entry.value:
            start = old.find(entry.value, len(entry.opening.rstrip()) if len(line.entries) == 1 else 0)
            lines[line.number] = old[:start] + value + old[start + len(entry.value) :]
        else:
            lines[line.number] = entry.holding(value)
        return lines

    def _with_entry(self, entry: Entry, value: str, in_header: bool) -> list[str]:
        if in_header:
            return self._inserted(self._sample.header_end - self._sample.is_fenced, [entry.holding(value)])
        assert self._status
        number = self._status[0].number + 1
        lines = self._sample.lines
        if not entry.bullet and not entry.opening.startswith(("|", ":")):
            end = min(self._sample.paragraph_end(number), self._sample.body_start)
            is_alone = end == number and not "".join(lines[end : end + 1]).strip()
            return self._inserted(end, ["", entry.holding(value)] if is_alone else [entry.holding(value)])
        while number < len(lines) and re.match(r"\s+\S", lines[number]):
            number += 1
        return self._inserted(number, [entry.holding(value)])

    def _with_paragraph(self, after: int, text: str) -> list[str]:
        """Add a paragraph below the one that holds a line."""
        end = self._sample.paragraph_end(after)
        heading = next((each.number for each in self._sample.headings if after < each.number < end), None)
        return self._inserted(end, ["", text]) if heading is None else self._inserted(heading, ["", text, ""])

    def _below_title(self, text: str) -> list[str]:
        title = self._sample.title
        if title and not self._lines[title.number].startswith("#"):  # its underline or attributes must stay next to it
            return self._with_paragraph(title.number, text)
        number = title.number + 1 if title else self._sample.header_end
        is_spaced = not "".join(self._lines[number : number + 1]).strip()
        return self._inserted(number, [""] * bool(number) + [text] + [""] * (not is_spaced))

    def _inserted(self, number: int, added: list[str]) -> list[str]:
        return [*self._lines[:number], *added, *self._lines[number:]]
