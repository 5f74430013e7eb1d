"""Quoting why each option lost."""

from itertools import islice

from adrscout.markup.outline import Block, statements
from adrscout.model import Option
from adrscout.reading.likeness import covered, pieces
from adrscout.reading.options.candidate import Candidate
from adrscout.reading.options.marks import labels_cited, verdict_in
from adrscout.reading.parts import Part, with_role
from adrscout.reading.phrases import compiled, is_only, opens_with, says
from adrscout.reading.revisit import conditions_in
from adrscout.text.prose import QUOTE_LENGTH, fold, quote, shorten
from adrscout.text.vocabulary import Vocabulary

_MOST_SENTENCES = 200


class _Argument:
    """The sentences of some parts of a record, searched for the one that speaks of an option."""

    def __init__(self, parts: list[Part], options: list[Candidate]) -> None:
        found = islice(statements(block for part in parts for block in part.content()), _MOST_SENTENCES)
        self.sentences = [each for each in found if not says("y_neglected", each.text)]  # that only lists the losers
        labels = [option.label for option in options]
        self._cited = [[options[at] for at in labels_cited(fold(each.text), labels)] for each in self.sentences]

    def about(self, option: Candidate, enough: float) -> str | None:
        name = pieces(option.name)
        scores = [
            0.0 if sentence.line == option.line else covered(name, pieces(sentence.text)) + (option in cited)
            for sentence, cited in zip(self.sentences, self._cited, strict=True)
        ]
        if max(scores, default=0) < enough:
            return None
        return quote((each.text for each in self.sentences[scores.index(max(scores)) :]), enough=30)


def with_reasons(candidates: list[Candidate], parts: list[Part], vocabulary: Vocabulary) -> list[Option]:
    """A loser's reason is in its own discussion, or else in the record's case against the others, or for the winner."""
    losers = [each for each in candidates if each.outcome in ("rejected", "deferred")]
    reasons = {each: _own_reason(each.body, vocabulary) for each in losers}
    if unexplained := [each for each in losers if reasons[each] is None]:
        against = _Argument(with_role(parts, "why_not"), candidates)
        in_favour = _Argument(with_role(parts, "reasons", "decision"), candidates)
        whole_case = quote((each.text for each in against.sentences), enough=400)
        for each in unexplained:
            reasons[each] = against.about(each, 0.2) or whole_case or in_favour.about(each, 0.6)
    return [
        Option(
            shorten(each.name), each.outcome or "undecided", each.line, reasons.get(each), conditions_in(each.body)[:3]
        )
        for each in candidates
    ]


def _own_reason(body: list[Block], vocabulary: Vocabulary) -> str | None:
    """Prefer what is labelled as the case against, then the first sentence that objects, to mere description."""
    against, neutral = _sides(body, vocabulary)
    if against:
        return quote(against)
    neutral = [text for text in neutral if not is_only("lost", text) and not is_only("no_reason", text)]
    if sum(map(len, neutral)) <= QUOTE_LENGTH // 2:
        return quote(neutral, enough=QUOTE_LENGTH * 3)
    start = next((index for index, text in enumerate(neutral) if verdict_in(text)), None)
    if start is None:
        start = next((index for index, text in enumerate(neutral) if says("objection", text)), 0)
    return quote(neutral[start:])


def _sides(body: list[Block], vocabulary: Vocabulary) -> tuple[list[str], list[str]]:
    """Give the sentences that are labelled as against an option, and those that are labelled neither way."""
    against: list[str] = []
    neutral: list[str] = []
    side = None
    for block in body:
        label, _, value = block.text.replace("：", ":").partition(":")
        role = vocabulary.role(label)
        if role or block.kind == "heading":
            side = role
        texts = [each.text for each in statements([block._replace(text=value) if role else block])]
        if side in ("cons", "why_not", "reasons", "rejected") or opens_with("con_opening", block.text[:30]):
            against += [compiled("(?i)^<con_opening>").sub("", text) for text in texts]
        elif side != "pros" and not opens_with("pro_opening", block.text[:30]):
            neutral += texts
    return against, neutral
