"""A question or a topic to the records that speak of it. There is no verdict."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from adrscout.errors import AdrscoutError
from adrscout.index.catalog import Catalog
from adrscout.limits import MAX_QUERY_CHARS
from adrscout.log.log import Log
from adrscout.log.views.lineage import Relative, heirs, standing_today
from adrscout.log.views.shown import shown_skipped
from adrscout.model import Skipped, Status
from adrscout.proposals.proposal import Wish
from adrscout.proposals.prose import read_request
from adrscout.search.find import by_nearness, match_proposal
from adrscout.search.passages import PassageKind, passage_of
from adrscout.search.retrieve import CANDIDATES
from adrscout.search.signals import Match, Matcher
from adrscout.search.twins import in_language
from adrscout.search.weights import WEIGHTS
from adrscout.system.paths import Paths

DEFAULT_HITS = 10
_FAVOUR_REJECTIONS = ("not_rejected", "option_left_open", "undoes")
"""Signals by which `check` prefers what was turned down. A question is as likely to be about what was chosen."""
_NEARNESS = {name: weight for name, weight in WEIGHTS.nearness.items() if name not in _FAVOUR_REJECTIONS}
_SCORE_POWER = 0.15
"""Nearness falls steeply from one record to the next; this root spreads it evenly from 0 to 1."""
_LEAST_SCORE = 0.4
"""A record under this is kept only if it holds every word of the query that the nearest one holds."""


class SearchHit(NamedTuple):
    path: str
    line: int
    """Where the passage stands."""
    id: str
    title: str
    date: str | None
    status: Status
    in_force: bool
    passage: str
    passage_kind: PassageKind
    decision: str | None
    replaced_by: list[Relative]
    """The records that stand today in its place."""
    superseded_by: list[str]
    amended_by: list[str]
    translations: list[str]
    matched: list[str]
    score: float
    """Its nearness beside the nearest record's, which has 1."""

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"replaced_by": [each.to_dict() for each in self.replaced_by]}


class SearchResult(NamedTuple):
    records: list[SearchHit]
    omitted: int
    searched: int
    unreadable: list[Skipped]
    unsearched: Sequence[str] = ()
    """Folders that look like logs, and were not searched."""

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {
            "records": [each.to_dict() for each in self.records],
            "unreadable": [each.to_dict() for each in self.unreadable],
            "unsearched": list(self.unsearched),
        }


class _Ranked(NamedTuple):
    number: int
    score: float


def search_topic(query: str, limit: int, catalog: Catalog) -> SearchResult:
    """Give the nearest decisions, those in force first."""
    _refuse_unfit(query, limit)
    log, paths = catalog.log, Paths(catalog.log.root)
    first, *others = read_request(query)
    wishes = [wish for each in (first, *others) for wish in each.wishes]
    whole = first._replace(wishes=_with_names_whole(wishes, catalog))
    matcher = match_proposal(whole, (), catalog, max(CANDIDATES, limit))
    matches = list(matcher.matches())
    ranked = _with_heirs(_nearest(matches, matcher), log)
    ranked = _without_obstacles(ranked, log)
    kept = sorted(ranked[:limit], key=lambda each: not log.record(each.number).in_force)
    hits = [_hit(in_language(each.number, query, log), each.score, matches, matcher, log, paths) for each in kept]
    return SearchResult(hits, len(ranked) - len(kept), log.size, shown_skipped(catalog.unreadable(), paths))


def _refuse_unfit(query: str, limit: int) -> None:
    if not query.strip():
        raise AdrscoutError("the query is empty")
    if len(query) > MAX_QUERY_CHARS:
        raise AdrscoutError(f"the query is longer than the limit of {MAX_QUERY_CHARS:,} characters; `check` takes more")
    if limit < 1:
        raise AdrscoutError("the limit must be at least 1")


def _with_names_whole(wishes: list[Wish], catalog: Catalog) -> list[Wish]:
    """If the log knows a name such as TextMate, a search for it is no search for its parts, "text" and "mate"."""
    holders = catalog.postings.holders([wish.word.term for wish in wishes])
    kept = []
    name = ""
    for wish in wishes:  # the parts of a word follow it
        word = wish.word
        if not word.is_extra:
            name = word.surface if word.surface[:1].isupper() and holders[word.term] else ""
        if not (word.is_extra and word.surface in name):
            kept.append(wish)
    return kept


def _nearest(matches: Sequence[Match], matcher: Matcher) -> list[_Ranked]:
    shares = by_nearness(matches, _NEARNESS)
    if not shares:
        return []
    best_share, best, _ = shares[0]
    best_words = set(matcher.matched_words(best))
    ranked = []
    for share, match, _ in shares:
        score = (share / best_share) ** _SCORE_POWER
        if score >= _LEAST_SCORE or (best_words and best_words.issubset(matcher.matched_words(match))):
            ranked.append(_Ranked(match.candidate.id, score))
    return ranked


def _without_obstacles(ranked: list[_Ranked], log: Log) -> list[_Ranked]:
    """What is in force comes first, so a passing mention there would bury the very record that was asked for."""
    strong = [each for each in ranked if each.score >= _LEAST_SCORE]
    return ranked if all(log.record(each.number).in_force for each in strong) else strong


def _with_heirs(ranked: list[_Ranked], log: Log) -> list[_Ranked]:
    """What replaced a record answers for it, even in other words, so it takes the place just before."""
    decisions: dict[int, _Ranked] = {}
    for each in ranked:
        for number in (*heirs(each.number, log), each.number):
            decisions.setdefault(log.family(number)[0], _Ranked(number, each.score))
    return list(decisions.values())


def _hit(number: int, score: float, matches: Sequence[Match], matcher: Matcher, log: Log, paths: Paths) -> SearchHit:
    record = log.record(number)
    own = [each for each in matches if each.candidate.id == number]
    passage = passage_of(record, log.text(number), own, matcher)
    return SearchHit(
        path=paths.shown(record.path),
        line=passage.line,
        id=record.id,
        title=record.title,
        date=record.date,
        status=record.status,
        in_force=record.in_force,
        passage=passage.text,
        passage_kind=passage.kind,
        decision=record.decision,
        replaced_by=standing_today(number, log, paths),
        superseded_by=paths.all_shown(record.superseded_by),
        amended_by=paths.all_shown(record.amended_by),
        translations=paths.all_shown(record.translations),
        matched=matcher.matched_words(own[0]) if own else [],
        score=round(score, 2),
    )
