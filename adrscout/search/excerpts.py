"""The sentences of a record that are nearest to a text. They show a model what the reading of the record missed."""

import heapq
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.index.terms import TermReader
from adrscout.markup.dispatch import read_outline
from adrscout.markup.outline import nest, statements
from adrscout.model import Record
from adrscout.proposals.prose import read_request
from adrscout.search.query import build_query

_MOST_EXCERPTS = 3
_LONGEST_QUERY = 20_000
_USUAL_TERMS = 40
"""A sentence with this many terms must hold twice as much of the text as a very short one."""


class Excerpt(NamedTuple):
    line: int
    heading: str
    text: str


class ExcerptFinder:
    def __init__(self, text: str, catalog: Catalog) -> None:
        passages = read_request(text[:_LONGEST_QUERY])
        self._words = [word for each in passages for word in build_query(each, (), catalog).words]
        self._catalog = catalog

    def excerpts(self, record: Record) -> list[Excerpt]:
        """Give a few sentences, in the record's own order."""
        log = self._catalog.log
        number = next(each for each in log.in_files([record.path]) if log.as_written(each).line == record.line)
        reader = TermReader(self._catalog.glossary, record.language)
        scored = [
            (self._nearness(reader.read(sentence).terms), Excerpt(line, section.heading.text, sentence))
            for section in nest(read_outline(log.text(number), record.path).blocks).walk()
            for sentence, line in statements(section.blocks)
        ]
        return sorted(excerpt for nearness, excerpt in heapq.nlargest(_MOST_EXCERPTS, scored) if nearness)

    def _nearness(self, terms: list[str]) -> float:
        held = set(terms)
        worth = {
            word.term: word.weight * max(word.terms[term] for term in shared)
            for word in self._words
            if (shared := held.intersection(word.terms))
        }
        return sum(worth.values()) / (1 + len(terms) / _USUAL_TERMS) if len(worth) > 1 else 0.0
