"""Concepts that join a word to its translations and near-synonyms, where Sudachi does not."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import compress, count, pairwise

from adrscout.text.lexicon import look_up
from adrscout.text.words import Word, phrase_of, tokenize

BUILT_IN = "@"
"""Marks a concept of glossary.txt."""
PROJECT = "="
"""Marks a concept of a project's own glossary."""

Entry = tuple[str, str, str]
"""A member's first term, its other terms joined by spaces, and its concept."""

_INFLECTIONS = ("だ", "な", "為る", "た", "に")


def compile_entries(own: Mapping[str, Sequence[str]]) -> Iterator[Entry]:
    """Give the entries of a project's glossary. Those of the built-in one are compiled ahead of time."""
    for number, (word, others) in enumerate(own.items()):
        for member in (word, *others):
            if terms := phrase_of(tokenize(member)).split():
                yield terms[0], " ".join(terms[1:]), f"{PROJECT}{number}"


def built_in_groups() -> list[list[str]]:
    """Give the members of each concept of glossary.txt, as they are written."""
    with open(os.path.join(os.path.dirname(__file__), "glossary.txt"), encoding="utf-8") as file:
        return [line.split(", ") for line in file.read().splitlines() if line and not line.startswith("#")]


def built_in_terms(member: str) -> list[str]:
    """Give a member's terms, or none if it leans on a word of grammar: "log in" would make every "log" a login."""
    words = [word for word in tokenize(member) if not word.is_extra]
    terms = [word.term for word in words if word.term]
    grammar = [word for word in words if not word.term and word.lemma not in _INFLECTIONS]
    return [] if grammar and len(terms) == 1 else terms


def _built_in_entries(first: str) -> Iterator[Entry]:
    for field in look_up("concepts", first):
        concept, _, rest = field.partition(" ")
        yield first, rest, concept


class Glossary:
    """Adds concepts to words. Entries are loaded by first term as they are needed, since loading all is slow.

    :param fetch: gives the project's entries that start with any of some terms.
    """

    def __init__(self, fetch: Callable[[list[str]], Iterable[Entry]]) -> None:
        self._fetch = fetch
        self._concepts: dict[str, tuple[str, ...]] = {}
        self._phrases: dict[tuple[str, str], list[tuple[list[str], str]]] = {}
        """By their first two terms: a member's terms, and its concept."""

    def _load(self, terms: Iterable[str]) -> None:
        missing = sorted({term for term in terms if term not in self._concepts})
        if not missing:
            return
        self._concepts.update(dict.fromkeys(missing, ()))
        built_in = [entry for term in missing for entry in _built_in_entries(term)]
        for first, rest, concept in sorted([*built_in, *self._fetch(missing)]):
            if others := rest.split():
                self._phrases.setdefault((first, others[0]), []).append(([first, *others], concept))
            else:
                self._concepts[first] += (concept,)

    def concepts(self, term: str) -> tuple[str, ...]:
        """Give the concepts of a term taken alone."""
        if term not in self._concepts:
            self._load([term])
        return self._concepts[term]

    def phrases(self, terms: list[str]) -> Iterator[tuple[range, str]]:
        """Give the places and the concept of each member of several words. `concepts` must have seen the terms."""
        opens_a_member = map(self._phrases.__contains__, pairwise(terms))
        for start in compress(count(), opens_a_member):
            for member, concept in self._phrases[terms[start], terms[start + 1]]:
                if terms[start : start + len(member)] == member:
                    yield range(start, start + len(member)), concept

    def bridges(self, words: list[Word]) -> list[tuple[str, ...]]:
        """Give each word's bridges, with the concepts of every member that it is part of."""
        self._load(word.term for word in words)
        found = [word.bridges + self._concepts[word.term] for word in words]
        plain = [index for index, word in enumerate(words) if not word.is_extra]
        for places, concept in self.phrases([words[index].term for index in plain]):
            for place in places:
                found[plain[place]] += (concept,)
        return found
