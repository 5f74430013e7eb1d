"""Measuring how near a request is to each claim of a record. No signal depends on the size of the log."""

from collections.abc import Iterator
from itertools import pairwise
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

_ABSENT_HINT_WEIGHT = 0.3
"""A term that no record holds still counts for a little, against those that are found."""
_MOST_PAIRS = 12


class Match(NamedTuple):
    candidate: Candidate
    claim: Claim
    nearness: Signals


class Matcher:
    def __init__(self, query: Query, retrieved: Retrieved, postings: Postings) -> None:
        self.query = query
        self.postings = postings
        self.candidates = retrieved.candidates
        self._best_word_score = retrieved.best_word_score
        self._best_bm25 = max((each.bm25 for each in retrieved.candidates), default=0.0) or 1.0
        self._hints = self._weighted_hints(retrieved.hint_holders)
        self._hint_terms = {term for hint in query.hints for term in hint.terms}
        self._worth = self._worth_by_term()
        self._terms = set(self._worth)
        self._hits: dict[str, Overlap] = {}
        self._pairs = self._rarest_pairs()
        self._shares = self._shares_of_sentences()
        stances = [pair for sentence in query.sentences for pair in sentence.stances.items()]
        self._unwanted = {position for position, stance in stances if stance is Stance.UNWANTED}

    def _weighted_hints(self, hint_holders: list[int]) -> dict[str, float]:
        """Give each phrase's share of all the caller's terms."""
        weights = [rarity(self.postings.size, holders) if holders else 0.0 for holders in hint_holders]
        total = sum(weight or _ABSENT_HINT_WEIGHT for weight in weights)
        return {hint.phrase: weight / total for hint, weight in zip(self.query.hints, weights, strict=True) if weight}

    def _worth_by_term(self) -> dict[str, Overlap]:
        holders = self.postings.holders(())
        worth: dict[str, Overlap] = {}
        for position, word in enumerate(self.query.words):
            for term, trust in word.terms.items():
                worth.setdefault(term, {})[position] = trust * rarity(self.postings.size, holders[term])
        return worth

    def _rarest_pairs(self) -> list[tuple[float, str]]:
        """Give neighbouring words that the log may hold side by side too."""
        weights = {word.term: word.weight for word in self.query.words if word.term in word.terms}
        neighbours = (pair for sentence in self.query.sentences for pair in pairwise(sentence.terms))
        known = {(one, other) for one, other in neighbours if one in weights and other in weights}
        pairs = [(min(weights[one], weights[other]), f" {one} {other} ") for one, other in known]
        return sorted(pairs, reverse=True)[:_MOST_PAIRS]

    def _shares_of_sentences(self) -> list[list[tuple[int, float]]]:
        """For each word, give the sentences that hold it, and what a match counts for in each."""
        words = self.query.words
        groups = [set(sentence.stances) for sentence in self.query.sentences]
        groups.append(set(range(len(words))).difference(*groups))  # the caller's terms, as one more sentence
        shares: list[list[tuple[int, float]]] = [[] for _ in words]
        for number, positions in enumerate(groups):
            share = 1 / (1 + sum(words[position].weight for position in sorted(positions)))
            for position in positions:
                shares[position].append((number, share))
        return shares

    def hits(self, terms: str) -> Overlap:
        """The answer is shared, so do not change it."""
        if terms not in self._hits:
            self._hits[terms] = self._find_hits(terms)
        return self._hits[terms]

    def _find_hits(self, terms: str) -> Overlap:
        found: Overlap = {}
        for term in sorted(self._terms.intersection(terms.split())):
            for position, worth in self._worth[term].items():
                if worth > found.get(position, 0.0):
                    found[position] = worth
        return found

    def matches(self) -> Iterator[Match]:
        for candidate in self.candidates:
            yield from self._matches(candidate)

    def _matches(self, candidate: Candidate) -> Iterator[Match]:
        subject = candidate.document.claims[0]
        title, context = self.hits(subject.name), self.hits(candidate.document.context)
        of_record = self._record_signals(candidate)
        for claim in candidate.document.claims:
            name = title if claim is subject else self.hits(claim.name)
            said = self.hits(claim.body) | title | name
            of_claim = {
                "name_covered": min(1.0, len(name) / (len(claim.words) + 0.5)),
                "words_nearby": log1p(sum((context | said).values())),
                "best_sentence": self._best_sentence(said),
                "terms_in_name": self._hints_in(f"{claim.name} {subject.name}") if self._hints else 0.0,
                "not_rejected": float(claim is subject and claim.outcome != "rejected"),
                "option_left_open": float(claim is not subject and claim.outcome != "rejected"),
                "discussion_length": log1p(len(claim.body) / 100),
            }
            yield Match(candidate, claim, of_record | of_claim)

    def _record_signals(self, candidate: Candidate) -> Signals:
        phrase = candidate.phrase
        chosen = self.hits(candidate.document.chosen) if self._unwanted else {}
        return {
            "bm25": log1p(candidate.bm25 / self._best_word_score),
            "bm25_beside_best": candidate.bm25 / self._best_bm25,
            "record_length": log1p(len(phrase) / 500),
            "pairs": log1p(sum(weight for weight, pair in self._pairs if pair in phrase)),
            "undoes": log1p(sum(worth for position, worth in chosen.items() if position in self._unwanted)),
            "terms_repeated": self._hints_repeated(phrase),
        }

    def _hints_repeated(self, phrase: str) -> float:
        expected = len(phrase) / 2000  # repeats say less in a long record
        repeats = ((phrase.count(hint), weight) for hint, weight in self._hints.items())
        return sum(weight * count / (count + expected) for count, weight in repeats)

    def _hints_in(self, terms: str) -> float:
        held = self._hint_terms.intersection(terms.split())
        return sum(weight for hint, weight in self._hints.items() if held.issuperset(hint.split())) if held else 0.0

    def _best_sentence(self, hits: Overlap) -> float:
        """A chatty request makes its proposal in one sentence, so take the one that is covered best."""
        covered: dict[int, float] = {}
        for position, worth in hits.items():
            for sentence, share in self._shares[position]:
                covered[sentence] = covered.get(sentence, 0.0) + worth * share
        return max(covered.values(), default=0.0)

    def matched_words(self, match: Match) -> list[str]:
        """Give the request's words and the caller's terms that the match rests on, the rarest first."""
        document, phrase, words = match.candidate.document, match.candidate.phrase, self.query.words
        texts = (match.claim.name, match.claim.body, document.claims[0].name, document.context, document.chosen)
        positions = {position for text in texts for position in self.hits(text)}
        held = {word.term for word in words}.intersection(phrase.split())
        positions.update(position for position, word in enumerate(words) if word.term in held)
        rarest_first = sorted(positions, key=lambda position: (-words[position].weight, position))
        found = [words[position].surface for position in rarest_first]
        found += [hint.surface for hint in self.query.hints if hint.phrase in phrase]
        return list(dict.fromkeys(found))
