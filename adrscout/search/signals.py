"""Measuring how a request bears on a record's claims. No signal depends on the size of the log.

Nearness signals put the claims in order. Stance signals then say whether the request runs into the nearest one.
"""

from collections.abc import Iterator
from math import log1p
from typing import NamedTuple

from adrscout.index.document import Claim
from adrscout.index.postings import Postings
from adrscout.search.query import Query, rarity
from adrscout.search.retrieve import Candidate, Retrieved
from adrscout.search.weights import Signals
from adrscout.text.stance import Stance

Overlap = dict[int, float]
"""For each of the request's words that a text holds: its position, and how much the match is worth."""


class Match(NamedTuple):
    candidate: Candidate
    claim: Claim
    nearness: Signals


class Matcher:
    def __init__(self, query: Query, retrieved: Retrieved, postings: Postings) -> None:
        self.query = query
        self._retrieved = retrieved
        self._best_bm25 = max((each.bm25 for each in retrieved.candidates), default=0.0) or 1.0
        weights = [rarity(postings.size, holders) if holders else 0.0 for holders in retrieved.hint_holders]
        total = sum(weight or 0.3 for weight in weights)  # a term that no record holds still counts for a little
        self._hints = [(hint, weight / total) for hint, weight in zip(query.hints, weights, strict=True) if weight]
        self._hint_terms = {term for hint in query.hints for term in hint.terms}
        self._worth: dict[str, list[tuple[int, float]]] = {}
        self._sentence_weights: dict[int, float] = {}
        holders = postings.holders(())
        for position, word in enumerate(query.words):
            self._sentence_weights[word.sentence] = self._sentence_weights.get(word.sentence, 1.0) + word.weight
            for term, trust in word.terms.items():
                self._worth.setdefault(term, []).append((position, trust * rarity(postings.size, holders[term])))
        self._terms = set(self._worth)

    def hits(self, terms: str) -> Overlap:
        found: Overlap = {}
        for term in sorted(self._terms.intersection(terms.split())):
            for position, worth in self._worth[term]:
                if worth > found.get(position, 0.0):
                    found[position] = worth
        return found

    def matches(self) -> Iterator[Match]:
        for candidate in self._retrieved.candidates:
            yield from self._matches(candidate)

    def _matches(self, candidate: Candidate) -> Iterator[Match]:
        document = candidate.document
        subject = document.claims[0]
        title, context = self.hits(subject.name), self.hits(document.context)
        in_title = self._hint_terms.intersection(subject.name.split())
        repeats = [(candidate.phrase.count(hint.phrase), weight) for hint, weight in self._hints]
        expected = len(candidate.phrase) / 2000  # repeats say less in a long record
        of_record = {
            "bm25": log1p(candidate.bm25 / self._retrieved.best_word_score),
            "bm25_beside_best": candidate.bm25 / self._best_bm25,
            "record_length": log1p(len(candidate.phrase) / 500),
            "undoes": log1p(self._with_stance(self.hits(document.chosen), Stance.UNWANTED)),
            "terms_repeated": sum(weight * count / (count + expected) for count, weight in repeats),
        }
        for claim in document.claims:
            name = title if claim is subject else self.hits(claim.name)
            said = self.hits(claim.body) | title | name
            named = self._hint_terms.intersection(claim.name.split()) if self._hints else set()
            titled = named | in_title
            yield Match(
                candidate,
                claim,
                of_record
                | {
                    "name_covered": min(1.0, len(name) / (claim.size + 0.5)),
                    "words_nearby": log1p(sum((context | said).values())),
                    "best_sentence": self._best_sentence(said),
                    "terms_in_name": sum(weight for hint, weight in self._hints if titled.issuperset(hint.terms)),
                    "not_rejected": float(claim is subject and claim.outcome != "rejected"),
                    "option_left_open": float(claim is not subject and claim.outcome != "rejected"),
                    "discussion_length": log1p(len(claim.body) / 100),
                },
            )

    def _best_sentence(self, hits: Overlap) -> float:
        """A chatty request makes its proposal in one sentence, so take the one that is covered best."""
        found: dict[int, float] = {}
        for position, worth in hits.items():
            sentence = self.query.words[position].sentence
            found[sentence] = found.get(sentence, 0.0) + worth / self._sentence_weights[sentence]
        return max(found.values(), default=0.0)

    def _with_stance(self, hits: Overlap, stance: Stance) -> float:
        return sum(worth for position, worth in hits.items() if self.query.words[position].stance is stance)

    def proposed(self, claim: Claim) -> Overlap:
        """Give the words of a claim's name on which the request takes the same side as the name does."""
        unwanted = self.hits(claim.unwanted)
        return {
            position: worth
            for position, worth in self.hits(claim.name).items()
            if (self.query.words[position].stance is Stance.UNWANTED) == (position in unwanted)
        }

    def stance(self, match: Match, share: float) -> Signals:
        """`share` is how much of all the nearness found belongs to this match's record."""
        query, document, claim = self.query, match.candidate.document, match.claim
        subject = document.claims[0]
        chosen, proposed = self.hits(document.chosen), self.proposed(claim)
        said = self.hits(document.context) | self.hits(claim.body) | self.hits(subject.name) | proposed
        return {
            "base": 1.0,
            "stands_out": share,
            "name_proposed": min(1.0, len(proposed) / (claim.size + 0.5)),
            "loser_words": log1p(sum(_without(proposed, chosen).values())),
            "request_covered": sum(said.values()) / (sum(word.weight for word in query.words) or 1.0),
            "keeps_winner": log1p(self._with_stance(self.hits(subject.body) | chosen, Stance.KEPT)),
            "passing_refusal": float(claim.kind == "refusal"),
            "with_terms": float(bool(query.hints)),  # they add matches to any request
            "chore": query.proposal.chore,
            "asks_for_change": float(query.proposal.asks_for_change),
            "asks_for_addition": float(query.proposal.asks_for_addition),
            "wants_rid": float(any(word.stance is Stance.UNWANTED for word in query.words)),
        }

    def takes_winners_side(self, match: Match) -> bool:
        """Tell whether the request turns the loser down itself, or says nothing that sets it apart from the winner."""
        chosen, proposed = self.hits(match.candidate.document.chosen), self.proposed(match.claim)
        named = self.hits(match.claim.name)
        shunned = self._with_stance(_without(named, proposed | chosen), Stance.UNWANTED)
        apart = sum(_without(proposed, chosen).values())
        return shunned > apart or (not apart and not match.nearness["undoes"] and match.claim.kind == "option")

    def brings_back(self, match: Match) -> bool:
        """Tell whether the request wants what a title such as "Drop X" got rid of, and removes nothing itself."""
        wanted = self._with_stance(self.hits(match.claim.unwanted), Stance.WANTED)
        return wanted > 0 and all(word.stance is not Stance.UNWANTED for word in self.query.words)

    def matched_words(self, match: Match) -> list[str]:
        """Give the request's words and the caller's terms that the match rests on, the rarest first."""
        document, words = match.candidate.document, self.query.words
        texts = (match.claim.name, match.claim.body, document.claims[0].name, document.context, document.chosen)
        positions = set(self.hits(" ".join(texts)))
        positions |= {position for position, word in enumerate(words) if f" {word.term} " in match.candidate.phrase}
        found = [words[position].surface for position in sorted(positions, key=lambda at: (-words[at].weight, at))]
        return list(
            dict.fromkeys(found + [hint.surface for hint, _ in self._hints if hint.phrase in match.candidate.phrase])
        )


def _without(hits: Overlap, others: Overlap) -> Overlap:
    return {position: worth for position, worth in hits.items() if position not in others}
