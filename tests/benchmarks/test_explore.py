from benchmarks.data.datasets import sample_dataset
from benchmarks.explore.command import Outcome, outcomes_of, row_of


def test_a_miss_counts_against_every_depth():
    outcomes = [
        Outcome("log", "a", 1, 2),
        Outcome("log", "b", 3, 4),
        Outcome("log", "c", 7, 10),
        Outcome("log", "d", None, 0),
    ]
    row = row_of("log", outcomes)
    assert [row[name] for name in ("hit@1", "hit@3", "hit@10", "records given")] == [0.25, 0.5, 0.75, 4]


def test_the_terms_of_a_request_find_its_target_in_the_sample_log():
    outcomes = outcomes_of(sample_dataset(), lambda request: " ".join(request.terms))
    assert len(outcomes) > 50
    assert row_of("sample", outcomes)["hit@3"] >= 0.9
