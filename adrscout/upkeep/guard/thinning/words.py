"""A text as clauses of words, with everything that layout and numbering can change taken out."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from adrscout.text.negation import ENGLISH_NEGATORS, JAPANESE_ENDING, JAPANESE_PREFIX, spell_out
from adrscout.text.words import tokenize

NEGATION = "not"

_Kind = Literal["word", "exact", "pause"]

_REFERENCE_NUMBER = re.compile(
    r"(?:(?<=adr)|(?<=section)|(?<=step)|(?<=rule)|(?<=§))[-_ #]{0,2}\d+(?:[-.]\d+)*"
    r"|(?<![\w-])\d[\d-]{0,15}(?=-[\w-]{1,100}\.md)|(?<=第)\d+(?=[章節条項])",
    re.I,
)
_NUMBER = r"(?:(?<![\w-])-)?\d+(?:\.\d+|,\d{3})*"
_SYMBOL = "[<>≤≥≠=%$¥€✓✔✅⭕○◎△×✗✘❌]"
_JAPANESE_LIMIT = (
    r"のみ|だけ|まで|すべて|最[大小低高]|以[上下内外前後]|[上下]限|禁止|必須|却下|[一二三四五六七八九十百千万億]"
)
# Search can do without these, so `tokenize` drops them or joins them to a word. Here each one counts.
_SIGN = re.compile(
    f"(?P<negation>{JAPANESE_ENDING}|{JAPANESE_PREFIX})"
    f"|(?P<exact>{_NUMBER}|{_SYMBOL}|{_JAPANESE_LIMIT})"
    "|(?P<pause>[,;:、。|()—–])"
    "|[-_.'’]"
)
_KATAKANA = re.compile("[ァ-ヺー]+")
_LIMITS = re.compile(
    "only|all|every|always|must|may|should|unless|except|until|before|after|more|less|most|least|min|max|minimum|maximum"
    "|above|below|true|false|(?:reject|accept|allow|forbid|prohibit|requir)[a-z]*|optional"
    "|zero|one|two|three|four|five|six|seven|eight|nine|ten|twice|half|hundred|thousand|million|[b-hj-z]"
)
_JOINTS = re.compile("and|but|or|because|since|so|unless|except|if|when|while|which|although|though|until")
_FILLER = re.compile(
    "a|an|the|that|this|these|it|its|we|our|is|are|was|were|be|been|do|does|did|has|have|will|of|to|and|so|which"
    "|also|very|really|just|simply|quite|then|[ぁ-ゖ]+"
)


class Wording(NamedTuple):
    clauses: list[list[str]]
    exact: frozenset[str]
    """Numbers, units, names, negations and limits: no other word can stand for one of these."""

    @property
    def words(self) -> list[str]:
        return [word for clause in self.clauses for word in clause]

    @property
    def content(self) -> list[str]:
        return [word for word in self.words if self.matters(word)]

    def matters(self, word: str) -> bool:
        return word in self.exact or not _FILLER.fullmatch(word)


@lru_cache(maxsize=2**15)  # most sentences are read twice, in the old text and in the new
def read_wording(text: str) -> Wording:
    text = spell_out(_REFERENCE_NUMBER.sub(" ", unicodedata.normalize("NFKC", text)))
    is_japanese = re.search("[ぁ-ゖ]", text) is not None
    clauses: list[list[str]] = [[]]
    exact = {NEGATION}
    previous = ""
    for written, kind in _pieces(text):
        word = NEGATION if written.lower() in ENGLISH_NEGATORS else written.lower()
        if kind == "pause" or _JOINTS.fullmatch(word):
            clauses.append([])
        is_unit_or_name = previous[-1:].isdigit() or _is_name(written, previous, is_japanese)
        if kind == "exact" or _LIMITS.fullmatch(word) or (is_unit_or_name and not _FILLER.fullmatch(word)):
            exact.add(word)
        is_doubled = kind == "word" and word == previous  # a typo
        if kind != "pause" and not is_doubled:
            clauses[-1].append(word)
        previous = word
    return Wording([clause for clause in clauses if clause], frozenset(exact))


def _pieces(text: str) -> Iterator[tuple[str, _Kind]]:
    """Give the signs of a text, and the words between them."""
    start = 0
    for sign in _SIGN.finditer(text):
        yield from _words(text[start : sign.start()])
        start = sign.end()
        if sign["negation"]:
            yield NEGATION, "exact"
        elif sign["exact"]:
            yield sign[0].replace(",", ""), "exact"
        elif sign["pause"]:
            yield sign[0], "pause"
    yield from _words(text[start:])


def _words(text: str) -> Iterator[tuple[str, _Kind]]:
    """A misspelled katakana word falls into pieces, so a run of katakana is kept as one word."""
    words = (word.surface for word in tokenize(text) if not word.is_extra)
    for is_katakana, run in groupby(words, key=lambda word: bool(_KATAKANA.fullmatch(word))):
        for word in ["".join(run)] if is_katakana else run:
            if word[:1].isalpha():
                yield word, "word"


def _is_name(written: str, previous: str, is_japanese: bool) -> bool:
    """A name is in katakana, in Latin letters among Japanese, or has a capital that does not open the sentence."""
    if not written.isascii():
        return bool(_KATAKANA.search(written))
    return is_japanese or any(map(str.isupper, written if previous else written[1:]))
