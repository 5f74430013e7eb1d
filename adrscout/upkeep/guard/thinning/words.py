"""A text as clauses of words, with everything that layout and numbering can change taken out."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

NEGATION = "not"

_REFERENCE_NUMBER = re.compile(
    r"(?:(?<=adr)|(?<=section)|(?<=step)|(?<=rule)|(?<=§))[-_ #]{0,2}\d+(?:[-.]\d+)*"
    r"|(?<![\w-])\d[\d-]{0,15}(?=-[\w-]{1,100}\.md)|(?<=第)\d+(?=[章節条項])",
    re.I,
)
_CONTRACTION = re.compile(r"\b(?:can(?:not|['’]t)|won['’]t)|n['’]t\b", re.I)
_SPELLED_OUT = {"ca": "can not", "wo": "will not"}
_JAPANESE_NEGATION = r"な(?:い|かっ|く|し|けれ)|ません|(?<![必ま])ず(?![つっれ])|[不非未無]"
_JAPANESE_LIMIT = (
    r"のみ|だけ|まで|すべて|最[大小低高]|以[上下内外前後]|[上下]限|禁止|必須|却下|[一二三四五六七八九十百千万億]"
)
_SPECIAL = f"{_JAPANESE_NEGATION}|{_JAPANESE_LIMIT}"
_TOKEN = re.compile(
    rf"(?P<negation>{_JAPANESE_NEGATION})"
    rf"|(?P<exact>{_JAPANESE_LIMIT}|(?:(?<![\w-])-)?\d+(?:\.\d+|,\d{{3}})*|[<>≤≥≠=%$¥€✓✔✅⭕○◎△×✗✘❌])"
    rf"|(?P<word>(?:(?!{_SPECIAL})[ぁ-ゖ])+|(?:(?!{_SPECIAL})[一-鿿々])+|[ァ-ヺー]+|[^\W\d_ぁ-鿿々]+[+#]*)"
    r"|(?P<pause>[,;:、。|()—–])"
)
_NEGATIONS = re.compile("not|no|never|none|nor|neither|nothing|without")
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
    text = _REFERENCE_NUMBER.sub(" ", unicodedata.normalize("NFKC", text))
    text = _CONTRACTION.sub(lambda match: _SPELLED_OUT.get(match[0][:2].lower(), " not"), text)
    is_japanese = re.search("[ぁ-ゖ]", text) is not None
    clauses: list[list[str]] = [[]]
    exact = {NEGATION}
    previous = ""
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup
        word, is_joint, is_limit, is_filler = _classified(token[0], kind)
        if is_joint:
            clauses.append([])
        if is_limit or (not is_filler and (previous[-1:].isdigit() or _is_name(token[0], previous, is_japanese))):
            exact.add(word)
        if kind != "pause" and (word != previous or kind != "word"):  # a doubled word is a typo
            clauses[-1].append(word)
        previous = word
    return Wording([clause for clause in clauses if clause], frozenset(exact))


@lru_cache(maxsize=2**15)
def _classified(token: str, kind: str | None) -> tuple[str, bool, bool, bool]:
    """Give a token's word, and whether it opens a clause, sets a limit, and is filler."""
    word = NEGATION if kind == "negation" or _NEGATIONS.fullmatch(token.lower()) else token.lower().replace(",", "")
    is_joint = kind == "pause" or bool(_JOINTS.fullmatch(word))
    return word, is_joint, kind == "exact" or bool(_LIMITS.fullmatch(word)), bool(_FILLER.fullmatch(word))


def _is_name(token: str, previous: str, is_japanese: bool) -> bool:
    if not token.isascii():
        return "ァ" <= token[0] <= "ヺ"
    return is_japanese or any(map(str.isupper, token if previous else token[1:]))
