"""Finding a word or a short phrase in a sentence, in any inflected form."""

from functools import cached_property

from adrscout.text.words import Word, english_term


def keys_of(words: list[Word]) -> list[str]:
    """Give what cues go by: an English word's stem, a Japanese word's normal form, or a mark of punctuation."""
    return [word.term or word.lemma for word in words]


class Cues:
    """Phrases between commas. Japanese words are written as Sudachi normalises them, with spaces between."""

    def __init__(self, *texts: str) -> None:
        self._texts = texts

    @cached_property
    def _by_first_key(self) -> dict[str, list[list[str]]]:
        phrases = [phrase.split() for text in self._texts for phrase in text.split(",")]
        found: dict[str, list[list[str]]] = {}
        for phrase in sorted(phrases, key=len, reverse=True):
            keys = [(english_term(word) or word) if word.isascii() and word.isalpha() else word for word in phrase]
            found.setdefault(keys[0], []).append(keys)
        return found

    def length_at(self, keys: list[str], start: int) -> int:
        """Give the length of the longest cue that starts here, or 0."""
        for cue in self._by_first_key.get(keys[start], ()) if 0 <= start < len(keys) else ():
            if keys[start : start + len(cue)] == cue:
                return len(cue)
        return 0

    def spans(self, keys: list[str]) -> list[range]:
        if self._by_first_key.keys().isdisjoint(keys):
            return []
        starts = [start for start, key in enumerate(keys) if key in self._by_first_key]
        return [range(start, start + length) for start in starts if (length := self.length_at(keys, start))]

    def occur(self, keys: list[str]) -> bool:
        return bool(self.spans(keys))
