"""The few words of a record that best answer a query."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from adrscout.index.document import Claim
from adrscout.model import LEFT_OPEN, Option, Record, Rejection
from adrscout.search.query import QueryWord
from adrscout.search.signals import Match, Matcher
from adrscout.text.prose import QUOTE_LENGTH, shorten, split_sentences, unwrap

PassageKind = Literal["chosen", "rejected", "lifted", "retired", "proposed", "deferred", "undecided", "text"]

_TEXT_MUST_BEAT = 1.5
"""A ruling says more than a stray sentence, which is quoted only if it holds this many times more of the query."""
_MOST_SIGHTINGS = 50
_MOST_LINES_AROUND = 6
_BLOCK_START = re.compile(r"\s*(?:$|[-*+] |\d+[.)] |[#|>=]|```|\.\. |[\w-]+: )")
_BLOCK_OF_ONE_LINE = re.compile(r"\s*(?:$|[#|=]|```|[-~^]{3})")
_MARKUP = re.compile(r"^[ \t]*(?:[-*+>]|\d+[.)]|#+) |\*\*|`+|:\w+:(?=`)|\]\([^()\s]*\)|\[(?=[^][\n]*\]\()", re.M)


class Passage(NamedTuple):
    kind: PassageKind
    text: str
    line: int


def passage_of(record: Record, text: str, matches: Sequence[Match], matcher: Matcher) -> Passage:
    """Give the ruling that holds most of the query, or else the sentence that does. `matches` are the record's."""
    words = matcher.query.words
    ruling, covered = _decision(record), set[int]()
    if matches:
        subject, *others = matches
        covered = set(matcher.hits(f"{subject.claim.name} {subject.candidate.document.chosen}"))
        named = [(set(matcher.hits(each.claim.name)), each.claim) for each in others]
        positions, claim = max(named, key=lambda pair: _worth(pair[0] - covered, words), default=(set(), None))
        if claim and _worth(positions - covered, words) > _worth(covered - positions, words) / 2:
            ruling, covered = _loser(_matter(claim, record)), covered | positions
    covered |= _positions_in(ruling.text, words)
    sentence = _best_sentence(text, record.line, words)
    if sentence and _worth(_positions_in(sentence.text, words), words) > _TEXT_MUST_BEAT * _worth(covered, words):
        return sentence
    return ruling


def _decision(record: Record) -> Passage:
    if record.says_no:
        return _loser(record.rejections[0])
    kind: PassageKind = "proposed" if record.status in LEFT_OPEN else "chosen"
    return Passage(kind, _with_reason(record.decision or record.title, record.reason), record.decision_line)


def _matter(claim: Claim, record: Record) -> Rejection | Option:
    return record.rejections[claim.position] if claim.outcome == "rejected" else record.options[claim.position]


def _loser(loser: Rejection | Option) -> Passage:
    text = _with_reason(loser.name, loser.reason)
    if isinstance(loser, Rejection) and loser.standing != "stands":
        return Passage(loser.standing, text, loser.line)
    return Passage(loser.outcome, text, loser.line)


def _with_reason(ruling: str, reason: str | None) -> str:
    return f"{ruling} — {reason}" if reason and reason not in ruling else ruling


def _worth(positions: set[int], words: list[QueryWord]) -> float:
    return sum(words[position].weight for position in positions)


def _positions_in(text: str, words: list[QueryWord]) -> set[int]:
    lowered = text.lower()
    return {position for position, word in enumerate(words) if _sightings(word, lowered)}


def _sightings(word: QueryWord, lowered: str) -> list[int]:
    """Find a word as typed or by its stem, which is far quicker than to split the text into words."""
    found = []
    for spelling in {word.surface.lower(), word.term}:
        start = -1
        for _ in range(_MOST_SIGHTINGS):
            if (start := lowered.find(spelling, start + 1)) < 0:
                break
            before = lowered[start - 1] if start else " "
            is_inside_word = spelling.isascii() and before.isascii() and before.isalpha()
            if not is_inside_word:
                found.append(start)
    return found


def _best_sentence(text: str, first_line: int, words: list[QueryWord]) -> Passage | None:
    """Give the sentence on the line that holds most of the query, if any line holds some."""
    lowered = text.lower()
    next_line_starts = list(accumulate(len(line) + 1 for line in lowered.split("\n")))
    by_line: dict[int, set[int]] = defaultdict(set)
    for position, word in enumerate(words):
        for start in _sightings(word, lowered):
            by_line[bisect_right(next_line_starts, start)].add(position)
    if not by_line:
        return None
    index = max(sorted(by_line), key=lambda each: _worth(by_line[each], words))
    paragraph = _MARKUP.sub("", _paragraph_around(text.split("\n"), index)[: 20 * QUOTE_LENGTH])
    sentences = [sentence for _, sentence in split_sentences(paragraph)] or [unwrap(paragraph)]
    best = max(sentences, key=lambda each: _worth(_positions_in(each, words), words))
    return Passage("text", shorten(best.strip("| ")), first_line + index)


def _paragraph_around(lines: list[str], index: int) -> str:
    def continues(line: int) -> bool:
        return 0 < line < len(lines) and not (
            _BLOCK_START.match(lines[line]) or _BLOCK_OF_ONE_LINE.match(lines[line - 1])
        )

    start, end = index, index + 1
    while continues(start) and index - start < _MOST_LINES_AROUND:
        start -= 1
    while continues(end) and end - index < _MOST_LINES_AROUND:
        end += 1
    return "\n".join(lines[start:end])
