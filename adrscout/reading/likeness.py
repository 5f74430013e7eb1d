"""How much two short texts share, in either language, without a dictionary."""

import re

from adrscout.reading.rejections.option_names import without_label
from adrscout.text.prose import fold

_PIECE = re.compile(r"[a-z0-9][a-z0-9+#]*|[ァ-ヶー]{2,}|[一-鿿々]+")
_FILLER = frozenset(
    """a an and are as at be by for from in into is it of on or our that the this to we will with us use using
    used""".split()  # noqa: SIM905
)
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|s|e)$")


def pieces(text: str) -> frozenset[str]:
    """Give rough English stems, katakana words and pairs of kanji."""
    found: set[str] = set()
    for piece in _PIECE.findall(without_label(fold(text))):
        if piece[0] >= "一":
            found.update(piece[start : start + 2] for start in range(max(1, len(piece) - 1)))
        elif piece not in _FILLER:
            found.add(_ENDING.sub("", piece)[:6])
    return frozenset(found)


def overlap(one: frozenset[str], other: frozenset[str]) -> float:
    """Dice's coefficient: 1 for the same pieces, 0 for none in common."""
    return 2 * len(one & other) / (len(one) + len(other)) if one and other else 0.0


def covered(part: frozenset[str], whole: frozenset[str]) -> float:
    return len(part & whole) / len(part) if part else 0.0
