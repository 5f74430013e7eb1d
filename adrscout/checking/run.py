"""Carrying out an inquiry."""

from typing import TYPE_CHECKING, NamedTuple

from adrscout.checking.inquiry import Inquiry
from adrscout.errors import AdrscoutError
from adrscout.index.catalog import Catalog
from adrscout.judging.report import report_of, strongest
from adrscout.log.views.shown import shown_finding, shown_skipped
from adrscout.model import Ask, Record, Report, Skipped
from adrscout.search.hit import Hit
from adrscout.system.paths import Paths
from adrscout.workspace import Workspace

if TYPE_CHECKING:
    from adrscout.search.candidates import Candidates


class _Found(NamedTuple):
    """All that a check takes from the index, which is closed before anything is judged."""

    hits: list[list[Hit]]
    """For each proposal."""
    candidates: "Candidates | None"
    searched: int
    unreadable: list[Skipped]


def run_inquiry(inquiry: Inquiry, workspace: Workspace, limit: int, ask: Ask | None) -> Report:
    if limit < 1:
        raise AdrscoutError("the limit must be at least 1")

    def search(catalog: Catalog) -> _Found:
        hits = [inquiry.search(proposal, catalog, limit) for proposal in inquiry.proposals]
        candidates = _candidates(inquiry, catalog) if ask is not None and inquiry.proposals else None
        return _Found(hits, candidates, catalog.log.size, catalog.unreadable())

    def expired(record: Record) -> list[str]:
        from adrscout.log.grounds import expired_grounds

        return expired_grounds(record, workspace.root_of(record.path))

    found = workspace.with_catalog(search)
    judgements = strongest(each for some in map(inquiry.rule, inquiry.proposals, found.hits) for each in some)
    if ask is not None and found.candidates is not None:
        from adrscout.judging.model.by_model import judge_by_model

        judgements = judge_by_model(ask, inquiry.kind, inquiry.text, found.candidates, judgements, limit)
    report = report_of(judgements, found.searched, limit, expired)
    paths = Paths(workspace.root)
    return report._replace(
        findings=[shown_finding(each, paths) for each in report.findings],
        unreadable=shown_skipped(found.unreadable, paths),
        unsearched=tuple(workspace.unsearched_paths()),
        judged_by="rules" if found.candidates is None else "model",
        note=inquiry.note,
    )


def _candidates(inquiry: Inquiry, catalog: Catalog) -> "Candidates":
    from adrscout.index.gists import stored_gists
    from adrscout.search.candidates import MOST_RANKED, gather_candidates

    in_force = [gist for gist in stored_gists(catalog) if gist.path != inquiry.own_path]
    return gather_candidates(inquiry.text, inquiry.search_widely(catalog, MOST_RANKED), in_force, catalog)
