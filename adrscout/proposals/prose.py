"""A request in words."""

import re

from adrscout.proposals.proposal import Proposal, Wish
from adrscout.text.stance import asks_for_addition, asks_for_change, is_chore, split_sentences, stances
from adrscout.text.words import tokenize

_PASSAGE_BYTES = 1000
"""A longer text is checked piece by piece, or one proposal in it would drown among the rest."""


def read_request(text: str, section: str | None = None) -> list[Proposal]:
    return [_proposal(passage, section) for passage in _passages(text)]


def _passages(text: str) -> list[str]:
    passages = [""]
    for sentence in re.findall(r".{1,400}?(?:。|\.\s|\n|$)|.{1,400}", text, re.S):
        if len((passages[-1] + sentence).encode(errors="replace")) > _PASSAGE_BYTES:
            passages.append("")
        passages[-1] += sentence
    return [passage for passage in dict.fromkeys(passages) if passage.strip()]


def _proposal(text: str, section: str | None) -> Proposal:
    tokens = tokenize(text)
    sentences = split_sentences(tokens)
    wishes = [
        Wish(word, stance, number)
        for number, sentence in enumerate(sentences)
        for word, stance in zip(sentence, stances(sentence), strict=True)
        if word.term
    ]
    chore = sum(map(is_chore, sentences)) / max(1, len(sentences))
    return Proposal(text, wishes, section, chore, asks_for_change(tokens), asks_for_addition(tokens))
