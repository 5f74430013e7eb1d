"""The sentences of a record that bear most on a text. They show a model what a few short quotations leave out."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.index.terms import TermReader
from adrscout.markup.dispatch import read_outline
from adrscout.markup.outline import Section, nest, statements
from adrscout.model import Record
from adrscout.proposals.prose import read_request
from adrscout.search.query import build_query
from adrscout.text.prose import shorten
from adrscout.text.vocabulary import Vocabulary

_LONGEST_QUERY = 20_000
_USUAL_TERMS = 40
"""A sentence with this many terms must hold twice as much of the text as a very short one."""
_WORTH_OF_DECIDING = 0.5
"""Each sentence of the decision counts as if it held one fairly rare word, since a paraphrase holds none."""


class Excerpt(NamedTuple):
    place: tuple[int, int]
    """The line of its heading, and its position under that."""
    heading: str
    text: str


class ExcerptFinder:
    def __init__(self, text: str, catalog: Catalog) -> None:
        passages = read_request(text[:_LONGEST_QUERY])
        self._words = [word for each in passages for word in build_query(each, (), catalog).words]
        self._catalog = catalog
        self._vocabulary = Vocabulary()

    def excerpts(self, record: Record, room: int) -> list[Excerpt]:
        """Give the best sentences that fit in so many bytes, in the record's own order."""
        log = self._catalog.log
        number = log.number_at(record.path, record.line)
        document = nest(read_outline(log.text(number), record.path).blocks)
        scored = self._scored(document, None, TermReader(self._catalog.glossary, record.language))
        best = [excerpt for worth, excerpt in sorted(scored, key=lambda pair: -pair[0]) if worth]
        used = accumulate(len(excerpt.text.encode()) for excerpt in best)
        return sorted((each for each, total in zip(best, used, strict=True) if total <= room), key=lambda e: e.place)

    def _scored(self, section: Section, outer_role: str | None, reader: TermReader) -> Iterator[tuple[float, Excerpt]]:
        heading = section.heading
        role = self._vocabulary.role(heading.text) or outer_role
        for position, (sentence, _) in enumerate(statements(section.blocks)):
            worth = self._nearness(reader.read(sentence).terms) + _WORTH_OF_DECIDING * (role == "decision")
            yield worth, Excerpt((heading.line, position), heading.text, shorten(sentence))
        for child in section.children:
            yield from self._scored(child, role, reader)

    def _nearness(self, terms: list[str]) -> float:
        held = set(terms)
        worth = {
            word.term: word.weight * max(word.terms[term] for term in shared)
            for word in self._words
            if (shared := held.intersection(word.terms))
        }
        return sum(worth.values()) / (1 + len(terms) / _USUAL_TERMS) if len(worth) > 1 else 0.0
