"""Running adrscout on labelled requests."""

from adrscout import Report, Scout
from adrscout.index.catalog import Catalog
from adrscout.judging.by_stance import judge_by_stance
from adrscout.judging.report import report_of, strongest
from adrscout.proposals.prose import read_request
from adrscout.scout import DEFAULT_LIMIT
from adrscout.search.find import find_hits
from adrscout.search.weights import WEIGHTS, Weights
from adrscout.system.paths import absolute_from
from benchmarks.data.datasets import Dataset
from benchmarks.quality.measures import Answer

INPUTS = {False: "request", True: "request and terms"}


def check(request: str, terms: list[str], catalog: Catalog, weights: Weights = WEIGHTS) -> Report:
    """Do what `Scout.check` does, with any weights. Paths are absolute."""
    judgements = []
    for proposal in read_request(request):
        hits = find_hits(proposal, terms, catalog, DEFAULT_LIMIT, weights=weights)
        judgements += list(judge_by_stance(proposal, hits, weights))
    report = report_of(strongest(judgements), catalog.log.size, DEFAULT_LIMIT)
    findings = [each._replace(path=absolute_from(each.path, catalog.log.root)) for each in report.findings]
    return report._replace(findings=findings)


def answer_all(dataset: Dataset, with_terms: bool, weights: Weights = WEIGHTS) -> list[Answer]:
    def answer(catalog: Catalog) -> list[Answer]:
        answers = []
        for request in dataset.requests:
            report = check(request.request, request.terms if with_terms else [], catalog, weights)
            answers.append(Answer(dataset.name, request, [each.path for each in report.findings], report))
        return answers

    return Scout(dataset.folders).with_catalog(answer)
