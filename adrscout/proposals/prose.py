"""A request in words."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from adrscout.proposals.proposal import Proposal, Wish
from adrscout.text.mood import Mood, mood_of
from adrscout.text.other_words import tokenize_in
from adrscout.text.prose import split_sentences
from adrscout.text.stance import Stance, names_nothing, stances
from adrscout.text.words import Word, tokenize

_PASSAGE_BYTES = 1000
"""A longer text is checked piece by piece, or one proposal in it would drown among the rest."""
_LONGEST_SENTENCE = 1000
_LINE_END = re.compile(r"\n(?![ \t]*[a-z])")  # a line that starts in lower case carries on the one before
_SHORTEST_TITLE = 4
_COMMIT_MOODS = {"feat": Mood.CHANGE, "perf": Mood.CHANGE, "fix": Mood.REPORT, "docs": Mood.BACKGROUND}
_COMMIT_MOODS |= dict.fromkeys(("build", "chore", "ci", "refactor", "revert", "style", "test"), Mood.CHORE)
_COMMIT_TYPE = re.compile(rf"({'|'.join(_COMMIT_MOODS)})(?:\([^()]{{0,60}}\))?!?: ")


class Sentence(NamedTuple):
    text: str
    words: list[Word]
    mood: Mood


def read_request(text: str) -> list[Proposal]:
    passages = in_passages(read_sentences(text))
    proposals = [proposal_of(_with_background(passage), None, len(passages)) for passage in passages]
    return proposals or [Proposal(text, [])]  # the caller's terms may still find something


def read_again(proposal: Proposal, language: str) -> Proposal:
    """Read a proposal in a language other than English and Japanese."""
    sentences = []
    for text, mood in zip(proposal.text.split("\n"), proposal.moods, strict=False):
        sentences.append(Sentence(text, tokenize_in(language, text), mood))
    return proposal_of(sentences, proposal.section, proposal.passages)


def read_sentences(text: str) -> Iterator[Sentence]:
    whole = (sentence for line in _LINE_END.split(text) for _, sentence in split_sentences(line))
    for sentence in dict.fromkeys(whole):
        for start in range(0, len(sentence), _LONGEST_SENTENCE):
            if read := _sentence(sentence[start : start + _LONGEST_SENTENCE]):
                yield read


def _sentence(text: str) -> Sentence | None:
    """A commit's type, as in `fix(cli): …`, tells its mood, and is no part of its subject."""
    typed = _COMMIT_TYPE.match(text)
    subject = text[typed.end() :] if typed else text
    words = tokenize(subject)
    if not any(word.term for word in words):
        return None
    mood = mood_of(words)
    if typed and mood is not Mood.CHANGE:
        mood = min(mood, _COMMIT_MOODS[typed[1]])
    return Sentence(subject, words, mood)


def in_passages(sentences: Iterable[Sentence]) -> list[list[Sentence]]:
    passages: list[list[Sentence]] = []
    room = 0
    for sentence in sentences:
        size = len(sentence.text.encode(errors="replace"))
        if size > room:
            passages.append([])
            room = _PASSAGE_BYTES
        passages[-1].append(sentence)
        room -= size
    return passages


def _with_background(sentences: list[Sentence]) -> list[Sentence]:
    """Beside a sentence that asks for something, those that only say how things are give its background."""
    if all(each.mood is Mood.STATEMENT for each in sentences):
        return sentences
    return [each._replace(mood=Mood.BACKGROUND) if each.mood is Mood.STATEMENT else each for each in sentences]


def proposal_of(sentences: list[Sentence], section: str | None, passages: int) -> Proposal:
    wishes = [wish for number, sentence in enumerate(sentences) for wish in _wishes(sentence, number)]
    text = "\n".join(sentence.text for sentence in sentences)
    return Proposal(text, wishes, section, tuple(sentence.mood for sentence in sentences), passages)


def _wishes(sentence: Sentence, number: int) -> Iterator[Wish]:
    words = sentence.words
    found = stances(words) if sentence.mood.proposes else [Stance.MENTIONED] * len(words)
    capitals_tell = not _is_title_case(words)
    for place, (word, stance) in enumerate(zip(words, found, strict=True)):
        if word.term:
            is_capitalised = capitals_tell and _is_capitalised(word.surface if place else word.surface[1:])
            yield Wish(word, Stance.MENTIONED if names_nothing(word.term) else stance, number, is_capitalised)


def _is_capitalised(surface: str) -> bool:
    return surface != surface.lower()


def _is_title_case(words: list[Word]) -> bool:
    full = [word for word in words if word.term and not word.is_extra]
    return len(full) >= _SHORTEST_TITLE and all(word.surface.istitle() for word in full)
