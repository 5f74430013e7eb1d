"""A request to a report."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.judging.by_stance import Judgement, judge_all
from adrscout.judging.finding import quote_finding
from adrscout.judging.report import STRENGTH, Report, Verdict
from adrscout.model import Skipped
from adrscout.search.query import build_query
from adrscout.search.retrieve import CANDIDATES, retrieve
from adrscout.search.scoring import WEIGHTS, Scored, Weights, score
from adrscout.search.signals import Matcher
from adrscout.system.paths import display

_PASSAGE_BYTES = 1000
"""A longer text is checked piece by piece, or one proposal in it would drown among the rest."""


class Passage(NamedTuple):
    text: str
    section: str | None = None


class Judged(NamedTuple):
    scored: Scored
    judgement: Judgement
    matcher: Matcher
    section: str | None


def split_request(text: str) -> list[Passage]:
    passages = [""]
    for sentence in re.findall(r".{1,400}?(?:。|\.\s|\n|$)|.{1,400}", text, re.S):
        if len((passages[-1] + sentence).encode(errors="replace")) > _PASSAGE_BYTES:
            passages.append("")
        passages[-1] += sentence
    return [Passage(passage) for passage in dict.fromkeys(passages) if passage.strip()]


def match_passage(text: str, hints: Sequence[str], catalog: Catalog, count: int = CANDIDATES) -> Matcher:
    query = build_query(text, hints, catalog)
    return Matcher(query, retrieve(query, catalog, count), catalog.postings)


def check_passages(
    passages: Sequence[Passage],
    hints: Sequence[str],
    limit: int,
    catalog: Catalog,
    root_of: Callable[[str], str],
    own_path: str = "",
    weights: Weights = WEIGHTS,
) -> Report:
    """Keep each decision's strongest finding over the passages. A record at `own_path` is not set against itself."""
    best: dict[str, Judged] = {}
    for passage in passages:
        matcher = match_passage(passage.text, hints, catalog, max(CANDIDATES, limit))
        matches = (match for match in matcher.matches() if match.candidate.path != own_path)
        nearest = score(matches, matcher, weights)
        for scored, judgement in zip(nearest, judge_all(nearest, matcher, catalog, weights), strict=True):
            judged = Judged(scored, judgement, matcher, passage.section)
            family = scored.match.candidate.family
            best[family] = max(best.get(family, judged), judged, key=_strength)
    ranked = sorted(best.values(), key=lambda each: (-each.scored.score, each.scored.match.candidate.path))
    wanted = [each for place, each in enumerate(ranked) if place < limit or each.judgement.relation != "weak"]
    findings = [quote_finding(*each, catalog, root_of, weights) for each in wanted]
    verdicts: list[Verdict] = [each.relation for each in findings if each.relation != "weak"]
    verdict: Verdict = max(verdicts, key=STRENGTH.__getitem__, default="none")
    unreadable = [Skipped(display(path), why) for path, why in catalog.unreadable()]
    return Report(verdict, catalog.size, unreadable, 0, findings).keeping(limit)


def _strength(judged: Judged) -> tuple[int, float]:
    return STRENGTH[judged.judgement.relation], judged.scored.score
