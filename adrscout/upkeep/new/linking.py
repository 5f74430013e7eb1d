"""Writing one end of a link between two records, in the log's own style. Every other byte stays."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from adrscout.model import Record
from adrscout.upkeep.new.form.entries import Entry
from adrscout.upkeep.new.form.form import Form
from adrscout.upkeep.new.form.sample import HeadLine, Sample
from adrscout.upkeep.new.form.statuses import find_word, status_word, with_word
from adrscout.upkeep.writing.labels import Language, label, language_of
from adrscout.upkeep.writing.syntax import name_of, reference

EndKind = Literal["supersedes", "superseded_by", "amends", "amended_by"]

_NO_VALUE = re.compile(r"(?i)|n/?a|none|null|~|-|\[\]|\"\"|なし")


def with_status_superseded(lines: list[str], record: Record, form: Form) -> list[str]:
    """Change the status word wherever the record's text has it. A rejection stays one, whatever follows it."""
    lines = list(lines)
    for claim in record.status_claims:
        if claim.source in ("front matter", "body") and claim.status in ("accepted", "proposed"):
            number = claim.line - record.line
            # The label is passed over, since 決定状況 itself opens with a status word.
            opening = re.match(r".{0,30}?\w\W{0,2}[:：=]", lines[number])
            for start in (opening.end() if opening else 0, 0):
                value = lines[number][start:]
                if span := find_word(value, claim.status, form.vocabulary):
                    word = status_word(form, "superseded", claim.source == "front matter", value[slice(*span)], "en")
                    lines[number] = lines[number][:start] + with_word(value, claim.status, word, form.vocabulary)
                    break
    return lines


class End:
    """The ways to make one record, whose own lines are given, point at others."""

    def __init__(self, lines: list[str], record: Record, form: Form) -> None:
        self._lines = lines
        self._form = form
        self._path = record.path
        self._sample = Sample("\n".join(lines), record.path, form.vocabulary, record)
        self._status = next((pair for pair in self._sample.entries("status") if not pair[0].in_header), None)
        self.language: Language = language_of(self._status[1].label if self._status else record.title)

    def attempts(self, kind: EndKind, targets: Sequence[Record]) -> Iterator[list[str]]:
        """Give the record's lines with the link in each way, the nearest to the log's habit first."""
        for line, entry in self._sample.entries(kind):
            if _NO_VALUE.fullmatch(entry.value) and not self._goes_on(line):
                yield self._with_value(line, entry, self._value(targets, line, self._precedent_value(kind, entry)))
        precedent = self._precedent(kind)
        if precedent and self._can_take(*precedent):
            yield self._with_entry(precedent[1], self._value(targets, precedent[0], precedent[1].value), precedent[0])
        references = ", ".join(reference(self._path, target) for target in targets)
        if kind == "superseded_by":
            yield from self._in_status(references)
        if not self._status and self._sample.is_fenced and self._sample.lines[0].startswith("---"):
            line, entry = HeadLine(0, "", [], in_header=True), Entry(f"{kind}: ", kind, "")
            if self._can_take(line, entry):
                yield self._with_entry(entry, self._value(targets, line, ""), line)
        yield from self.with_line(kind, references)

    def with_line(self, name: str, value: str) -> Iterator[list[str]]:
        """Add a labelled line beside the status, in its style; or else as a paragraph below the title."""
        words = label(name, self.language)
        if self._status:
            line, entry = self._status
            if not entry.opening:  # under a heading, as adr-tools writes it
                colon = "" if self.language == "en" else ":"
                yield self._with_paragraph(line.number, f"{words}{colon} {value}")
            elif entry.bullet or (not line.is_fixed and len(line.entries) == 1):
                yield self._with_entry(entry.relabelled(words), value, line)
            yield self._with_paragraph(line.number, f"{words}: {value}")
        yield self._below_title(f"{words}: {value}")

    def _precedent(self, kind: EndKind) -> tuple[HeadLine, Entry] | None:
        """Find the entry in which an earlier record says the same thing."""
        linking = [each for each in self._form.records if any(link.kind == kind for link in each.links)]
        entries = (pair for sample in self._form.samples(linking) for pair in sample.link_entries(kind))
        return next(entries, None)

    def _precedent_value(self, kind: EndKind, entry: Entry) -> str:
        precedent = self._precedent(kind)
        return precedent[1].value if precedent and precedent[1].key == entry.key else entry.value

    def _can_take(self, line: HeadLine, entry: Entry) -> bool:
        if line.in_header:
            return self._sample.header_end > 0 and self._sample.value(entry.key, in_header=True) is None
        if self._status is None or language_of(entry.label) != self.language:
            return False
        status_line, status = self._status
        return not status_line.is_fixed and status.opening[:1] == entry.opening[:1]

    def _goes_on(self, line: HeadLine) -> bool:
        following = self._sample.lines[line.number + 1 : line.number + 2]
        return bool(following and re.match(r"\s+\S" + "|- " * line.in_header, following[0]))

    def _value(self, targets: Sequence[Record], line: HeadLine, like: str) -> str:
        """A header names records by id or by bare number, and the text links to them."""
        if not line.in_header:
            return ", ".join(reference(self._path, target) for target in targets)
        names = [name_of(target) for target in targets]
        if re.fullmatch(r"[\d\[\], ]*\d\]?", like):
            names = [re.sub(r"^\D+0*", "", name) for name in names]
        if not self._sample.is_fenced:
            return ", ".join(names)
        if self._sample.lines[0].startswith("+++"):
            names = [f'"{name}"' for name in names]
        is_list = like.startswith("[") or len(names) > 1
        return f"[{', '.join(names)}]" if is_list else names[0]

    def _in_status(self, references: str) -> Iterator[list[str]]:
        """Complete a status that says only "Superseded"."""
        if self._status and re.fullmatch(r"(?i)\W*superseded\W*", self._status[1].value):
            line, entry = self._status
            yield self._with_value(line, entry, f"{entry.value.removesuffix('.')} by {references}")

    def _with_value(self, line: HeadLine, entry: Entry, value: str) -> list[str]:
        lines = list(self._lines)
        old = lines[line.number]
        if entry.value:
            start = old.find(entry.value, len(entry.opening.rstrip()) if len(line.entries) == 1 else 0)
            lines[line.number] = old[:start] + value + old[start + len(entry.value) :]
        else:
            lines[line.number] = entry.holding(value)
        return lines

    def _with_entry(self, entry: Entry, value: str, like: HeadLine) -> list[str]:
        if like.in_header:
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
