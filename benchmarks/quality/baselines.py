"""What adrscout is measured against. Each really runs, over the files that hold records."""

import math
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from rank_bm25 import BM25Okapi

from adrscout import Scout
from adrscout.judging.shortlist import MOST_CANDIDATES
from adrscout.system.textfile import read_text
from adrscout.text.words import content_words
from benchmarks.data.datasets import Dataset, Request
from benchmarks.quality.grep import grep_files
from benchmarks.quality.measures import Answer


class PositiveBM25(BM25Okapi):  # type: ignore[misc]
    """rank-bm25 with the idf that adrscout uses; its own is zero or negative on a tiny log."""

    def _calc_idf(self, nd: dict[str, int]) -> None:
        self.idf = {term: math.log(1 + (self.corpus_size - n + 0.5) / (n + 0.5)) for term, n in nd.items()}


def terms_of(text: str) -> list[str]:
    return [word.term for word in content_words(text)]


def baseline_answers(dataset: Dataset) -> dict[tuple[str, str], list[Answer]]:
    """Give each baseline's answers, by its name and its input."""
    records = Scout(dataset.folders).list().records
    files = sorted({Path(path).resolve() for each in records for path in (each.path, *each.translations)})
    known = set(files)
    bm25 = PositiveBM25([terms_of(read_text(str(file))) for file in files])

    def grep(terms: list[str]) -> list[Path]:
        return [file for file in map(Path.resolve, grep_files(dataset.folders, terms)) if file in known]

    def by_distinct_terms(terms: list[str]) -> list[Path]:
        counts = Counter(file for term in set(terms) for file in grep([term]))
        return sorted(counts, key=lambda file: (-counts[file], file))

    def by_bm25(text: str) -> list[Path]:
        return [files[index] for index in (-bm25.get_scores(terms_of(text))).argsort(kind="stable")[:MOST_CANDIDATES]]

    def answers(rank: Callable[[Request], list[Path]]) -> list[Answer]:
        return [Answer(dataset.name, each, list(map(str, rank(each)))) for each in dataset.requests]

    methods = {("rank-bm25, whole files", "request"): answers(lambda each: by_bm25(each.request))}
    if dataset.has_terms:
        methods["grep -ril", "terms"] = answers(lambda each: grep(each.terms))
        methods["files by distinct terms", "terms"] = answers(lambda each: by_distinct_terms(each.terms))
    return methods
