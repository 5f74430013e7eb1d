"""Text to words in a language other than English and Japanese, by what its vocabulary file says."""

import re
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from adrscout.text.language import ALWAYS_READ, PAIRS, language
from adrscout.text.words import Word, english_term, tokenize

_CLAUSE_ENDS = frozenset(".,;:!?")
_LOCK = threading.Lock()  # a stemmer may not be shared between threads


def tokenize_in(code: str, text: str) -> list[Word]:
    """Give the words of a text in any language.

    A word in Latin letters keeps its English term, so that names match across languages, and gains its own stem.
    """
    if code in ALWAYS_READ:
        return tokenize(text)
    if language(code).stemmer != PAIRS:
        return [_stemmed(code, word) for word in _verbs_first(code, tokenize(text))]
    words: list[Word] = []
    for position, piece in enumerate(re.split("([\u3400-\u9fff]+)", unicodedata.normalize("NFKC", text))):
        is_han = position % 2
        words += _unspaced(code, piece) if is_han else tokenize(piece)
    return words


def _verbs_first(code: str, words: list[Word]) -> list[Word]:
    """Move a verb that closes its clause to the front, where the rules for English look for it."""
    closing_verbs = language(code).closing_verbs
    ordered: list[Word] = []
    clause_start = 0
    for word in words:
        is_closing = word.lemma in closing_verbs
        ordered.insert(clause_start if is_closing else len(ordered), word)
        if is_closing or word.lemma in _CLAUSE_ENDS:
            clause_start = len(ordered)
    return ordered


def _grammar_word(code: str, surface: str, lemma: str) -> Word | None:
    """Give a stop word no term. One that shows a stance stands for its English equal, stemmed as the cues are."""
    known = language(code)
    if english := known.grammar.get(lemma):
        return Word(surface, english_term(english) or english)
    return Word(surface, lemma) if lemma in known.stop_words else None


@lru_cache(maxsize=100_000)
def _stemmed(code: str, word: Word) -> Word:
    if grammar := _grammar_word(code, word.surface, word.lemma):
        return grammar
    if not word.term or not word.lemma.isalpha():
        return word
    with _LOCK:
        stem = _stemmer(code).stemWord(word.lemma)
    return word._replace(bridges=(*word.bridges, f"{code}:{stem}"))


@cache
def _stemmer(code: str) -> Any:
    from Stemmer import Stemmer

    return Stemmer(language(code).stemmer, 0)


def _unspaced(code: str, run: str) -> Iterator[Word]:
    """Cut a run of characters at its words of grammar, and give each pair of neighbours in between."""
    for piece in filter(None, _grammar_pattern(code).split(run)):
        if grammar := _grammar_word(code, piece, piece):
            yield grammar
        else:
            pairs = (piece[start : start + 2] for start in range(max(1, len(piece) - 1)))
            yield from (Word(pair, pair, pair) for pair in pairs)


@cache
def _grammar_pattern(code: str) -> re.Pattern[str]:
    known = language(code)
    longest_first = sorted({*known.stop_words, *known.grammar}, key=lambda word: (-len(word), word))
    return re.compile(f"({'|'.join(longest_first)})")
