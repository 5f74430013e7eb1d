"""Choosing the records and the template that a new record takes after."""

import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from adrscout.errors import UnreadableError
from adrscout.model import Record
from adrscout.system.textfile import read_text
from adrscout.text.language import ALWAYS_READ
from adrscout.text.prose import fold
from adrscout.text.vocabulary import Vocabulary, reading_in
from adrscout.upkeep.new.form.sample import Heading, Sample
from adrscout.upkeep.writing.labels import script_language

_LATEST = 5
_MOST_SEARCHED = 20


class Form:
    """`records` are the log's, the oldest first. `templates` are the paths of its templates, the likeliest first."""

    def __init__(
        self, records: Sequence[Record], templates: Sequence[str], vocabulary: Vocabulary, language: str
    ) -> None:
        self._text_language = language
        self.records = records
        self.vocabulary = vocabulary
        self._samples: dict[Record, Sample] = {}
        self.latest = list(self.samples(records[-_LATEST:]))
        self.model = self._template(templates) or max(self.latest, key=self._typicality, default=None)
        """What the layout is copied from: the template, or else the most typical of the latest records."""

    def samples(self, records: Sequence[Record]) -> Iterator[Sample]:
        """Read the last few of some records, the newest first, as far as they are asked for."""
        for record in reversed(records[-_MOST_SEARCHED:]):
            with contextlib.suppress(UnreadableError):
                if record not in self._samples:
                    self._samples[record] = sample_of(read_text(record.path), record, self.vocabulary)
                yield self._samples[record]

    def _template(self, paths: Sequence[str]) -> Sample | None:
        """Of several templates, take the one that the latest records follow best."""
        templates = []
        for path in paths:
            with contextlib.suppress(UnreadableError):
                templates.append(Sample(read_text(path), path, self.vocabulary))
        laid_out = (each for each in templates if each.headings or each.body_start < len(each.lines))
        return max(laid_out, key=self._typicality, default=None)

    @cached_property
    def _heading_counts(self) -> Counter[str]:
        return Counter(name for sample in self.latest for name in {fold(each.text) for each in sample.headings})

    @cached_property
    def _usual_headings(self) -> set[str]:
        return {name for name, count in self._heading_counts.items() if self.is_majority(count)}

    @cached_property
    def is_model_followed(self) -> bool:
        """Only records that follow a template, and enough of them, can show which of its parts are optional."""
        if self.model is None or self.model.record:
            return True
        return len(self.latest) == _LATEST and 2 * self._typicality(self.model) >= len(self._usual_headings)

    def is_usual(self, heading: Heading) -> bool:
        if fold(heading.text) in self._usual_headings or not self.is_model_followed:
            return True
        is_templates = self.model is not None and self.model.record is None
        return is_templates and heading.role == "context"

    def is_majority(self, count: int) -> bool:
        """Of no records at all, any count is: the template alone then decides."""
        return 2 * count > len(self.latest) or not self.latest

    def _typicality(self, sample: Sample) -> int:
        return len(self._usual_headings.intersection(fold(each.text) for each in sample.headings))

    @cached_property
    def language(self) -> str | None:
        """The language of the log's labels, which need not be that of its text."""
        if self.model is None:
            return None
        labels = [each.text for each in self.model.headings if each.role]
        labels += [entry.label for line in self.model.head if not line.in_header for entry in line.entries]
        roles = [self.vocabulary.role(text) for text in labels]
        with reading_in("en"):
            is_foreign = roles != [self.vocabulary.role(text) for text in labels]
        if is_foreign:
            return self._text_language
        is_bilingual = any(" / " in text and not text.isascii() for text in labels)
        return script_language(" ".join(labels)) if labels and not is_bilingual else None

    def language_like(self, text: str) -> str:
        """Give the language for a label that goes beside a text. A log may mix English and Japanese."""
        return self.language if self.language and self.language not in ALWAYS_READ else script_language(text)


def sample_of(file_text: str, record: Record, vocabulary: Vocabulary) -> Sample:
    own_lines = file_text.split("\n")[record.line - 1 : record.end_line]
    return Sample("\n".join(own_lines), record.path, vocabulary, record)
