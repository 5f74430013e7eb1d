"""The records that a model is asked to choose among."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from adrscout.index.catalog import Catalog
from adrscout.log.log import Log
from adrscout.log.views.gist import Gist
from adrscout.model import Option, Rejection
from adrscout.search.excerpts import Excerpt, ExcerptFinder
from adrscout.search.hit import Hit

_EXCERPT_BYTES = (3000,) * 3 + (1500,) * 5 + (750,) * 4
"""The room for sentences of each record that is offered in detail, nearest first."""
MOST_RANKED = 300
"""How many records are put in order of nearness. The rest follow by importance."""
_MOST_IN_BRIEF = 1500
"""More lines than a prompt has room for."""


class Candidates(NamedTuple):
    in_detail: list[tuple[Hit, list[Excerpt]]]
    """The nearest, whatever their status, each with its nearest sentences."""
    in_brief: list[tuple[Hit, Gist]]
    """The other records in force, nearest first."""


def gather_candidates(text: str, nearest: Iterable[Hit], in_force: Sequence[Gist], catalog: Catalog) -> Candidates:
    """Offer each decision once, with the first of its hits."""
    hits: dict[str, Hit] = {}
    for hit in nearest:
        hits.setdefault(hit.family, hit)
    places = catalog.places([gist.number for gist in in_force])
    gists = {places[gist.number][2]: gist for gist in in_force}
    finder = ExcerptFinder(text, catalog)
    in_detail = [
        (hit, finder.excerpts(hit.record, room)) for hit, room in zip(hits.values(), _EXCERPT_BYTES, strict=False)
    ]
    detailed = {hit.family for hit, _ in in_detail}
    others = [family for family in dict.fromkeys([*hits, *gists]) if family in gists and family not in detailed]
    in_brief = [
        (hits.get(family) or unmatched_hit(gists[family].number, family, catalog.log), gists[family])
        for family in others[:_MOST_IN_BRIEF]
    ]
    return Candidates(in_detail, in_brief)


def unmatched_hit(number: int, family: str, log: Log) -> Hit:
    """With no word in common to point at a line, a record is met at its decision."""
    record = log.record(number)
    matter: Rejection | Option = Option(record.title, "chosen", record.decision_line)
    adopter = None
    if record.says_no:
        matter, adopter = record.rejections[0], log.adopter(number, 0)
    return Hit(record, family, record.decision_line, matter.outcome, matter, log.heir(number), adopter)
