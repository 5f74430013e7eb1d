"""Telling which of a group of options the decision names."""

import re
from collections import Counter
from functools import cached_property

from adrscout.reading.likeness import covered, overlap, pieces
from adrscout.reading.options.candidate import Candidate
from adrscout.reading.options.marks import labels_cited, without_label
from adrscout.reading.options.names import short_name
from adrscout.reading.parts import Part, with_role
from adrscout.reading.phrases import LONGEST_SENTENCE, capture, compiled, pattern, says, without_asides
from adrscout.reading.rejections.refusals import refused_in
from adrscout.text.prose import fold

_QUOTED = re.compile(r'["“「](.+?)["”」](?=\W|$)')
_CHOSEN_LABEL = r"^<chosen_label>(?=\w\b)"
_ENOUGH_LIKENESS = 0.3
_CLOSE_SECOND = 0.7
_LAST_PLACE_BONUS = 0.2


class Arguments:
    """The pieces of a record's reasons for its winner, and against the others. Few records need them."""

    def __init__(self, parts: list[Part]) -> None:
        self._parts = parts

    @cached_property
    def in_favour(self) -> frozenset[str]:
        return self._pieces_of("reasons")

    @cached_property
    def against(self) -> frozenset[str]:
        return self._pieces_of("why_not")

    def _pieces_of(self, role: str) -> frozenset[str]:
        return pieces(" ".join(block.text for part in with_role(self._parts, role) for block in part.content()))


def affirmed_in(sentence: str) -> str:
    """Give a folded sentence without its reasons, and without what it sets its choice against."""
    return pattern("contrast").sub("", fold(sentence[:LONGEST_SENTENCE]))


def is_negative(text: str) -> bool:
    return refused_in(text) is not None or says("excluding", text)


def named_winners(options: list[Candidate], decision: list[str]) -> list[Candidate]:
    """Give the options that the decision quotes, or points at by label or by order."""
    announced = [found.words for sentence in decision if (found := capture("chosen_option", sentence))]
    names = {_letters(name) for text in announced for name in [text, *_QUOTED.findall(text)]}
    if exact := [option for option in options if _letters(option.name) in names]:
        return exact
    can_be_pointed_at = len(options) > 1 or options[0].label
    if can_be_pointed_at and (pointed_at := _by_label(options, decision)):
        return pointed_at
    nearest = (_nearest(options, name) for text in announced for name in _QUOTED.findall(text) or [text])
    return [option for option in nearest if option]


def _letters(name: str) -> str:
    return re.sub(r"[^\w#+]", "", without_label(fold(name))) or name


def _nearest(options: list[Candidate], name: str) -> Candidate | None:
    wanted = pieces(name)
    scores = [overlap(wanted, own) + covered(wanted, own) for own in (pieces(option.name) for option in options)]
    best = max(scores)
    return options[scores.index(best)] if best >= 0.7 and scores.count(best) == 1 else None


def _by_label(options: list[Candidate], decision: list[str]) -> list[Candidate]:
    labels = [option.label or str(position) for position, option in enumerate(options, 1)]
    won: set[int] = set()
    lost: set[int] = set()
    for index, written in enumerate(decision):
        sentence = compiled(_CHOSEN_LABEL).sub("chosen option ", fold(written))
        mentioned = labels_cited(sentence, labels)
        if not mentioned:
            continue
        affirmed = affirmed_in(sentence)
        opens = index == 0 and not says("objection", re.split(r"[,;]| [-–—] ", affirmed)[0])
        chooses = says("choosing", affirmed) and not (won and says("objection", sentence))
        cited = labels_cited(affirmed, labels)
        if cited and (opens or chooses) and not says("dismissing", affirmed):
            won.update(cited)
        else:
            lost.update(mentioned)
    if not won and len(lost) == len(options) - 1 > 1:
        won = set(range(len(options))) - lost
    return [options[position] for position in sorted(won)]


def mentioned_winners(options: list[Candidate], sentences: list[str]) -> list[Candidate]:
    """Give the options whose names stand, word for word, in what the sentences affirm."""
    said = " | ".join(affirmed_in(each) for each in sentences if not is_negative(each))
    names = {option: fold(without_asides(short_name(option.name))) for option in options}
    found = []
    for option in sorted(options, key=lambda each: -len(names[each])):  # a winner's name may contain a loser's
        name = names[option]
        if name and name in said:
            said, count = re.subn(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9+#])", "|", said)
            found += [option] if count else []
    return found


def likely_winners(options: list[Candidate], decision: list[str], arguments: Arguments) -> tuple[list[Candidate], bool]:
    """Give the options that the decision may be rewording, and whether it is plain that the one won."""
    scores = _likenesses(options, decision[:12], arguments)
    if arguments.against and not options[-1].body:  # a bare list that is argued below tends to end with its winner
        scores[-1] += _LAST_PLACE_BONUS
    best = max(scores)
    close = [option for option, score in zip(options, scores, strict=True) if score >= _CLOSE_SECOND * best]
    if best >= _ENOUGH_LIKENESS:
        return close, len(close) == 1
    return close if best >= _ENOUGH_LIKENESS / 2 and len(close) == 1 else [], False


def _likenesses(options: list[Candidate], decision: list[str], arguments: Arguments) -> list[float]:
    """A word that several options share says little, so each word counts once across the group."""
    affirmed = [affirmed_in(each) for each in decision if not is_negative(each)]
    spread = Counter(piece for option in options for piece in pieces(option.name))
    scores = []
    for option in options:
        name = pieces(option.name)
        said = decision if is_negative(option.name) else affirmed  # only "no X" is borne out by "we will not X"
        opening, whole = pieces(" ".join(said[:2])), pieces(" ".join(said))
        evidence = ((0.4, opening), (0.6, whole), (0.2, arguments.in_favour), (-0.4, arguments.against))
        found = sum(weight / spread[piece] for weight, text in evidence for piece in name & text)
        possible = sum(1 / spread[piece] for piece in name) + 0.5
        scores.append(round(found / possible, 6))
    return scores
