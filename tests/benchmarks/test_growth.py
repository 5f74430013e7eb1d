import argparse
import json

import pytest

from adrscout import AdrscoutError
from benchmarks.data.datasets import SAMPLE, sample_dataset
from benchmarks.data.growing import Checkout, GrowingLog
from benchmarks.scale import growth
from benchmarks.scale.searches import Search, median_of, recall
from benchmarks.speed import timing


@pytest.fixture(scope="module")
def log():
    return GrowingLog(sample_dataset(), seed=0)


def test_a_subsample_has_the_size_asked_for_and_keeps_its_targets(log):
    samples = list(log.samples(10))
    assert [request for requests, _ in samples for request in requests] == log.requests
    for requests, entries in samples:
        assert len(set(entries)) == 10
        assert log.targets(requests) <= set(entries) <= set(log.real)


def test_records_are_generated_only_once_the_real_ones_run_out(log):
    ((_, entries),) = log.samples(len(log.real) + 3)
    assert len(set(entries) - set(log.real)) == 3
    assert set(log.real) < set(entries)


def test_a_checkout_holds_only_what_it_was_last_given(log, tmp_path):
    checkout = Checkout(tmp_path)
    checkout.hold(log.real[:3])
    checkout.hold(log.real[2:4])
    assert sorted(path.name for path in checkout.log.iterdir()) == [entry.name for entry in log.real[2:4]]


def test_requests_for_another_log_are_refused():
    dataset = sample_dataset()
    strangers = [request.model_copy(update={"targets": ["absent.md"]}) for request in dataset.requests]
    with pytest.raises(AdrscoutError, match="no conflicting request"):
        GrowingLog(dataset._replace(requests=strangers), seed=0)


def test_a_missed_target_counts_against_recall_and_the_median():
    searches = [Search(position, None, 0, 0.0) for position in (1, 4, 9, None, None)]
    assert (recall(searches, 3), recall(searches)) == (0.2, 0.6)
    assert median_of(searches, lambda search: search.position) == 9
    assert median_of(searches[2:], lambda search: search.position) is None


def test_a_run_marks_the_generated_points_and_draws_them(tmp_path, sample_log, log, monkeypatch):
    monkeypatch.setattr(timing, "settle", lambda: None)
    requests = tmp_path / "few.jsonl"
    requests.write_text("\n".join((SAMPLE / "requests.jsonl").read_text("utf-8").split("\n")[:3]), "utf-8")
    parser = argparse.ArgumentParser()
    growth.configure(parser)
    options = ["--log", str(sample_log), "--requests", str(requests), "--sizes", "10", str(len(log.real) + 5)]
    growth.run(parser.parse_args(options, argparse.Namespace(out=tmp_path, seed=0)))

    text = (tmp_path / "growth.json").read_text("utf-8")
    (rows,) = json.loads(text)["tables"].values()
    assert [row["generated"] for row in rows] == [0] * 4 + [5] * 4
    assert all(row["recall"] == 1 for row in rows[:4])
    assert str(tmp_path) not in text and str(sample_log) not in text
    assert (tmp_path / "growth.png").read_bytes().startswith(b"\x89PNG")
