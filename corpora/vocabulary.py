"""The words of generated records: a Zipf-like stock, a long tail of coined names, and words borrowed from a log."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path
from random import Random

from adrscout.text import stopwords

DATA = tomllib.loads(Path(__file__).with_name("generator.toml").read_text("utf-8"))
# Runs of one script, so that what is generated does not depend on the tokenizer that it is used to measure.
_WORD = re.compile(r"[A-Za-z][A-Za-z0-9]+|[ァ-ヴ][ァ-ヴー]+|[一-鿿]{2,6}")
_CONCEPTS: list[list[str]] = [pair.split(":") for pair in DATA["concepts"].split()]
_STEMS = [english.capitalize() for english, _ in _CONCEPTS]
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
_COINED_SHARE = 0.1
_STOCK_WEIGHT = 3000
"""The stock counts as this many words of a log, so it fills out a small log and hardly shows in a large one."""


def words_of(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if word.lower() not in stopwords.ENGLISH]


class Vocabulary:
    """Draws words for one language. Japanese records use English words too, as real ones do."""

    def __init__(self, language: str, texts: Iterable[str] = ()) -> None:
        english, japanese = zip(*_CONCEPTS, strict=True)
        stock = _zipf(DATA["tools"].split(), 0.08)
        stock |= _zipf(english, 0.92) if language == "en" else _zipf(japanese, 0.67) | _zipf(english, 0.25)
        # Once a record, or a word that one record repeats would turn up everywhere.
        counts = Counter(word for text in texts for word in dict.fromkeys(words_of(text)))
        weights = {
            word: counts[word] + _STOCK_WEIGHT * stock.get(word, 0)
            for word in [*stock, *counts]
            if language == "ja" or word.isascii()
        }
        self._words = list(weights)
        self._cumulative = list(accumulate(weights.values()))

    def draw(self, random: Random, count: int) -> list[str]:
        words = random.choices(self._words, cum_weights=self._cumulative, k=count)
        return [_coin(random) if random.random() < _COINED_SHARE else word for word in words]


def _zipf(words: Iterable[str], total: float) -> dict[str, float]:
    weights = {word: rank**-1.3 for rank, word in enumerate(words, 6)}
    scale = total / sum(weights.values())
    return {word: weight * scale for word, weight in weights.items()}


def _coin(random: Random) -> str:
    """Make up a name or an identifier. Ranks have no upper bound, so new words keep coming as a log grows."""
    rank = int(1000 * random.paretovariate(1))
    is_identifier, rank = rank % 2, rank // 2
    stems = _STEMS if is_identifier else _SYLLABLES
    name = ""
    while rank:
        rank, digit = divmod(rank, len(stems))
        name += stems[digit]
    return name[0].lower() + name[1:] if is_identifier else name + "x"
