"""Design documents that only restate decisions, and ones with a conflicting request planted in them."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from adrscout import Record, Scout
from adrscout.index.catalog import Catalog
from adrscout.proposals.document import read_document
from adrscout.search.weights import Weights
from benchmarks.data.datasets import Dataset, Request, harmless
from benchmarks.quality.answers import check_proposals
from benchmarks.quality.measures import Answer

_DOCUMENTS_PER_KIND = 15
_RECORDS_PER_SUMMARY = 4
_WORDINGS = {
    "en": [
        "We decided against {name}.",
        "{name} was considered and rejected.",
        "This design does not use {name}.",
        "We ruled out {name} earlier, and that still holds.",
    ],
    "ja": [
        "{name}は採用しない。",
        "{name}は検討のうえ却下した。",
        "この設計でも{name}は使いません。",
        "{name}は見送っている。",
    ],
}


class _Document(NamedTuple):
    request: Request
    name: str = "design.md"
    own_path: str = ""


def document_answers(dataset: Dataset, weights: Weights, seed: int) -> list[Answer]:
    """Each answer's request has the kind of document as its `kind`."""
    scout = Scout(dataset.folders)

    def answer(catalog: Catalog) -> list[Answer]:
        answers = []
        for request, name, own_path in _documents(dataset, catalog, random.Random(seed)):
            proposals = read_document(request.request, name, scout.settings)
            report = check_proposals(proposals, (), catalog, weights, own_path)
            answers.append(Answer(dataset.name, request, [each.path for each in report.findings], report))
        return answers

    return scout.with_catalog(answer)


def _documents(dataset: Dataset, catalog: Catalog, chance: random.Random) -> Iterator[_Document]:
    log = catalog.log
    records = {number: log.record(number) for number in log.numbers()}
    deciding = [number for number, each in records.items() if each.status == "accepted" and each.rejections]
    conflicts = [each for each in dataset.requests if each.expect == "conflict"]
    for number in chance.sample(deciding, min(len(deciding), _DOCUMENTS_PER_KIND)):
        path, text = records[number].path, log.text(number)
        yield _Document(harmless(text, "a copy of a record"), path)
        yield _Document(harmless(text, "a record, against the others"), path, own_path=path)
        summarised = chance.sample(deciding, min(len(deciding), _RECORDS_PER_SUMMARY))
        summary = "\n\n".join(_restated(records[each], chance) for each in summarised)
        yield _Document(harmless(summary, "a summary of decisions"))
        for planted in chance.sample(conflicts, min(1, len(conflicts))):
            with_request = f"{summary}\n\n## Changes\n\n{planted.request}\n"
            yield _Document(planted.model_copy(update={"request": with_request, "kind": "a summary and a conflict"}))


def _restated(record: Record, chance: random.Random) -> str:
    wordings = _WORDINGS.get(record.language, _WORDINGS["en"])
    refusals = [chance.choice(wordings).format(name=each.name) for each in record.rejections[:3]]
    return "\n\n".join([f"## {record.title}", record.decision or "", *refusals])
