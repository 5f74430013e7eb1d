"""Measuring how a request bears on each claim of a record. Every signal is on a scale that ignores the log's size."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from adrscout.index.document import Claim
from adrscout.index.postings import Postings
from adrscout.language.stance import Stance
from adrscout.ranking.query import Query, rarity
from adrscout.ranking.retrieve import Candidate, Retrieved

Hits = dict[int, float]
"""For each of the request's words that a text holds: its position, and how much the match is worth."""


class Match(NamedTuple):
    candidate: Candidate
    claim: Claim
    signals: dict[str, float]
    words: list[int]


class Matcher:
    def __init__(self, query: Query, retrieved: Retrieved, postings: Postings) -> None:
        self.query = query
        self._retrieved = retrieved
        self._postings = postings
        self._total = sum(word.weight for word in query.words) or 1.0
        self._best_bm25 = max((each.bm25 for each in retrieved.candidates), default=0.0) or 1.0
        self._hint_weights = [rarity(postings.size, holders) if holders else 0.3 for holders in retrieved.hint_holders]
        holders = postings.holders(())
        self._worth: dict[str, list[tuple[int, float]]] = {}
        self._sentence_totals: dict[int, float] = {}
        for position, word in enumerate(query.words):
            self._sentence_totals[word.sentence] = self._sentence_totals.get(word.sentence, 0.0) + word.weight
            for term, trust in word.terms.items():
                self._worth.setdefault(term, []).append((position, trust * rarity(postings.size, holders[term])))

    def hits(self, terms: str) -> Hits:
        found: Hits = {}
        for term in self._worth.keys() & terms.split():
            for position, worth in self._worth[term]:
                if worth > found.get(position, 0.0):
                    found[position] = worth
        return dict(sorted(found.items()))

    def request_signals(self) -> dict[str, float]:
        words = self.query.words
        return {
            "bias": 1.0,
            "chore": self.query.chore,
            "length": math.log(1 + self._total),
            "unknown": sum(w.weight for w in words if not w.terms) / self._total,
            "with_terms": float(bool(self.query.hints)),
            "req_unwanted": float(any(w.stance is Stance.UNWANTED for w in words)),
            "req_kept": float(any(w.stance is Stance.KEPT for w in words)),
        }

    def matches(self) -> Iterator[Match]:
        holders = self._postings.holders(
            t for c in self._retrieved.candidates for cl in c.document.claims for t in cl.phrase.split()
        )
        for candidate in self._retrieved.candidates:
            yield from self._matches(candidate, holders)

    def _hints_in(self, phrase: str = "", terms: str = "") -> float:
        terms = f" {terms} "
        found = sum(
            weight
            for hint, weight in zip(self.query.hints, self._hint_weights, strict=True)
            if hint.phrase in phrase or all(f" {t} " in terms for t in hint.terms)
        )
        return found / (sum(self._hint_weights) or 1.0)

    def _pairs_in(self, phrase: str) -> float:
        words = self.query.words
        return sum(min(words[a].weight, words[b].weight) for p, a, b in self.query.pairs if p in phrase)

    def _matches(self, candidate: Candidate, holders: dict[str, int]) -> Iterator[Match]:
        words, total = self.query.words, self._total
        document = candidate.document
        subject = document.claims[0]
        title, decision = self.hits(subject.name), self.hits(subject.body)
        chosen, context = self.hits(document.chosen), self.hits(document.context)
        soft = lambda x: math.log(1 + x)
        mass = lambda *hs: sum({k: v for h in hs[::-1] for k, v in h.items()}.values())
        base = {
            "bm25": candidate.bm25 / (self._retrieved.ceiling or 1.0),
            "bm25_relative": candidate.bm25 / self._best_bm25,
            "title": mass(title) / total,
            "title_mass": soft(mass(title)),
            "context": mass(context) / total,
            "decision": mass(decision) / total,
            "pairs": self._pairs_in(candidate.phrase) / total,
            "terms_record": self._hints_in(candidate.phrase),
            "terms_title": self._hints_in("", subject.name),
            "size": math.log(len(candidate.phrase) + 500) / 5,
            "claims": math.log(len(document.claims)),
        }
        for claim in document.claims:
            name, body = (title, decision) if claim is subject else (self.hits(claim.name), self.hits(claim.body))
            unwanted = self.hits(claim.unwanted)
            stands = claim.outcome == "chosen"
            same = {p: v for p, v in name.items() if (words[p].stance is Stance.UNWANTED) == (p in unwanted)}
            opposite = {p: v for p, v in name.items() if p not in same}
            own = {p: v for p, v in same.items() if p not in chosen}
            other = {p: v for p, v in chosen.items() if p not in name}
            name_total = sum(rarity(self._postings.size, holders[t]) for t in dict.fromkeys(claim.phrase.split()))
            near = {**context, **body, **title, **name}
            by_sentence: dict[int, float] = {}
            for p, v in {**body, **title, **name}.items():
                by_sentence[words[p].sentence] = by_sentence.get(words[p].sentence, 0) + v
            s = base | {
                "name": mass(name) / total,
                "name_mass": soft(mass(name)),
                "name_covered": min(1.0, mass(name) / (name_total + 0.3)),
                "own_covered": min(1.0, mass(own) / (name_total + 0.3)),
                "own": mass(own) / total,
                "own_mass": soft(mass(own)),
                "own_rarest": max(own.values(), default=0.0),
                "name_title": mass(name, title) / total,
                "name_body": mass(name, body) / total,
                "body_mass": soft(sum(v for p, v in body.items() if p not in name)),
                "own_body": soft(
                    sum(v for p, v in body.items() if p not in name and p not in chosen and p not in decision)
                ),
                "near": mass(near) / total,
                "near_mass": soft(mass(near)),
                "sentence": max((v / (self._sentence_totals[n] + 1) for n, v in by_sentence.items()), default=0.0),
                "name_pairs": soft(self._pairs_in(claim.phrase)),
                "opposite": 0 if stands else soft(mass(opposite)),
                "follows": soft(
                    sum(v for p, v in (chosen if stands else other).items() if words[p].stance is Stance.WANTED)
                ),
                "keeps": soft(sum(v for p, v in {**decision, **chosen}.items() if words[p].stance is Stance.KEPT)),
                "undoes": soft(
                    sum(
                        v
                        for p, v in chosen.items()
                        if words[p].stance is Stance.UNWANTED and p not in self.hits(subject.unwanted)
                    )
                ),
                "undoes_stands": stands
                * soft(sum(v for p, v in {**decision, **chosen}.items() if words[p].stance is Stance.UNWANTED)),
                "terms_name": self._hints_in("", claim.name),
                "terms_body": self._hints_in("", claim.name + " " + claim.body),
                "stands": float(stands),
                "turned_down": float(claim is subject and claim.outcome == "rejected"),
                "refusal": float(claim.kind == "refusal"),
                "open": float(claim.outcome in ("deferred", "undecided")),
            }
            yield Match(candidate, claim, s, list({**near, **chosen}))
