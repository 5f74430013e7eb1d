"""Running adrscout on labelled requests."""

from collections.abc import Iterable, Sequence

from adrscout import Report, Scout
from adrscout.index.catalog import Catalog
from adrscout.judging.by_stance import judge_by_stance
from adrscout.judging.judgement import Judgement
from adrscout.judging.report import report_of, strongest
from adrscout.judging.shortlist import MOST_CANDIDATES
from adrscout.proposals.proposal import Proposal
from adrscout.proposals.prose import read_request
from adrscout.search.find import find_hits
from adrscout.search.weights import WEIGHTS, Weights
from adrscout.system.paths import absolute_from
from benchmarks.data.datasets import Dataset
from benchmarks.quality.measures import Answer

INPUTS = {False: "request", True: "request and terms"}


def check(request: str, terms: list[str], catalog: Catalog, weights: Weights = WEIGHTS) -> Report:
    """Do what `Scout.check` does, with any weights. Paths are absolute."""
    return check_proposals(read_request(request), terms, catalog, weights)


def check_proposals(
    proposals: Iterable[Proposal], terms: Sequence[str], catalog: Catalog, weights: Weights, own_path: str = ""
) -> Report:
    judgements: list[Judgement] = []
    for proposal in proposals:
        hits = find_hits(proposal, terms, catalog, MOST_CANDIDATES, own_path, weights)
        judgements += judge_by_stance(proposal, hits, weights)
    report = report_of(strongest(judgements), catalog.log.size, MOST_CANDIDATES)
    findings = [each._replace(path=absolute_from(each.path, catalog.log.root)) for each in report.findings]
    return report._replace(findings=findings)


def answer_all(dataset: Dataset, with_terms: bool, weights: Weights = WEIGHTS) -> list[Answer]:
    """With terms, only the requests that have some are answered."""
    requests = [each for each in dataset.requests if each.terms or not with_terms]

    def answer(catalog: Catalog) -> list[Answer]:
        answers = []
        for request in requests:
            report = check(request.request, request.terms if with_terms else [], catalog, weights)
            answers.append(Answer(dataset.name, request, [each.path for each in report.findings], report))
        return answers

    return Scout(dataset.folders).with_catalog(answer)
