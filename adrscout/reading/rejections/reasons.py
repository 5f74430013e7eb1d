"""Quoting why each option lost."""

import re
from itertools import islice

from adrscout.markup.outline import Block, statements
from adrscout.model import Option
from adrscout.reading.likeness import covered, pieces
from adrscout.reading.parts import Part, with_role
from adrscout.reading.rejections.candidates import Candidate
from adrscout.reading.rejections.option_names import labels_cited, verdict_in
from adrscout.text.prose import QUOTE_LENGTH, fold, quote, shorten
from adrscout.text.vocabulary import Vocabulary, has_cue, is_cue

_BAD_BECAUSE = re.compile(r"bad, because\s*", re.I)
_FOR = re.compile(r"(?:good|neutral)\b|[+👍✅]", re.I)
_MOST_SENTENCES = 200


class _Argument:
    """The sentences of some parts of a record, searched for the one that speaks of an option."""

    def __init__(self, parts: list[Part], options: list[Candidate]) -> None:
        found = islice(statements(block for part in parts for block in part.content()), _MOST_SENTENCES)
        self.sentences = [each for each in found if "neglected" not in each.text]  # a Y-statement only lists its losers
        labels = [option.label for option in options]
        self._pieces = [pieces(each.text) for each in self.sentences]
        self._cited = [[options[at] for at in labels_cited(fold(each.text), labels)] for each in self.sentences]

    def about(self, option: Candidate, enough: float) -> str | None:
        name = pieces(option.name)
        scores = [
            (covered(name, said) + (option in cited)) * (sentence.line != option.line)
            for sentence, said, cited in zip(self.sentences, self._pieces, self._cited, strict=True)
        ]
        if max(scores, default=0) < enough:
            return None
        return quote((each.text for each in self.sentences[scores.index(max(scores)) :]), enough=30)


def with_reasons(candidates: list[Candidate], parts: list[Part], vocabulary: Vocabulary) -> list[Option]:
    """A loser's reason is in its own discussion, or else in the record's case against the others, or for the winner."""
    reasons = {
        id(each): _own_reason(each.body, vocabulary) for each in candidates if each.outcome in ("rejected", "deferred")
    }
    if None in reasons.values():
        against = _Argument(with_role(parts, "why_not"), candidates)
        in_favour = _Argument(with_role(parts, "reasons", "decision"), candidates)
        whole_case = quote((each.text for each in against.sentences), enough=400)
        for each in candidates:
            if reasons.get(id(each), "") is None:
                reasons[id(each)] = against.about(each, 0.2) or whole_case or in_favour.about(each, 0.6)
    return [
        Option(shorten(each.name), each.outcome or "undecided", each.line, reasons.get(id(each)), _conditions(each))
        for each in candidates
    ]


def _conditions(option: Candidate) -> tuple[str, ...]:
    return tuple(shorten(each.text) for each in statements(option.body) if has_cue("revisit", fold(each.text)))[:3]


def _own_reason(body: list[Block], vocabulary: Vocabulary) -> str | None:
    """Prefer what is labelled as the case against, then the first sentence that objects, to mere description."""
    against: list[str] = []
    neutral: list[str] = []
    side = None
    for block in body:
        label, _, value = block.text.replace("：", ":").partition(":")
        role = vocabulary.role(label)
        if role or block.kind == "heading":
            side = role
        texts = [each.text for each in statements([block._replace(text=value) if role else block])]
        if side in ("cons", "why_not", "reasons", "rejected") or _BAD_BECAUSE.match(block.text):
            against += [_BAD_BECAUSE.sub("", text) for text in texts]
        elif side != "pros" and not _FOR.match(block.text):
            neutral += texts
    neutral = [text for text in neutral if not is_cue("lost", fold(text)) and not is_cue("no_reason", fold(text))]
    verdict = next((i for i, text in enumerate(neutral) if verdict_in(text)), None)
    objection = next((i for i, text in enumerate(neutral) if has_cue("objection", fold(text))), 0)
    start = objection if verdict is None else verdict
    is_brief = sum(map(len, neutral)) <= QUOTE_LENGTH // 2
    return quote(against) or (quote(neutral, enough=QUOTE_LENGTH * 3) if is_brief else quote(neutral[start:]))
