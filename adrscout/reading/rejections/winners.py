"""Telling which of a group of options the decision names."""

import re
from collections import Counter
from typing import NamedTuple

from adrscout.reading.likeness import covered, overlap, pieces
from adrscout.reading.rejections.candidates import Candidate
from adrscout.reading.rejections.option_names import labels_cited, without_label
from adrscout.text.prose import fold
from adrscout.text.vocabulary import has_cue

_CHOSEN_OPTION = re.compile(
    r"(?:chosen|selected) (?:options?|solutions?|alternatives?)\b(?: is| was)?\W*?:?\s*(.+?)(?:,? because\b|$)"
)
_QUOTED = re.compile(r'["“「](.+?)["”」](?=\W|$)')
_CONTRAST = re.compile(
    r"\b(?:instead of|rather than|over|in place of|away from|replac\w+(?= .* with )|not|without)\b"
    r".*?(?=[,.;:]| with | to |$)"
    r"|[^、。]{1,60}?(?:ではなく|の代わりに|をやめ|は使わず|せず)|,? because\b.*"
)
_ENOUGH_LIKENESS = 0.3
_CLOSE_SECOND = 0.7
_LAST_PLACE_BONUS = 0.2


class Arguments(NamedTuple):
    """The pieces of a record's reasons for its winner, and against the others."""

    in_favour: frozenset[str]
    against: frozenset[str]


def named_winners(options: list[Candidate], decision: list[str]) -> list[Candidate]:
    """Give the options that the decision quotes, or points at by label or by order."""
    sentences = [fold(sentence) for sentence in decision]
    quoted = [match[1] for sentence in sentences if (match := _CHOSEN_OPTION.search(sentence))]
    names = [name for text in quoted for name in [text, *_QUOTED.findall(text)]]
    if exact := [option for option in options if _bare(option.name) in map(_bare, names)]:
        return exact
    sentences = [re.sub(r"^chosen option\W+(?=\w\b)", "chosen option ", sentence) for sentence in sentences]
    return _by_label(options, sentences) or [
        best for text in quoted for name in _QUOTED.findall(text) or [text] if (best := _nearest(options, name))
    ]


def _bare(name: str) -> str:
    return re.sub(r"[^\w#+]", "", without_label(fold(name))) or name


def _nearest(options: list[Candidate], name: str) -> Candidate | None:
    wanted = pieces(name)
    scores = [overlap(wanted, own) + covered(wanted, own) for own in (pieces(option.name) for option in options)]
    best = max(scores)
    return options[scores.index(best)] if best >= 0.7 and scores.count(best) == 1 else None


def _by_label(options: list[Candidate], sentences: list[str]) -> list[Candidate]:
    labels = [option.label or str(position) for position, option in enumerate(options, 1)]
    won: set[int] = set()
    lost: set[int] = set()
    for index, sentence in enumerate(sentences):
        affirmed = _CONTRAST.sub("", sentence)
        cited = labels_cited(affirmed, labels)
        opens = index == 0 and not has_cue("objection", affirmed)
        chooses = has_cue("choosing", affirmed) and not (won and has_cue("objection", sentence))
        if cited and (opens or chooses) and not has_cue("dismissing", affirmed):
            won.update(cited)
        else:
            lost.update(labels_cited(sentence, labels))
    if not won and len(lost) == len(options) - 1 > 1:
        won = set(range(len(options))) - lost
    return [options[position] for position in sorted(won)]


def _is_negative(folded: str) -> bool:
    return has_cue("refusal", folded) or has_cue("excluding", folded)


def mentioned_winners(options: list[Candidate], decision: list[str]) -> list[Candidate]:
    """Give the options whose names stand, word for word, in what the decision's opening affirms."""
    sentences = (fold(each) for each in decision[:2])
    said = " | ".join(_CONTRAST.sub("", each) for each in sentences if not _is_negative(each))
    names = {id(option): without_label(fold(option.name)).partition("(")[0].strip(" .。") for option in options}
    found = []
    for option in sorted(options, key=lambda each: -len(names[id(each)])):  # a winner's name may contain a loser's
        name = names[id(option)]
        said, count = (
            re.subn(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9+#])", "|", said) if name in said else (said, 0)
        )
        found += [option] if name and count else []
    return found


def likely_winners(options: list[Candidate], decision: list[str], arguments: Arguments) -> tuple[list[Candidate], bool]:
    """Give the options that the decision may be rewording, and whether it is plain that the one won.

    A word that several options share says little, so each word counts once across the group.
    """
    sentences = [fold(each) for each in decision[:12]]
    affirmed = [_CONTRAST.sub("", each) for each in sentences if not _is_negative(each)]
    said = {
        negative: (pieces(" ".join(some[:2])), pieces(" ".join(some)))
        for negative, some in ((True, sentences), (False, affirmed))
    }
    names = [pieces(option.name) for option in options]
    spread = Counter(piece for name in names for piece in name)

    def likeness(option: Candidate, name: frozenset[str]) -> float:
        opening, whole = said[_is_negative(fold(option.name))]  # only "no X" is borne out by "we will not X"
        evidence = ((0.4, opening), (0.6, whole), (0.2, arguments.in_favour), (-0.4, arguments.against))
        found = sum(weight / spread[piece] for weight, text in evidence for piece in name & text)
        return round(found / (sum(1 / spread[piece] for piece in name) + 0.5), 6)

    scores = list(map(likeness, options, names))
    if arguments.against and not options[-1].body:  # a bare list that is argued below tends to end with its winner
        scores[-1] += _LAST_PLACE_BONUS
    best = max(scores)
    close = [option for option, score in zip(options, scores, strict=True) if score >= _CLOSE_SECOND * best]
    if best < _ENOUGH_LIKENESS:
        return close if best >= _ENOUGH_LIKENESS / 2 and len(close) == 1 else [], False
    return close, len(close) == 1
