"""Text to words, in Japanese and English alike."""

import re
import threading
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

from adrscout.system.textfile import encodable
from adrscout.text import stopwords
from adrscout.text.lexicon import look_up

SYNONYM_GROUP = "#"
"""Marks a bridge that is one of Sudachi's synonym groups."""

_LATIN = "A-Za-z0-9\xc0-\xd6\xd8-\xf6\xf8-\u024f"
_LATIN_TOKEN = rf"__[a-z_]{{1,40}}__|[{_LATIN}]{{1,80}}(?:[-_.'][{_LATIN}]{{1,80}}){{0,8}}(?:\+\+|#(?!\w))?"
_OTHER_SCRIPT = r"[^\0-\u024f。]{1,4000}"  # in pieces well under Sudachi's limit of 49,149 bytes
_PIECE = re.compile(rf"({_LATIN_TOKEN})|({_OTHER_SCRIPT})|([,.;:?!()\n。]|[-=]>)")
_CAMEL_PART = re.compile(r"[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z]+|\d+")
_CONTENT = {"名詞", "動詞", "形容詞", "形状詞"}
_PARTICLES = "はがにでともの"
_MOST_CHARS_AHEAD = 200_000
"""The pieces of a longer text might be forgotten again before they are used."""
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
    with _LOCK:
        for latin, other, punctuation in _PIECE.findall(_normalised(text)):
            if latin:
                words += _latin(latin)
            elif other:
                words += _other_script(other)
            else:
                words.append(Word(punctuation, "→" if punctuation.endswith(">") else punctuation))
    return words


def read_ahead(text: str) -> None:
    """Remember the Japanese of a text that will be tokenised bit by bit. Sudachi is much faster in one long run."""
    with _LOCK:
        for piece in re.findall(_OTHER_SCRIPT, _normalised(text[:_MOST_CHARS_AHEAD])):
            _other_script(piece)


def _normalised(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFKC", encodable(text)).replace("’", "'")


def is_japanese(text: str) -> bool:
    """Tell whether a text has any kana or Han character. Only such text opens Sudachi's dictionary."""
    # A pattern with such wide ranges would take a millisecond to compile.
    return not text.isascii() and any("\u3041" <= each <= "\u30fa" or "\u3400" <= each <= "\u9fff" for each in text)


def content_words(text: str) -> list[Word]:
    return [word for word in tokenize(text) if word.term]


def english_term(word: str) -> str:
    """Give what one plain word is indexed under; nothing for a word of grammar."""
    with _LOCK:
        return _stem(word.lower())


def phrase_of(words: list[Word]) -> str:
    """Spell out a run of words so that one phrase is found in another by substring."""
    return f" {' '.join(word.term for word in words if word.term and not word.is_extra)} "


@cache
def _sudachi() -> Any:
    from sudachipy import Dictionary, SplitMode

    # The text is normalised already, and while Sudachi rewrites none of it, a word's id settles its spelling.
    return Dictionary(config='{"inputTextPlugin": []}').tokenizer(SplitMode.C)


@cache
def _stemmer() -> Any:
    from Stemmer import Stemmer

    return Stemmer("english", 0)


@lru_cache(maxsize=20_000)  # Japanese has no spaces, so a sentence comes again inside other chunks
def _other_script(text: str) -> list[Word]:
    return _japanese(text) if is_japanese(text) else _spaced(text)


def _japanese(text: str) -> list[Word]:
    words: list[Word] = []
    # Cut off from the Latin word before it, the はやめたい of "Redis はやめたい" would read as 早めたい.
    stand_in = "X" if text[0] in _PARTICLES else ""
    for morpheme in _sudachi().tokenize(stand_in + text):
        words += _by_word_id.get(morpheme.word_id()) or _first_met(morpheme)
    return words[1:] if stand_in and words[0].surface == stand_in else words


_by_word_id: dict[int, tuple[Word, ...]] = {}


def _first_met(morpheme: Any) -> tuple[Word, ...]:
    words = _with_parts(morpheme)
    if not morpheme.is_oov():  # words that the dictionary lacks share their ids
        _by_word_id[morpheme.word_id()] = words
    return words


def _with_parts(morpheme: Any) -> tuple[Word, ...]:
    parts = (_japanese_word(part)._replace(is_extra=True) for part in morpheme.split("A"))
    return (_japanese_word(morpheme), *(part for part in parts if part.term))


def _japanese_word(morpheme: Any) -> Word:
    surface, lemma = morpheme.surface(), morpheme.normalized_form().lower()
    kind, subkind = morpheme.part_of_speech()[:2]
    is_content = (kind in _CONTENT and subkind != "数詞") or (kind == "接頭辞" and lemma not in "御第各")
    if not is_content or lemma in stopwords.JAPANESE or not lemma[:1].isalnum():
        return Word(surface, lemma)
    term = _stemmer().stemWord(lemma) if lemma.isascii() else lemma
    return Word(surface, lemma, term.replace(" ", ""), synonym_groups(morpheme))


def synonym_groups(morpheme: Any) -> tuple[str, ...]:
    return tuple(f"{SYNONYM_GROUP}{group}" for group in morpheme.synonym_group_ids())


def _spaced(text: str) -> list[Word]:
    """Read a script that puts spaces between its words, or a run of symbols."""
    pieces = re.findall(r"(\w{1,80})|([、—→])", text)
    return [Word(word, word.lower(), word.lower()) if word else Word(mark, mark) for word, mark in pieces]


@lru_cache(maxsize=200_000)
def _latin(token: str) -> tuple[Word, ...]:
    if token.lower() in stopwords.ENGLISH:
        return (Word(token, token.lower()),)
    if token.isalpha() and token[1:].islower():  # most words are this plain
        return (_english(token),)
    token = token.removesuffix("'s")
    if token.replace(".", "").isdigit():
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
    stem = _stem(lemma)
    return Word(surface, lemma, stem, _bridges(lemma, stem) if stem and lemma.isalpha() else ())


def _stem(lemma: str) -> str:
    is_lone_letter = len(lemma) == 1 and lemma.isalpha() and lemma not in "cr"  # C and R are languages
    return "" if is_lone_letter or lemma in stopwords.ENGLISH else str(_stemmer().stemWord(lemma))


@lru_cache(maxsize=200_000)
def _bridges(lemma: str, stem: str) -> tuple[str, ...]:
    """The dictionary lists "brace" and "migrate", but not "braces" or "migrating"."""
    for form in dict.fromkeys([lemma, lemma.removesuffix("s"), stem, stem + "e"]):
        if bridges := look_up("english", form):
            return tuple(bridges)
    return ()
