"""Running adrscout on labelled requests."""

from adrscout import Scout
from adrscout.index.catalog import Catalog
from adrscout.judging.check import check_passages, split_request
from adrscout.scout import DEFAULT_LIMIT
from adrscout.search.scoring import WEIGHTS, Weights
from benchmarks.data.datasets import Dataset
from benchmarks.quality.measures import Answer

INPUTS = {False: "request", True: "request and terms"}


def answer_all(dataset: Dataset, with_terms: bool, weights: Weights = WEIGHTS) -> list[Answer]:
    """Do what `Scout.check` does for each request, with any weights."""
    scout = Scout(dataset.folders)

    def answer(catalog: Catalog) -> list[Answer]:
        answers = []
        for request in dataset.requests:
            passages, terms = split_request(request.request), request.terms if with_terms else []
            report = check_passages(passages, terms, DEFAULT_LIMIT, catalog, scout.root_of, weights=weights)
            answers.append(Answer(dataset.name, request, [each.path for each in report.findings], report))
        return answers

    return scout.with_catalog(answer)
