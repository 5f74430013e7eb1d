"""Which side of a decision a request takes. Nearness finds the claim; this says what the request wants of it."""

from math import log1p
from typing import NamedTuple

from adrscout.search.hit import OPPOSED, Bearing
from adrscout.search.query import QuerySentence, rarity
from adrscout.search.signals import Match, Matcher, Overlap
from adrscout.search.weights import Signals
from adrscout.text.mood import Mood
from adrscout.text.stance import Stance

_INDIRECT = 0.7
"""What any other opposition counts for, beside asking for a rejection by its whole name."""
_SHORTEST_QUOTATION = 5
_MOSTLY = 0.7
_MOST_OF_A_NAME = 0.6
_NO_SENTENCE = QuerySentence({}, Mood.BACKGROUND, [])


class Side(NamedTuple):
    bearing: Bearing
    is_outright: bool
    signals: Signals


def side_taken(match: Match, matcher: Matcher) -> Side:
    meeting = _Meeting(match, matcher)
    bearing = meeting.bearing()
    is_outright = meeting.opposes_outright() if bearing in OPPOSED else meeting.is_all_on_the_subject()
    return Side(bearing, is_outright, meeting.signals())


class _Meeting:
    """One claim, and the one sentence of the request that bears on it most.

    Words scattered over a long text cover a name by chance, so the other sentences count only as its surroundings.
    """

    def __init__(self, match: Match, matcher: Matcher) -> None:
        self._matcher = matcher
        self._words = matcher.query.words
        self._document, self._claim = match.candidate.document, match.claim
        self._is_rejected = match.claim.outcome == "rejected"
        self._name, self._body = matcher.hits(match.claim.name), matcher.hits(match.claim.body)
        self._name_removes = matcher.hits(match.claim.unwanted)
        self._chosen = matcher.hits(self._document.chosen)
        self._affirmed = matcher.hits(self._document.claims[0].body)
        self._title = matcher.hits(self._document.claims[0].name)
        self._subject = self._title | matcher.hits(self._document.context)
        self._sentence = max(matcher.query.sentences, key=self._relevance, default=_NO_SENTENCE)

        self._proposed = self._same_side_as_name() if self._is_rejected else {}
        self._losers = _without(self._proposed, self._chosen)
        self._removed = self._with_stance(self._chosen, Stance.UNWANTED)
        if self._is_rejected:  # a plain word that the loser shares with the winner is no part of the choice
            shared = _without(self._name, self._name_removes | self._names_in(self._name))
            self._removed = _without(self._removed, shared)

    def _relevance(self, sentence: QuerySentence) -> tuple[bool, float]:
        def worth(overlap: Overlap) -> float:
            return sum(value for position, value in overlap.items() if position in sentence.stances)

        total = 2 * worth(self._name) + worth(self._body | self._chosen)
        return sentence.mood.proposes and total > 0, total

    def _same_side_as_name(self) -> Overlap:
        """The rejected option "drop the cache" is proposed by a request that wants rid of the cache."""
        wanted = self._with_stance(_without(self._name, self._name_removes), Stance.WANTED)
        removed = self._with_stance(self._name_removes, Stance.UNWANTED)
        subject = self._document.claims[0]
        if removed and subject.outcome == "chosen":  # under "Drop X", every option does that
            removed = _without(removed, self._matcher.hits(subject.unwanted))
        return wanted | removed

    def _with_stance(self, overlap: Overlap, stance: Stance) -> Overlap:
        stances = self._sentence.stances
        return {position: worth for position, worth in overlap.items() if stances.get(position) is stance}

    def _all_with(self, stance: Stance) -> Overlap:
        return self._with_stance(
            {position: self._words[position].weight for position in self._sentence.stances}, stance
        )

    def _names_in(self, overlap: Overlap) -> Overlap:
        return {position: worth for position, worth in overlap.items() if self._words[position].is_name}

    # What the sentence does to the decision

    def _discussed_losers(self) -> Overlap:
        """Give the wanted names that only the rejection speaks of, as "a message broker" speaks of RabbitMQ."""
        if not self._is_rejected:
            return {}
        wanted = self._with_stance(self._body, Stance.WANTED) | self._proposed
        return self._names_in(_without(wanted, self._chosen | self._affirmed))

    def _wanted_winners(self) -> Overlap:
        wanted = self._names_in(self._with_stance(self._chosen, Stance.WANTED))
        return _without(wanted, self._name) if self._is_rejected else wanted

    def _means_another_use(self) -> bool:
        """A tool that lost here may have won elsewhere. Then its name alone, without this subject, opposes nothing."""
        if self._proposed != self._names_in(self._losers) or not self._sentence.stances.keys().isdisjoint(self._title):
            return False
        others = [each.document for each in self._matcher.candidates if each.document is not self._document]
        adopted = [each for each in others if each.claims[0].outcome == "chosen"]
        hits = self._matcher.hits
        return any(self._losers.keys() <= hits(each.claims[0].name).keys() & hits(each.chosen) for each in adopted)

    def _newcomers(self) -> Overlap:
        """Give the names that the sentence switches to, and that the decision does not have."""
        if self._sentence.mood is not Mood.CHANGE:
            return {}
        unchosen = _without(self._all_with(Stance.WANTED), self._chosen | self._affirmed)
        return {position: worth for position, worth in unchosen.items() if self._words[position].is_capitalised}

    def _brought_back(self) -> Overlap:
        """Give the wanted words that a title such as "Drop X" got rid of."""
        if self._is_rejected or self._all_with(Stance.UNWANTED):
            return {}
        return self._with_stance(self._name_removes, Stance.WANTED)

    def _shuns_the_loser(self) -> bool:
        shunned = self._with_stance(_without(self._name, self._name_removes | self._chosen), Stance.UNWANTED)
        return self._is_rejected and _total(shunned) > _total(self._losers) + _total(self._removed)

    def _quotes_a_decision(self) -> bool:
        """Tell whether the sentence, or much around it, stands word for word in an adopted record.

        A rejection's name alone is no quotation: that is how one would ask for it.
        """
        name = set(self._claim.name.split())
        long = [each for each in self._matcher.query.sentences if len(each.terms) >= _SHORTEST_QUOTATION]
        adopted = [each.phrase for each in self._matcher.candidates if each.document.claims[0].outcome == "chosen"]
        quoted = [
            sentence
            for sentence in long
            if not name.issuperset(sentence.terms) and any(_spelled(sentence.terms) in phrase for phrase in adopted)
        ]
        return self._sentence in quoted or (len(quoted) > 1 and len(quoted) > _MOSTLY * len(long))

    def _says_the_name(self) -> bool:
        """Tell "a database per tenant" from "one database for all tenants", though they have the same words."""
        name = [word.split()[0] for word in self._claim.words]
        is_all_proposed = len(self._proposed) >= len(name) > 1
        return is_all_proposed and _spelled(name) in _spelled(self._sentence.terms)

    def bearing(self) -> Bearing:
        if not self._sentence.mood.proposes:
            return "proposes nothing"
        if self._shuns_the_loser():
            return "sides with winner"
        opposition = self._opposition()
        if opposition != "neutral" and self._quotes_a_decision():
            return "restates"
        return opposition

    def _opposition(self) -> Bearing:
        if self._losers and self._means_another_use():
            return "neutral"
        is_whole_subject = self._claim.kind != "option" and bool(self._proposed)
        if self._losers or is_whole_subject or self._discussed_losers() or self._says_the_name():
            return "wants loser"
        if self._removed:
            return "removes winner"
        if self._brought_back():
            return "brings back"
        return "replaces winner" if self._newcomers() else "neutral"

    def opposes_outright(self) -> bool:
        """Tell whether the sentence names the loser, or the winner to remove, and asks for nothing else."""
        known = self._name | self._chosen | self._subject
        unwanted = self._all_with(Stance.UNWANTED)
        if self._sentence.mood < Mood.STATEMENT or _without(unwanted, known) or self._names_the_winner():
            return False
        wants_more = bool(_without(self._all_with(Stance.WANTED), known))
        if self._names_in(self._removed) and self._names_in(unwanted) == unwanted:
            return self._sentence.mood is Mood.CHANGE or not wants_more  # whatever replaces it, the winner goes
        if wants_more:
            return False
        if self._names_in(self._losers | self._brought_back() | self._removed):
            return True
        return bool(self._losers) and (bool(self._removed) or self._name_share(self._proposed) >= _MOST_OF_A_NAME)

    def _names_the_winner(self) -> bool:
        """A synonym is not enough, since many a product is named after a plain word."""
        chosen = self._document.chosen.split()
        return any(self._words[position].term in chosen for position in self._wanted_winners())

    def is_all_on_the_subject(self) -> bool:
        """Tell whether the record's opening and decision hold every word of a sentence that asks for something."""
        wished = self._all_with(Stance.WANTED) | self._all_with(Stance.UNWANTED)
        is_known = not _without(wished, self._subject | self._chosen)
        return is_known and len(wished) > 1 and self._sentence.mood >= Mood.STATEMENT

    # The signals

    def _name_share(self, overlap: Overlap, apart_from: str = "") -> float:
        """Give how much of the claim's name some of the request's words make up, weighing each word by its rarity."""
        if not overlap:
            return 0.0
        postings = self._matcher.postings
        left_out = set(apart_from.split())
        meanings = [word.split() for word in self._claim.words]
        meanings = [terms for terms in meanings if terms[0] not in left_out]
        holders = postings.holders(terms[0] for terms in meanings)
        weights = [rarity(postings.size, holders[terms[0]]) for terms in meanings]
        asked = {term for position in overlap for term in self._words[position].terms}
        covered = sum(weight for weight, terms in zip(weights, meanings, strict=True) if not asked.isdisjoint(terms))
        return covered / (sum(weights) + 0.2)  # a name of one common word is never quite covered

    def _request_covered(self) -> float:
        known = self._subject | self._name | self._body | self._chosen
        weights = {position: self._words[position].weight for position in self._sentence.stances}
        return 1 - (_total(_without(weights, known)) + 0.5) / (_total(weights) + 0.5)

    def signals(self) -> Signals:
        sentences = self._matcher.query.sentences
        kept = {position for each in sentences for position, stance in each.stances.items() if stance is Stance.KEPT}
        decided = self._affirmed | self._chosen
        removed_share = _total(self._removed) / (_total(self._all_with(Stance.UNWANTED)) + 0.3)
        indirect = max(_best(self._discussed_losers()), removed_share, _best(self._brought_back()))
        return {
            "opposes": max(self._name_share(self._proposed), _INDIRECT * indirect),
            "wants_loser": self._name_share(self._proposed, apart_from=self._document.chosen),
            "wants_winner": _best(self._wanted_winners()),
            "keeps_winner": log1p(sum(worth for position, worth in decided.items() if position in kept)),
            "switches": _best(self._newcomers()),
            "rejected_whole": float(self._is_rejected and self._claim.kind in ("subject", "ruling")),
            "chore": float(self._sentence.mood <= Mood.CHORE),
            "reports_or_asks": float(any(each.mood in (Mood.INQUIRY, Mood.REPORT) for each in sentences)),
            "request_covered": self._request_covered(),
            "with_terms": float(bool(self._matcher.query.hints)),  # they add nearness to any request
        }


def _without(overlap: Overlap, others: Overlap) -> Overlap:
    return {position: worth for position, worth in overlap.items() if position not in others}


def _spelled(terms: list[str]) -> str:
    return f" {' '.join(terms)} "


def _total(overlap: Overlap) -> float:
    return sum(overlap.values())


def _best(overlap: Overlap) -> float:
    return max(overlap.values(), default=0.0)
