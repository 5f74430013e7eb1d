"""Text to the terms that it is indexed under, quickly.

Most of a log's text repeats. So it is cut at spaces and punctuation, and each distinct chunk is tokenised only once.
"""

import sys
from functools import lru_cache
from typing import NamedTuple

from adrscout.index.document import SPELLING
from adrscout.text.glossary import Glossary
from adrscout.text.other_words import tokenize_in
from adrscout.text.words import Word

_MOST_CHUNKS = 100_000
_SHORTEST_LOST_ENDING = 3
_OUTSIDE_WORDS = b'!"$%&()*,/:;<=>?@[\\]^`{|}~'
_TO_SPACES = bytes.maketrans(_OUTSIDE_WORDS, b" " * len(_OUTSIDE_WORDS))

_Chunk = tuple[tuple[str, ...], tuple[str, ...]]


class Line(NamedTuple):
    terms: list[str]
    """Of every word, with its bridges and its spelling."""
    phrase: list[str]
    """The terms of the words in order, without second readings."""


class TermReader(dict[str, _Chunk]):
    """Remembers each chunk that it has read. It is a dict so that a known chunk costs no Python call."""

    def __init__(self, glossary: Glossary, language: str) -> None:
        self._language = language
        self._glossary = glossary
        self._terms_of = lru_cache(_MOST_CHUNKS)(self._find_terms)

    def read(self, text: str) -> Line:
        # Bytes translate many times faster than a string that is not all ASCII.
        spaced = text.encode(errors="replace").translate(_TO_SPACES).decode().replace("。", " ")
        terms: list[str] = []
        phrase: list[str] = []
        for chunk_terms, chunk_phrase in map(self.__getitem__, spaced.split()):
            terms += chunk_terms
            phrase += chunk_phrase
        for places, concept in self._glossary.phrases(phrase):
            terms += [concept] * len(places)
        return Line(terms, phrase)

    def words(self, text: str) -> list[Word]:
        return tokenize_in(self._language, text)

    def meanings(self, words: list[Word]) -> list[tuple[str, ...]]:
        """Give each word's term, and then its bridges."""
        bridges = self._glossary.bridges(words) if words else []
        return [(word.term, *own) for word, own in zip(words, bridges, strict=True)]

    def __missing__(self, text: str) -> _Chunk:
        if len(self) > _MOST_CHUNKS:
            self.clear()
        words = [word for word in tokenize_in(self._language, text) if word.term]
        terms: list[str] = []
        for word in words:
            terms += self._terms_of(word)
        chunk = self[text] = (tuple(terms), tuple([word.term for word in words if not word.is_extra]))
        return chunk

    def _find_terms(self, word: Word) -> tuple[str, ...]:
        has_lost_ending = len(word.lemma) - len(word.term) >= _SHORTEST_LOST_ENDING and word.lemma.isascii()
        spelling = [SPELLING + word.lemma] if has_lost_ending else []
        terms = (word.term, *word.bridges, *self._glossary.concepts(word.term), *spelling)
        return tuple(map(sys.intern, terms))  # equal terms are then counted without being compared
