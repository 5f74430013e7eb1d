"""The words that records are read by: the built-in ones, and those that a project adds."""

import os
import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from adrscout.model import Status
from adrscout.text.prose import fold

_Words = Mapping[str, Sequence[str]]
_LONGEST_LABEL = 70
_LONGEST_SEARCH = 1000
_NUMBERING = re.compile(r"^\W*(?:\d+(?:\.\d+)*[.)]?\s*|[ivx]+[.)]\s+)?")
_ASIDE = re.compile(r"\([^()]*\)")
_CAMEL_JOINT = re.compile(r"(?<=[a-z])(?=By\b)|_|-(?=[Bb]y\b)")


@cache
def _built_in() -> dict[str, dict[str, list[str]]]:
    """Join the languages. English comes first, as it sets the order in which roles are tried."""
    folder = os.path.join(os.path.dirname(__file__), "languages")
    joined: dict[str, dict[str, list[str]]] = {}
    for name in sorted(os.listdir(folder), key=lambda name: (name != "en.toml", name)):
        with open(os.path.join(folder, name), "rb") as file:
            for table, entries in tomllib.load(file).items():
                for key, patterns in entries.items():
                    joined.setdefault(table, {}).setdefault(key, []).extend(patterns)
    return joined


def cue_source(name: str) -> str:
    """Give a cue as a regular expression, to build a larger one from."""
    return "(?:" + "|".join(_built_in()["cues"][name]) + ")"


@cache
def _cue(name: str) -> re.Pattern[str]:
    return re.compile(cue_source(name))


def has_cue(name: str, folded: str) -> bool:
    return _cue(name).search(folded, 0, _LONGEST_SEARCH) is not None


def is_cue(name: str, folded: str) -> bool:
    return _cue(name).fullmatch(folded.strip(" .。:")[:_LONGEST_SEARCH]) is not None


class Vocabulary:
    """Statuses and labels. A project's own words are plain text, and outrank the built-in ones."""

    def __init__(self, status_words: _Words | None = None, labels: _Words | None = None) -> None:
        self._statuses: list[tuple[Any, re.Pattern[str]]] = [
            (status, re.compile(f"(?:{source})(?![a-z])")) for status, source in _sources(status_words, "status")
        ]
        self._labels = [(role, re.compile(source)) for role, source in _sources(labels, "labels")]
        self._roles: dict[str, str | None] = {}

    def status(self, folded: str) -> tuple[Status, int] | None:
        """Give the status that the text starts with, and where its word ends. The longest word wins."""
        found = [(status, match.end()) for status, pattern in self._statuses if (match := pattern.match(folded))]
        return max(found, key=lambda pair: pair[1], default=None)

    def role(self, label: str) -> str | None:
        """Tell what a heading or a field's label introduces."""
        if len(label) > _LONGEST_LABEL:
            return None
        if label not in self._roles:
            self._roles[label] = self._find_role(label)
        return self._roles[label]

    def _find_role(self, label: str) -> str | None:
        whole = _NUMBERING.sub("", fold(_CAMEL_JOINT.sub(" ", label))).strip(" :.。?")
        bare = re.sub(r"\W+$", "", _ASIDE.sub("", whole))
        # A bilingual label, such as "決定 / Decision", has the role of either half.
        for text in dict.fromkeys([bare, whole, *bare.split(" / ")]):
            for role, pattern in self._labels:
                if pattern.fullmatch(text):
                    return role
        return None


def _sources(own: _Words | None, table: str) -> list[tuple[str, str]]:
    added = [(name, re.escape(fold(word))) for name, words in (own or {}).items() for word in words]
    return added + [(name, "|".join(patterns)) for name, patterns in _built_in()[table].items()]
