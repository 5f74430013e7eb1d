import pytest

from adrscout import Scout
from adrscout.index.analyser import Analyser
from adrscout.proposals.prose import read_request
from adrscout.reading.reader import read_records
from adrscout.search import retrieve
from adrscout.search.query import build_query
from benchmarks.quality.baselines import PositiveBM25


@pytest.mark.parametrize("size", [1, 3, 30])
def test_stored_postings_score_as_rank_bm25_does(sample_log, size, monkeypatch, cache):
    for module in ("building.posting_changes", "postings"):  # several blocks, as in a large log
        monkeypatch.setattr(f"adrscout.index.{module}.BLOCK_SIZE", 8)
    files = sorted(sample_log.glob("0*.md"))[:size]
    terms = ["record", "postgresql", "構文", "pnpm", "absent"]

    def both(catalog):
        analyser = Analyser(catalog.glossary)
        counts = [analyser.analyse(read_records(file.read_text("utf-8"), str(file))[0])[1] for file in files]
        theirs = PositiveBM25([list(each.elements()) for each in counts]).get_scores(terms)
        return list(theirs), [sum(catalog.postings.bm25(t).get(id_, 0) for t in terms) for id_ in catalog.log.numbers()]

    theirs, ours = Scout(files).with_catalog(both)
    assert max(ours) > 0
    assert ours == pytest.approx(theirs)


def test_the_shortlist_gets_exact_scores_whatever_picked_it(sample, monkeypatch):
    def scores(catalog):
        words = build_query(read_request("PostgreSQL task queue tests with vitest")[0], [], catalog).words
        return retrieve.score_words(words, catalog.postings, keep=keep)

    keep = 99
    whole = sample.with_catalog(scores)
    keep = 2
    monkeypatch.setattr(retrieve, "_POSTINGS_BUDGET", 1)
    short = sample.with_catalog(scores)
    assert 0 < len(short) < len(whole)
    assert short.items() <= whole.items()
