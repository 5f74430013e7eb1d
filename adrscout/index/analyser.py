"""Turning a record into the document and the term counts that are stored for it."""

from bisect import bisect_right
from collections import Counter
from itertools import chain

from adrscout.index.document import NAMED, Claim, ClaimKind, Document
from adrscout.index.terms import Line, TermReader
from adrscout.model import TURNED_DOWN, Option, Outcome, Rejection, Status
from adrscout.reading.reader import Reading
from adrscout.text.glossary import Glossary
from adrscout.text.stance import Stance, stances
from adrscout.text.words import SYNONYM_GROUP

_TITLE_WEIGHT = 4
_NAME_WEIGHT = 2
_MOST_BODY_CHARS = 1500
_OUTCOMES: dict[Status, Outcome] = {
    "rejected": "rejected",
    "withdrawn": "rejected",
    "deferred": "deferred",
    "proposed": "undecided",
}


def _around(refusal: Rejection, reading: Reading) -> str:
    """Give the block that a sentence stands in."""
    position = bisect_right(reading.passages, refusal.line, key=lambda passage: passage.line)
    return reading.passages[position - 1].text if position else ""


class Analyser:
    def __init__(self, glossary: Glossary) -> None:
        self._glossary = glossary
        self._reader = TermReader(glossary)
        self._seen: dict[str, Line] = {}

    def analyse(self, reading: Reading) -> tuple[Document, Counter[str], str]:
        """Give the document, its term counts and its whole text as a phrase."""
        self._seen.clear()
        record = reading.record
        subject = "\n".join([record.title, reading.slug, *record.aliases])
        is_no = reading.says_no or record.status in TURNED_DOWN
        claims = [self._subject(reading, subject, is_no)]
        for position, rejection in enumerate(record.rejections[is_no:], is_no):
            if rejection.kind == "option":
                discussion = reading.discussions.get(rejection.line, "")
                claims.append(self._claim("option", position, rejection, discussion, True))
            else:
                claims.append(self._claim("refusal", position, rejection, _around(rejection, reading), False))
        for position, option in enumerate(record.options):
            if option.outcome in ("deferred", "undecided"):
                claims.append(self._claim("option", position, option, reading.discussions.get(option.line, ""), True))
        winners = [option.name for option in record.options if option.outcome == "chosen"]
        chosen = "\n".join([*winners, record.decision or "", "" if is_no else record.title])
        refused = set(claims[0].name.split()) if is_no else set()  # "instead of X, we…" does not choose X
        refused.update(self._unwanted(chosen, False))  # nor does "we replace X with Y"
        standing = " ".join(term for term in self._joined(chosen).split() if term not in refused)
        document = Document(claims, standing, self._joined(reading.context))

        names = dict.fromkeys(option.name for option in record.options)
        names |= dict.fromkeys(each.name for each in record.rejections if each.kind != "whole")
        texts = [*subject.split("\n") * _TITLE_WEIGHT, *record.tags, *(passage.text for passage in reading.passages)]
        texts += list(names) * _NAME_WEIGHT
        counts = Counter(chain.from_iterable(self._line(text).terms for text in texts))
        counts.update({NAMED + term for claim in claims for term in claim.name.split() if term[0] != SYNONYM_GROUP})
        lines = [self._line(text) for text in dict.fromkeys(texts)]
        counts.update(set(chain.from_iterable(line.spellings() for line in lines)))
        phrase = " ".join(chain.from_iterable(line.phrase for line in lines))
        return document, counts, f" {phrase} "

    def _subject(self, reading: Reading, names: str, is_no: bool) -> Claim:
        """Where a record decides against its subject, the claim stands for its first rejection."""
        record = reading.record
        refusal = record.rejections[0].name if is_no and record.rejections[0].kind == "refusal" else ""
        outcome = _OUTCOMES.get(record.status, "rejected" if is_no else "chosen")
        whole = Option(f"{names}\n{refusal}", outcome, record.decision_line)
        return self._claim("subject", 0, whole, reading.affirmed, not is_no)

    def _line(self, text: str) -> Line:
        if text not in self._seen:
            self._seen[text] = self._reader.read(text)
        return self._seen[text]

    def _joined(self, text: str) -> str:
        end = text.find("\n", _MOST_BODY_CHARS)
        lines = text[: end if end > 0 else None].split("\n")
        return " ".join(dict.fromkeys(chain.from_iterable(self._line(line).terms for line in lines)))

    def _claim(
        self, kind: ClaimKind, position: int, option: Option | Rejection, body: str, read_negation: bool
    ) -> Claim:
        size = len(set(self._line(option.name.partition("\n")[0]).phrase)) or 1
        name, unwanted = self._joined(option.name), " ".join(self._unwanted(option.name, read_negation))
        return Claim(kind, position, option.line, option.outcome, name, unwanted, size, self._joined(body))

    def _unwanted(self, text: str, read_negation: bool) -> list[str]:
        lines = [self._line(line).words() for line in text.split("\n")]
        stanced = (pair for words in lines for pair in zip(words, stances(words, read_negation), strict=True))
        words = [word for word, stance in stanced if word.term and stance is Stance.UNWANTED]
        return [word.term for word in words] + list(chain.from_iterable(self._glossary.bridges(words)))
