"""Concepts that join a word to its translations and near-synonyms, where Sudachi does not."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from adrscout.text.words import Word, tokenize

Entry = tuple[str, str, str]
"""A member's first term, its other terms joined by spaces, and its concept."""


def compile_entries(own: Mapping[str, Sequence[str]]) -> Iterator[Entry]:
    """Give the entries of the built-in glossary, whose concepts start with `@`, and of a project's, with `=`."""
    with open(os.path.join(os.path.dirname(__file__), "glossary.txt"), encoding="utf-8") as file:
        lines = [line.strip().split(", ") for line in file if line.strip() and not line.startswith("#")]
    concepts = {f"@{number}": members for number, members in enumerate(lines)}
    concepts |= {f"={number}": [word, *others] for number, (word, others) in enumerate(own.items())}
    for concept, members in concepts.items():
        for member in members:
            words = [word for word in tokenize(member) if not word.is_extra]
            terms = [word.term for word in words if word.term]
            # Without its small word, "log in" would make every "log" a login.
            if len(terms) > 1 or (terms and (len(words) == 1 or concept[0] == "=" or not _has_parts(member, words))):
                yield terms[0], " ".join(terms[1:]), concept


def _has_parts(member: str, words: list[Word]) -> bool:
    return member.isascii() or any(
        not word.term and word.lemma not in ("だ", "な", "為る", "た", "に") for word in words
    )


class Glossary:
    """Adds concepts to words. Entries are fetched by first term as they are needed, since loading all is slow."""

    def __init__(self, fetch: Callable[[list[str]], Iterable[Entry]]) -> None:
        self._fetch = fetch
        self._concepts: dict[str, tuple[str, ...]] = {}
        self._phrases: dict[str, dict[str, list[tuple[list[str], str]]]] = {}
        """By first term and second term: a member's terms, and its concept."""

    def _load(self, terms: list[str]) -> None:
        missing = [term for term in terms if term not in self._concepts]
        self._concepts.update(dict.fromkeys(missing, ()))
        for first, rest, concept in sorted(self._fetch(list(set(missing)))) if missing else ():
            if others := rest.split():
                self._phrases.setdefault(first, {}).setdefault(others[0], []).append(([first, *others], concept))
            else:
                self._concepts[first] += (concept,)

    def bridges(self, words: list[Word]) -> list[tuple[str, ...]]:
        """Give each word's bridges, with the concepts of every member that it is part of."""
        self._load([word.term for word in words])
        found = [word.bridges + self._concepts[word.term] for word in words]
        plain = [index for index, word in enumerate(words) if not word.is_extra]
        terms = [words[index].term for index in plain]
        for start, (first, second) in enumerate(pairwise(terms)):
            for member, concept in self._phrases[first].get(second, ()) if first in self._phrases else ():
                if terms[start : start + len(member)] == member:
                    for index in plain[start : start + len(member)]:
                        found[index] += (concept,)
        return found
