"""The vocabulary files in languages/, and telling which language a text is in.

English and Japanese are mixed so freely that both always apply. Any other language applies only to its own records.
"""

import os
import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from adrscout.text import stopwords

ALWAYS_READ = ("en", "ja")
PAIRS = "pairs"
"""Stands for the stemmer of a language that is written without spaces."""
_FOLDER = os.path.join(os.path.dirname(__file__), "languages")
_SAMPLE_CHARS = 2500
_MARK_WEIGHT = 6
"""A mark, such as a heading in the language, counts for this many of its stop words."""
_KANA_PER_WORD = 2
_KANA = "ぁ-ヺ"
_PLAINLY_JAPANESE = f"(?:[^{_KANA}]*[{_KANA}]){{200}}"
"""With so many kana in the sample, no other language needs weighing."""
_LEAST_EVIDENCE = 3
"""An English record may well hold a stray "de" or "die"."""


class Language(NamedTuple):
    """The `[language]` table of a vocabulary file. de.toml explains each key."""

    stemmer: str
    stop_words: frozenset[str]
    marks: list[str]
    grammar: Mapping[str, str]
    """For each word that shows what a request wants, the English word that does the same job."""
    closing_verbs: frozenset[str]


@cache
def vocabulary_file(code: str) -> dict[str, dict[str, Any]]:
    import tomllib

    with open(os.path.join(_FOLDER, f"{code}.toml"), "rb") as file:
        return tomllib.load(file)


@cache
def other_languages() -> list[str]:
    """Give the codes of the languages besides English and Japanese."""
    codes = (name.removesuffix(".toml") for name in os.listdir(_FOLDER) if name.endswith(".toml"))
    return sorted(code for code in codes if code not in ALWAYS_READ)


@cache
def language(code: str) -> Language:
    table = vocabulary_file(code)["language"]
    grammar = {word: english for english, words in table.get("grammar", {}).items() for word in words.split()}
    closing_verbs = frozenset(table.get("closing_verbs", "").split())
    return Language(table["stemmer"], frozenset(table["stop_words"].split()), table["marks"], grammar, closing_verbs)


def language_of(record: str) -> str:
    """Tell a record's language, as a code such as `de`."""
    if not record.isascii() and re.match(_PLAINLY_JAPANESE, record[:_SAMPLE_CHARS]):
        return "ja"
    scores = _evidence(record, other_languages())
    likely = [code for code in scores if code in ALWAYS_READ or scores[code] >= _LEAST_EVIDENCE]
    return max(likely, key=scores.__getitem__)


def language_of_request(request: str, records: Mapping[str, int]) -> str:
    """Tell a request's language, given how many records the log has in each. A few keywords go with the most."""
    scores = _evidence(request, [code for code in records if code not in ALWAYS_READ])
    if scores["ja"]:  # Han characters alone are never English, nor any other language of spaced words
        scores = {code: score for code, score in scores.items() if score >= 1 or _is_unspaced(code)}
    return max(scores, key=lambda code: (int(scores[code]), records.get(code, 0)))


def _is_unspaced(code: str) -> bool:
    return code == "ja" or (code != "en" and language(code).stemmer == PAIRS)


def _evidence(text: str, others: Iterable[str]) -> dict[str, float]:
    sample = text[:_SAMPLE_CHARS].lower()
    words = re.findall(r"(?<![\w./-])[^\W\d_]+(?![\w/-])", sample)
    foreign = [word for word in words if word not in stopwords.ENGLISH and len(word) > 1]
    scores = {"en": sum(word in stopwords.ENGLISH for word in words if len(word) > 2), "ja": _japanese(sample)}
    for code in others:
        stop_words = sum(map(language(code).stop_words.__contains__, foreign))
        scores[code] = stop_words + _MARK_WEIGHT * len(set(_marks(code).findall(sample)))
    return scores


def _japanese(sample: str) -> float:
    """Kana are sure signs. Han characters alone count for less than any mark of Chinese."""
    if sample.isascii():
        return 0
    kana = len(re.findall(f"[{_KANA}]", sample))
    has_han = any("一" <= character <= "鿿" for character in sample)
    return kana / _KANA_PER_WORD + has_han / 2


@cache
def _marks(code: str) -> re.Pattern[str]:
    """A status of the language is a mark too, where it opens a line or follows a label.

    That holds only in Latin letters, since Chinese shares some of its statuses with Japanese.
    """
    statuses = "|".join(pattern for patterns in vocabulary_file(code)["status"].values() for pattern in patterns)
    stated_status = rf"[\n:：|][ *]{{0,4}}(?=[a-zà-ÿ])(?:{statuses})(?!\w)"
    return re.compile("|".join([*language(code).marks, stated_status]))
