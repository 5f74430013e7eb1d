"""Text to the terms that it is indexed under, quickly.

Most of a log's text repeats. So it is cut at white space, and each distinct chunk is tokenised only once.
"""

from typing import NamedTuple

from adrscout.index.document import SPELLING
from adrscout.text.glossary import Glossary
from adrscout.text.other_words import tokenize_in
from adrscout.text.words import Word

_MOST_CHUNKS = 60_000
_SHORTEST_LOST_ENDING = 3


class Chunk(NamedTuple):
    words: list[Word]
    terms: list[str]
    """Of every word, with its bridges."""
    phrase: list[str]
    """The terms of the words in order, without second readings."""
    spellings: list[str]


class Line(NamedTuple):
    chunks: list[Chunk]
    terms: list[str]
    phrase: list[str]

    def words(self) -> list[Word]:
        return [word for chunk in self.chunks for word in chunk.words]

    def spellings(self) -> list[str]:
        return [spelling for chunk in self.chunks for spelling in chunk.spellings]


class TermReader(dict[str, Chunk]):
    """Remembers each chunk that it has read. It is a dict so that a known chunk costs no Python call."""

    def __init__(self, glossary: Glossary, language: str) -> None:
        self._language = language
        self._glossary = glossary

    def read(self, text: str) -> Line:
        chunks = list(map(self.__getitem__, text.split()))
        terms: list[str] = []
        phrase: list[str] = []
        for chunk in chunks:
            terms += chunk.terms
            phrase += chunk.phrase
        for places, concept in self._glossary.phrases(phrase):
            terms += [concept] * len(places)
        return Line(chunks, terms, phrase)

    def meanings(self, words: list[Word]) -> list[tuple[str, ...]]:
        """Give each word's term, and then its bridges."""
        bridges = self._glossary.bridges(words) if words else []
        return [(word.term, *own) for word, own in zip(words, bridges, strict=True)]

    def __missing__(self, text: str) -> Chunk:
        if len(self) > _MOST_CHUNKS:
            self.clear()
        chunk = self[text] = Chunk(tokenize_in(self._language, text), [], [], [])
        for _, lemma, term, bridges, is_extra in chunk.words:
            if not term:
                continue
            chunk.terms.extend((term, *bridges, *self._glossary.concepts(term)))
            if not is_extra:
                chunk.phrase.append(term)
            if len(lemma) - len(term) >= _SHORTEST_LOST_ENDING and lemma.isascii():
                chunk.spellings.append(SPELLING + lemma)
        return chunk
