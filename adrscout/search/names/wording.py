"""The names in a record's words. They are in Latin letters, whatever language stands around them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from adrscout.search.names.japanese import is_unwanted_in_japanese, without_japanese_filler
from adrscout.search.names.spellings import words_of
from adrscout.search.names.word_lists import (
    ADOPTING_LAST,
    ADOPTING_NEXT,
    EVERYDAY,
    FILLER,
    UMBRELLAS,
    WEIGHING,
)
from adrscout.text import stopwords
from adrscout.text.stance import Stance, stances
from adrscout.text.words import tokenize

_TOKEN = re.compile(r"[A-Za-z\d]++(?:[-_./:]++[A-Za-z\d]++)*+[+#]*+")
_NOT_IN_KEY = bytes(range(128)).translate(None, b"abcdefghijklmnopqrstuvwxyz0123456789+#")
_LONGEST_RUN = 4
_WORDS_OF_NAME = 2
_ITEM_BREAK = re.compile(
    r"[/,、;:()\[\]+&|・。—–]|\s-\s|\b(?:or|and|plus|vs|like|such as)\b|または|もしくは|や(?=\s?[A-Za-z])"
)
_PARTS = (
    r"[^/:]++",  # each of a list
    r"(?<![^-/])[A-Z][^-/]*+",  # a capitalised part of a compound
    r"^[^-]++(?=-(?:based|backed)$)",
    r"(?<=\.)(?:[A-Z][a-z]++){2,}$",  # a class, after its package
)
_ASIDE = re.compile(r"\([^()]*+\)")
_REACH = 60
"""How far before a name, in characters, a word may still bear on it."""
_CLOSE = (24, 30)
"""Room for "migrate away from the" before a name, and for "から Vitest へ移行" after it."""
_STAND_IN = "zzname"
_NAME_NOTHING = stopwords.ENGLISH | FILLER


class Written(NamedTuple):
    """A name at one place in a text."""

    text: str
    start: int
    end: int

    @property
    def surface(self) -> str:
        return self.text[self.start : self.end]

    def neighbours(self) -> frozenset[str]:
        """Give the words that qualify it: those in its own item of a list, apart from filler.

        In "Use Jest (or Mocha with Chai)", Jest has none and Mocha has Chai.
        """
        return _neighbours(self)

    def is_in_bare_list(self) -> bool:
        """Tell whether the whole text is only names, as "JSON, YAML or TOML" is."""
        return all(len(_telling_words(item)) <= _WORDS_OF_NAME for item in _ITEM_BREAK.split(self.text))

    def is_unwanted(self, read_negation: bool = True) -> bool:
        """Tell whether the text wants rid of it, as in "instead of X"."""
        marked = f"{self.text[: self.start]} {_STAND_IN} {self.text[self.end :]}"
        marked = _ASIDE.sub(lambda aside: f" {_STAND_IN} " if _STAND_IN in aside[0] else " ", marked)
        if not marked.isascii() and is_unwanted_in_japanese(marked.partition(_STAND_IN)[2], read_negation):
            return True
        words = tokenize(re.sub(r"[^\0-\x7f’]++", " ; ", marked))
        pairs = zip(words, stances(words, read_negation), strict=True)
        return any(word.lemma == _STAND_IN and stance is Stance.UNWANTED for word, stance in pairs)

    def is_modifier(self) -> bool:
        """Tell whether it only says which other thing is meant, as in "the Redis proxy"."""
        following = re.match(r"[`*_]*+ ?(?:([a-z]++)|の(?!代わり|採用|導入|使用|利用))", self.text[self.end :])
        return following is not None and following[1] not in _NAME_NOTHING

    def is_circumstance(self) -> bool:
        """Tell whether it only says where or what for, as in "Use a pool for Postgres"."""
        return self.text[: self.start].lower().endswith((" for ", " from ", " in ", " of "))

    def is_adopted(self) -> bool:
        """Tell whether a verb such as "use" governs it."""
        before, after = self._around(_REACH // 2, _REACH // 2)
        return bool(re.search(ADOPTING_NEXT, before, re.I) or re.search(ADOPTING_LAST, after))

    def close_up(self) -> "Written":
        """Keep only the few words on either side."""
        before, after = self._around(*_CLOSE)
        return Written(before + self.surface + after, len(before), len(before) + len(self.surface))

    def _around(self, before: int, after: int) -> tuple[str, str]:
        return self.text[max(0, self.start - before) : self.start], self.text[self.end : self.end + after]

    def is_weighed(self) -> bool:
        """Tell whether it stands beside words such as "we also considered"."""
        return bool(re.search(WEIGHING, " ".join(self._around(_REACH, _REACH // 2)), re.I))

    def looks_like_name(self) -> bool:
        """Tell `Cypress`, `node-watch` or a word set as code from an ordinary word."""
        surface, before = self.surface, self.text[: self.start].rstrip(" *_")
        if before.endswith(("`", "[", "@")) or re.search(r"[a-z][A-Z\d]|[A-Z]{2}[a-z]|[A-Z]\d|\w[-_./]\w", surface):
            return True
        is_in_sentence = before[-1:].isalnum() or before.endswith((",", "(", "/"))
        return surface[0].isupper() and (not self.text.isascii() or (is_in_sentence and not _is_title_case(self.text)))


@lru_cache(maxsize=20_000)
def _neighbours(written: Written) -> frozenset[str]:
    before = _ITEM_BREAK.split(written.text[: written.start])[-1]
    after = _ITEM_BREAK.split(written.text[written.end :])[0]
    return _telling_words(f"{before} {after}")


@lru_cache(maxsize=20_000)
def _telling_words(text: str) -> frozenset[str]:
    text = without_japanese_filler(text)
    latin = {word for word in words_of(text) if len(word) > 1 and not re.fullmatch(r"v?\d+x?", word)}
    in_other_scripts = set(re.findall(r"[^\W\0-\xffぁ-ん]+", text))  # hiragana is mostly grammar
    return frozenset((latin - _NAME_NOTHING - UMBRELLAS) | in_other_scripts)


@lru_cache(maxsize=20_000)
def is_coined(text: str) -> bool:
    """Tell whether a text holds a word in Latin letters that the dictionary lacks."""
    latin = " ".join(word for word in _TOKEN.findall(text) if not word.isupper() and not word.isdigit())
    return any(word.term and not word.bridges and word.lemma not in EVERYDAY for word in tokenize(latin))


def _is_title_case(text: str) -> bool:
    return not any(word.islower() and word not in stopwords.ENGLISH for word in text.split() if word.isalpha())


def find_name(key: str, text: str) -> Written | None:
    return names_in(text).get(key) if key in letters_of(text) else None


@lru_cache(maxsize=20_000)
def letters_of(text: str) -> str:
    """Give a text's bare letters and digits, in which a key is quickly ruled out."""
    return _as_key(unicodedata.normalize("NFKC", text))


def _as_key(text: str) -> str:
    return text.lower().encode("ascii", "ignore").translate(None, _NOT_IN_KEY).decode()


@lru_cache(maxsize=20_000)
def names_in(text: str) -> dict[str, Written]:
    """Give all that may be a name, by its letters and digits in lower case. The first of each stands."""
    text = unicodedata.normalize("NFKC", text)
    names: dict[str, Written] = {}
    for start, end in _spans(text):
        key = _as_key(text[start:end])
        for each in (key, key.removesuffix("js"), key.removesuffix("4j")):  # Next.js is the package `next`
            names.setdefault(each, Written(text, start, end))
    return names


def _spans(text: str) -> Iterator[tuple[int, int]]:
    tokens = list(_TOKEN.finditer(text))
    for place, token in enumerate(tokens):
        yield token.span()
        yield from _parts(token)
        end = token.end()
        for following in tokens[place + 1 : place + _LONGEST_RUN]:
            if text[end : following.start()] != " ":
                break
            end = following.end()
            yield token.start(), end


def _parts(token: re.Match[str]) -> Iterator[tuple[int, int]]:
    """`Netlify/Vercel` and `Redis-backed` hold names, but `js-yaml` is one name, and not that of `yaml`."""
    if token[0].isalnum():
        return
    for pattern in _PARTS:
        for part in re.finditer(pattern, token[0]):
            yield token.start() + part.start(), token.start() + part.end()
