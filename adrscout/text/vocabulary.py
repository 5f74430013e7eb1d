"""The words that records are read by: the built-in ones, and those that a project adds."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, TypeVar

from adrscout.model import Status
from adrscout.text.language import ALWAYS_READ, other_languages, vocabulary_file
from adrscout.text.prose import fold

T = TypeVar("T")
_Words = Mapping[str, Sequence[str]]
_LONGEST_LABEL = 70
_NUMBERING = re.compile(r"^\W*(?:\d+(?:\.\d+)*[.)]?\s*|[ivx]+[.)]\s+|[一二三四五六七八九十]+[、.)]\s*)?")
_ASIDE = re.compile(r"\([^()]*\)")
_CAMEL_JOINT = re.compile(r"(?<=[a-z])(?=By\b)|_|-(?=[Bb]y\b)")

_added_language: ContextVar[str | None] = ContextVar("added_language", default=None)


@contextmanager
def reading_in(language: str) -> Iterator[None]:
    """Add a language's words to the English and Japanese ones, for all that is read inside the block."""
    token = _added_language.set(None if language in ALWAYS_READ else language)
    try:
        yield
    finally:
        _added_language.reset(token)


def per_language(build: Callable[..., T]) -> Callable[..., T]:
    """Like `functools.cache`, for a function whose result is made from the vocabulary."""

    by_language: defaultdict[str | None, Callable[..., T]] = defaultdict(lambda: cache(build))
    return lambda *arguments: by_language[_added_language.get()](*arguments)


@per_language
def built_in(table: str) -> dict[str, list[str]]:
    """Join one table of the languages. English comes first, as it sets the order in which roles are tried."""
    joined: dict[str, list[str]] = {}
    for language in filter(None, (*ALWAYS_READ, _added_language.get())):
        for key, patterns in vocabulary_file(language).get(table, {}).items():
            joined.setdefault(key, []).extend(patterns)
    return joined


def cue_source(name: str) -> str:
    """Give a cue as a regular expression, to build a larger one from. Keep the result with `per_language`."""
    return "(?:" + "|".join(built_in("cues")[name]) + ")"


def in_any_language(table: str, key: str) -> str:
    """Give one key of all the vocabulary files as a regular expression."""
    tables = (vocabulary_file(language).get(table, {}) for language in (*ALWAYS_READ, *other_languages()))
    return "(?:" + "|".join(source for each in tables for source in each.get(key, ())) + ")"


class Vocabulary:
    """Statuses and labels. A project's own words are plain text, and outrank the built-in ones."""

    def __init__(self, status_words: _Words | None = None, labels: _Words | None = None) -> None:
        self._statuses = per_language(lambda: _status_patterns(status_words))
        self._labels: Callable[[], tuple[list[str], re.Pattern[str]]] = per_language(lambda: _label_pattern(labels))
        self._role: Callable[[str], str | None] = per_language(self._find_role)

    def status(self, folded: str) -> tuple[Status, int] | None:
        """Give the status that the text starts with, and where its word ends. The longest word wins."""
        found = [(status, match.end()) for status, pattern in self._statuses() if (match := pattern.match(folded))]
        return max(found, key=lambda pair: pair[1], default=None)

    def role(self, label: str) -> str | None:
        """Tell what a heading or a field's label introduces."""
        return self._role(label) if len(label) <= _LONGEST_LABEL else None

    def _find_role(self, label: str) -> str | None:
        whole = _NUMBERING.sub("", fold(_CAMEL_JOINT.sub(" ", label))).strip(" :.。?")
        bare = re.sub(r"\W+$", "", _ASIDE.sub("", whole))
        # A bilingual label, such as "決定 / Decision", has the role of either half.
        roles, pattern = self._labels()
        for text in dict.fromkeys([bare, whole, *bare.split(" / ")]):
            if (match := pattern.fullmatch(text)) and match.lastgroup:
                return roles[int(match.lastgroup.removeprefix("role"))]
        return None


def _status_patterns(own: _Words | None) -> list[tuple[Any, re.Pattern[str]]]:
    return [(status, re.compile(f"(?:{source})(?![a-zà-ÿ])")) for status, source in _sources(own, "status")]


def _label_pattern(own: _Words | None) -> tuple[list[str], re.Pattern[str]]:
    """Give the roles, and one pattern with a numbered group for each."""
    sources = _sources(own, "labels")
    groups = (f"(?:{source})(?P<role{number}>)" for number, (_, source) in enumerate(sources))
    return [role for role, _ in sources], re.compile("|".join(groups))


def _sources(own: _Words | None, table: str) -> list[tuple[str, str]]:
    sources = [(name, re.escape(fold(word))) for name, words in (own or {}).items() for word in words]
    return sources + [(name, "|".join(patterns)) for name, patterns in built_in(table).items()]
