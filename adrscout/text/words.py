"""Text to words, in Japanese and English alike."""

import re
import threading
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

from adrscout.system.textfile import encodable
from adrscout.text import stopwords

_LATIN = "A-Za-z0-9\xc0-\xd6\xd8-\xf6\xf8-\xff"
# The second branch takes other scripts in pieces well under Sudachi's limit of 49,149 bytes.
_PIECE = re.compile(
    rf"(__[a-z_]{{1,40}}__|[{_LATIN}]{{1,80}}(?:[-_.'][{_LATIN}]{{1,80}}){{0,8}}(?:\+\+|#(?!\w))?)|([^\0-\xff。]{{1,4000}})|[,.;:?!()\n。]"
)
_CAMEL_PART = re.compile(r"[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z]+|\d+")
_CONTENT = {"名詞", "動詞", "形容詞", "形状詞"}
_LOCK = threading.Lock()  # neither Sudachi's tokenizer nor the stemmer may be shared between threads


class Word(NamedTuple):
    surface: str
    lemma: str
    """The lower-case or normalised form."""
    term: str = ""
    """What it is indexed under; empty for punctuation and words of grammar."""
    bridges: tuple[str, ...] = ()
    """Other terms for the same meaning: Sudachi's synonym groups, and an English word's katakana form."""
    is_extra: bool = False
    """A second reading, such as the parts of `camelCase` or of a Japanese compound. Phrases pass over it."""


def tokenize(text: str) -> list[Word]:
    words: list[Word] = []
    text = unicodedata.normalize("NFKC", encodable(text)).replace("’", "'")
    with _LOCK:
        for piece in _PIECE.finditer(text):
            if piece[1]:
                words += _latin(piece[1])
            elif piece[2]:
                words += _japanese(piece[2])
            else:
                words.append(Word(piece[0], piece[0]))
    return words


def content_words(text: str) -> list[Word]:
    return [word for word in tokenize(text) if word.term]


def phrase_of(words: list[Word]) -> str:
    """Spell out a run of words so that one phrase is found in another by substring."""
    return f" {' '.join(word.term for word in words if word.term and not word.is_extra)} "


@cache
def _sudachi() -> Any:
    from sudachipy import Dictionary, SplitMode

    return Dictionary().tokenizer(SplitMode.C)


@cache
def _stemmer() -> Any:
    from Stemmer import Stemmer

    return Stemmer("english", 0)


_morphemes: dict[tuple[str, int, int], tuple[Word, ...]] = {}


@lru_cache(maxsize=20_000)  # a sentence comes again as an option's name or discussion
def _japanese(text: str) -> list[Word]:
    if len(_morphemes) > 200_000:
        _morphemes.clear()
    words: list[Word] = []
    for morpheme in _sudachi().tokenize(text):
        key = (morpheme.raw_surface(), morpheme.word_id(), morpheme.part_of_speech_id())
        if key not in _morphemes:
            parts = (_japanese_word(part)._replace(is_extra=True) for part in morpheme.split("A"))
            _morphemes[key] = (_japanese_word(morpheme), *(part for part in parts if part.term))
        words += _morphemes[key]
    return words


def _japanese_word(morpheme: Any) -> Word:
    surface, lemma = morpheme.surface(), morpheme.normalized_form().lower()
    kind, subkind = morpheme.part_of_speech()[:2]
    is_content = (kind in _CONTENT and subkind != "数詞") or (kind == "接頭辞" and lemma not in "御第各")
    if not is_content or lemma in stopwords.JAPANESE or not lemma[:1].isalnum():
        return Word(surface, lemma)
    term = _stemmer().stemWord(lemma) if lemma.isascii() else lemma
    return Word(surface, lemma, term.replace(" ", ""), _groups(morpheme))


def _groups(morpheme: Any) -> tuple[str, ...]:
    return tuple(f"#{group}" for group in morpheme.synonym_group_ids())


@lru_cache(maxsize=200_000)
def _latin(token: str) -> tuple[Word, ...]:
    if token.lower() in stopwords.ENGLISH:
        return (Word(token, token.lower()),)
    token = token.removesuffix("'s")
    if re.fullmatch(r"[\d.]+", token):
        return (Word(token, token, token),)
    words = [Word(token, token, token, is_extra=True)] if token.startswith("__") else []
    chunks = re.split(r"[-_.']+", token.strip("_"))
    for chunk in chunks:
        words.append(_english(chunk))
        parts = _CAMEL_PART.findall(chunk) if chunk.isascii() and chunk.isalnum() else []
        if len(parts) > 1:
            words += [_english(part)._replace(is_extra=True) for part in parts if len(part) > 2 or part.isupper()]
    if len(chunks) > 1:
        words.append(_english("".join(chunks))._replace(surface=token, is_extra=True))
    return tuple(word for word in words if word.term)


@lru_cache(maxsize=200_000)
def _english(surface: str) -> Word:
    lemma = surface.lower()
    if lemma in stopwords.ENGLISH or (len(lemma) == 1 and lemma.isalpha() and lemma not in "cr"):
        return Word(surface, lemma)
    stem = _stemmer().stemWord(lemma)
    for form in dict.fromkeys([lemma, lemma.removesuffix("s"), stem, stem + "e"]) if lemma.isalpha() else ():
        if bridges := _bridges(form):
            return Word(surface, lemma, stem, bridges)
    return Word(surface, lemma, stem)


def _bridges(english: str) -> tuple[str, ...]:
    morphemes = _sudachi().tokenize(english)
    if len(morphemes) != 1 or len(english) < 3:
        return ()
    normal = morphemes[0].normalized_form()
    return _groups(morphemes[0]) + (() if normal.isascii() else (normal,))
