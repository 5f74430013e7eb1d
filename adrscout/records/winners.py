"""Telling which of a group of options the decision names."""

import re
from collections import Counter

from adrscout.records.candidates import Candidate
from adrscout.records.likeness import covered, overlap, pieces
from adrscout.records.option_names import labels_cited, without_label
from adrscout.records.prose import fold
from adrscout.records.vocabulary import has_cue

_CHOSEN_OPTION = re.compile(
    r"(?:chosen|selected) (?:options?|solutions?|alternatives?)\b(?: is| was)?\W*?:?\s*(.+?)(?:,? because\b|$)"
)
_QUOTED = re.compile(r'["“「](.+?)["”」](?=\W|$)')
_CONTRAST = re.compile(
    r"\b(?:instead of|rather than|over|in place of|away from|replac\w+(?= .* with )|not|without)\b.*?(?=[,.;:]| with | to |$)"
    r"|[^、。]{1,60}?(?:ではなく|の代わりに|をやめ|は使わず|せず)|,? because\b.*"
)
_ENOUGH_LIKENESS = 0.3
_CLOSE_SECOND = 0.8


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


def likely_winners(options: list[Candidate], decision: list[str], objections: str) -> tuple[list[Candidate], bool]:
    """Give the options that the decision rewords, and whether it is plain that they won.

    A word that several options share says little, so each word counts once across the group.
    """
    sentences = [fold(each) for each in decision[:12]]
    affirmed = [_CONTRAST.sub("", each) for each in sentences if not _is_negative(each)]
    said = {
        negative: (pieces(" ".join(some[:2])), pieces(" ".join(some)))
        for negative, some in ((True, sentences), (False, affirmed))
    }
    against = pieces(objections)
    names = [pieces(option.name) for option in options]
    spread = Counter(piece for name in names for piece in name)

    def likeness(option: Candidate, name: frozenset[str]) -> float:
        opening, whole = said[_is_negative(fold(option.name))]  # only "no X" is borne out by "we will not X"
        total = sum(1 / spread[piece] for piece in name)
        found = sum((0.4 * (p in opening) + 0.6 * (p in whole) - 0.3 * (p in against)) / spread[p] for p in name)
        return found / (total + 0.5)

    scores = list(map(likeness, options, names))
    best = max(scores)
    if best < _ENOUGH_LIKENESS:
        stands_out = best >= _ENOUGH_LIKENESS / 2 and best >= 1.5 * sorted(scores)[-2]
        return [options[scores.index(best)]] if stands_out else [], False
    winner, opening = names[scores.index(best)], said[False][0]
    close = [i for i, score in enumerate(scores) if score >= _CLOSE_SECOND * best or covered(names[i], opening) == 1]
    close = [i for i in close if not names[i] < winner]
    return [options[i] for i in close], len(close) == 1 or all(names[i] <= opening for i in close)
