"""How much two short texts share."""

from functools import lru_cache

from adrscout.reading.options.marks import without_label
from adrscout.text.words import content_words

_ENOUGH_LETTERS = 6
"""Names are often cut short, as "Postgres" is, so two words that agree this far count as one."""
_COMPOUND_LENGTH = 10
"""A longer word, such as `ConfigMapping`, is more than the word that it starts with."""


def pieces(text: str) -> frozenset[str]:
    """Give the openings of a text's index terms, leaving out a label such as "Option 2"."""
    return _openings(without_label(text))


@lru_cache(maxsize=4096)  # an option's name is compared many times
def _openings(text: str) -> frozenset[str]:
    """The parts of a Japanese compound count too, but the "SQL" of "MySQL" does not."""
    words = (word for word in content_words(text) if not (word.is_extra and word.term.isascii()))
    return frozenset(
        word.term if len(word.surface) > _COMPOUND_LENGTH else word.term[:_ENOUGH_LETTERS] for word in words
    )


def overlap(one: frozenset[str], other: frozenset[str]) -> float:
    """Dice's coefficient: 1 for the same pieces, 0 for none in common."""
    return 2 * len(one & other) / (len(one) + len(other)) if one and other else 0.0


def covered(part: frozenset[str], whole: frozenset[str]) -> float:
    return len(part & whole) / len(part) if part else 0.0
