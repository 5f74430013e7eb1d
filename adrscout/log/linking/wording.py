"""The terms by which one record's rejections are compared with what another adopts, in any two languages."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from adrscout.reading.changes import link_words
from adrscout.reading.options.marks import without_label
from adrscout.text import stopwords
from adrscout.text.glossary import Glossary
from adrscout.text.other_words import tokenize_in
from adrscout.text.prose import fold, split_sentences
from adrscout.text.stance import Stance, stances
from adrscout.text.words import SYNONYM_GROUP, Word

_GLOSSARY = Glossary(lambda terms: ())
_PROPER_ASIDE = re.compile(
    r"[(（](?:e\.g\.,? )?([A-Z][\w.+#-]{2,30}(?: [A-Z]\w{1,20})?)(?: ?等| ?など|,? etc\.?)?[)）]"
)
_AGAINST = "!"
"""Marks a word of a name that the name itself does without: "no cache" is not adopted by adopting a cache."""


def name_of(name: str, language: str) -> str:
    """Give each word of a rejection's name as the terms that can stand for it, joined by `|`.

    A proper name in brackets, as in "a message broker (Kafka)", follows on a line of its own.
    """
    lines = []
    for form in (without_label(name), *_PROPER_ASIDE.findall(name)):
        words = (terms for word, terms in _stanced(form, language) if not word.is_extra or _hides_a_word(word))
        lines.append(" ".join(dict.fromkeys(map("|".join, words))))
    return "\n".join(lines)


def _hides_a_word(compound: Word) -> bool:
    """Half of `release-please` is a stop word, so its parts alone would make it plain "release"."""
    return not stopwords.ENGLISH.isdisjoint(compound.surface.lower().split("-"))


def wanted_terms(texts: Iterable[str], language: str, but: str = "") -> str:
    """Give the terms of some texts, leaving out `but` and the sentences that name a thing only to end it."""
    return _joined(set(_terms_in(_sentences(texts, are_ending=False), language)).difference(but.split()))


def ended_terms(texts: Sequence[str], language: str) -> str:
    """Give the terms of what some texts name only to end it, or to do without it."""
    others = _terms_in(_sentences(texts, are_ending=False), language)
    unwanted = [term for term in others if term.startswith(_AGAINST)]
    return _unsigned(_terms_in(_sentences(texts, are_ending=True), language) + unwanted)


def reopened_terms(about: str, language: str) -> str:
    """Give the terms of a sentence that takes a rejection back, or nothing for any other."""
    return _unsigned(_terms_in([about], language)) if link_words("reopening").search(fold(about)) else ""


def _sentences(texts: Iterable[str], are_ending: bool) -> list[str]:
    sentences = (sentence for text in texts for _, sentence in split_sentences(text))
    return [each for each in sentences if bool(link_words("ending").search(fold(each))) == are_ending]


def _terms_in(sentences: Iterable[str], language: str) -> list[str]:
    return [term for sentence in sentences for _, terms in _stanced(sentence, language) for term in terms]


def _unsigned(terms: Iterable[str]) -> str:
    return _joined(term.removeprefix(_AGAINST) for term in terms)


@lru_cache(maxsize=64)  # a title and a decision are each read three times
def _stanced(text: str, language: str) -> list[tuple[Word, list[str]]]:
    """Give each word with its terms. Sudachi's synonym groups are too loose to lift a rejection by."""
    tokens = tokenize_in(language, text)
    stanced = [(word, stance) for word, stance in zip(tokens, stances(tokens), strict=True) if word.term]
    words = [word for word, _ in stanced]
    signs = [_AGAINST if stance is Stance.UNWANTED else "" for _, stance in stanced]
    return [
        (word, [sign + term for term in (word.term, *bridges) if not term.startswith(SYNONYM_GROUP)])
        for word, sign, bridges in zip(words, signs, _GLOSSARY.bridges(words), strict=True)
    ]


def _joined(terms: Iterable[str]) -> str:
    return " ".join(sorted(set(terms)))
