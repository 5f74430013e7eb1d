"""Turning a record into the document and the term counts that are stored for it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain

from adrscout.index.document import LANGUAGE, NAMED, SPELLING, Claim, ClaimKind, Document
from adrscout.index.terms import Line, TermReader
from adrscout.model import TURNED_DOWN, Option, Outcome, Rejection, Status
from adrscout.reading.reader import Reading
from adrscout.text.glossary import Glossary
from adrscout.text.language import ALWAYS_READ
from adrscout.text.stance import Stance, names_nothing, stances
from adrscout.text.words import SYNONYM_GROUP, read_ahead

_TITLE_WEIGHT = 4
_NAME_WEIGHT = 2
_MOST_BODY_CHARS = 1500
_OUTCOMES: dict[Status, Outcome] = {
    "rejected": "rejected",
    "withdrawn": "rejected",
    "deferred": "deferred",
    "proposed": "undecided",
}


class Analyser:
    """Keep one for many records, since it remembers the words that it has read."""

    def __init__(self, glossary: Glossary) -> None:
        self._reader_for = cache(partial(TermReader, glossary))

    @staticmethod
    def prepare(readings: Iterable[Reading]) -> None:
        """Make the analysis of these records quicker."""
        japanese = (reading for reading in readings if reading.record.language == "ja")
        read_ahead("\n".join(passage.text for reading in japanese for passage in reading.passages))

    def analyse(self, reading: Reading) -> tuple[Document, Counter[str], str]:
        """Give the document, its term counts and its whole text as a phrase."""
        language = reading.record.language
        analysis = _Analysis(reading, self._reader_for("en" if language in ALWAYS_READ else language))
        document = analysis.document()
        counts, phrase = analysis.whole_text()
        named = {term for claim in document.claims for term in claim.name.split()}
        counts.update(NAMED + term for term in named if not term.startswith((SYNONYM_GROUP, SPELLING)))
        if language not in ALWAYS_READ:
            counts[LANGUAGE + language] = 1
        return document, counts, phrase


class _Analysis:
    def __init__(self, reading: Reading, reader: TermReader) -> None:
        self._reading = reading
        self._record = reading.record
        self._reader = reader
        self._line = cache(reader.read)  # a sentence comes again as an option's name or discussion
        self._words = cache(reader.words)
        self._titles = [self._record.title, reading.slug, *self._record.aliases]
        self._is_turned_down = self._record.status in TURNED_DOWN

    def document(self) -> Document:
        claims = [self._subject(), *self._rejections(), *self._open_options()]
        context = "\n".join([*self._record.tags, self._reading.context])
        return Document(claims, self._chosen(), self._joined(context))

    def whole_text(self) -> tuple[Counter[str], str]:
        record = self._record
        names = [option.name for option in record.options]
        names += [each.name for each in record.rejections if each.kind != "whole"]
        passages = [passage.text for passage in self._reading.passages]
        texts = [*self._titles * _TITLE_WEIGHT, *record.tags, *passages, *list(dict.fromkeys(names)) * _NAME_WEIGHT]
        counts = Counter(_terms_of(map(self._line, texts)))
        phrase = " ".join(chain.from_iterable(self._line(text).phrase for text in dict.fromkeys(texts)))
        return counts, f" {phrase} "

    def _subject(self) -> Claim:
        """Where a record is turned down whole, the claim stands for its first rejection."""
        record = self._record
        subject = Option("\n".join(self._titles), _OUTCOMES.get(record.status, "chosen"), record.decision_line)
        return self._claim("subject", 0, subject, self._reading.affirmed, read_negation=not self._is_turned_down)

    def _rejections(self) -> Iterator[Claim]:
        for position, rejection in enumerate(self._record.rejections):
            if self._is_turned_down and position == 0:
                continue  # the subject stands for it
            if rejection.kind == "option":
                yield self._claim("option", position, rejection, self._discussion(rejection))
            else:
                kind: ClaimKind = "ruling" if self._reading.says_no and position == 0 else "refusal"
                yield self._claim(kind, position, rejection, self._block_around(rejection), read_negation=False)

    def _open_options(self) -> Iterator[Claim]:
        for position, option in enumerate(self._record.options):
            if option.outcome in ("deferred", "undecided"):
                yield self._claim("option", position, option, self._discussion(option))

    def _discussion(self, option: Option | Rejection) -> str:
        return self._reading.discussions.get(option.line, "")

    def _block_around(self, refusal: Rejection) -> str:
        passages = self._reading.passages
        position = bisect_right(passages, refusal.line, key=lambda passage: passage.line)
        return passages[position - 1].text if position else ""

    def _chosen(self) -> str:
        """Neither "instead of X, we…" nor "we replace X with Y" chooses X."""
        record = self._record
        winners = [option.name for option in record.options if option.outcome == "chosen"]
        text = "\n".join([*winners, record.decision or "", "" if self._is_turned_down else record.title])
        refused = set(self._unwanted(text, read_negation=True))
        if self._is_turned_down or self._reading.says_no:
            refused.update(self._joined(record.rejections[0].name).split())
        return " ".join(term for term in self._joined(text).split() if term not in refused)

    def _claim(
        self, kind: ClaimKind, position: int, matter: Option | Rejection, body: str, read_negation: bool = True
    ) -> Claim:
        return Claim(
            kind,
            position,
            matter.line,
            matter.outcome,
            name=self._joined(matter.name),
            unwanted=" ".join(self._unwanted(matter.name, read_negation)),
            words=self._name_words(matter.name.partition("\n")[0]),
            body=self._joined(body),
        )

    def _name_words(self, name: str) -> list[str]:
        words = [word for word in self._words(name) if word.term and not word.is_extra]
        meanings = {word.term: terms for word, terms in zip(words, self._reader.meanings(words), strict=True)}
        return [" ".join(terms) for term, terms in meanings.items() if not names_nothing(term)]

    def _unwanted(self, text: str, read_negation: bool) -> Iterator[str]:
        for line in text.split("\n"):
            words = self._words(line)
            stanced = zip(words, stances(words, read_negation), strict=True)
            unwanted = [word for word, stance in stanced if word.term and stance is Stance.UNWANTED]
            yield from chain.from_iterable(self._reader.meanings(unwanted))

    def _joined(self, text: str) -> str:
        """Give each term of a text's opening lines once."""
        end = text.find("\n", _MOST_BODY_CHARS)
        opening = text[:end] if end > 0 else text
        return " ".join(dict.fromkeys(_terms_of(map(self._line, opening.split("\n")))))


def _terms_of(lines: Iterable[Line]) -> Iterator[str]:
    return chain.from_iterable(line.terms for line in lines)
