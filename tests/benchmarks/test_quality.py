import json
import subprocess
import sys

import pytest

from adrscout.search.weights import WEIGHTS
from benchmarks.data.datasets import Request, harmless, sample_dataset
from benchmarks.fit.examples import collect
from benchmarks.fit.training import fit_weights, leaving_out
from benchmarks.quality.measures import VERDICT, Answer, false_alarm_share, rate, wilson


@pytest.fixture
def benchmark(project_root, tmp_path):
    def run(name, *arguments):
        command = [sys.executable, "-m", "benchmarks", name, "--out", tmp_path, *arguments]
        subprocess.run(command, cwd=project_root, check=True, capture_output=True)
        return json.loads((tmp_path / f"{name}.json").read_text("utf-8"))["tables"]

    return run


def test_wilson_interval_matches_the_textbook():
    assert wilson(8, 10) == pytest.approx((0.490, 0.943), abs=0.001)


def test_a_conflict_with_the_wrong_record_counts_against_precision(sample):
    report = sample.check("YAMLインデント構文")
    paths = [each.path for each in report.findings]

    def answer(expect, *targets):
        request = Request(id="", request="", lang="ja", kind="", style="", expect=expect, targets=list(targets))
        return Answer("", request, paths, report)

    answers = [answer("conflict", paths[0].rpartition("/")[2]), answer("conflict", "other.md"), answer("clear")]
    assert [rate(VERDICT[name], answers) for name in ("precision", "coverage", "chatter")] == [1 / 3, 0.5, 1.0]


def test_false_alarms_are_counted_at_the_base_rate(sample):
    def answer(expect, text):
        return Answer("", harmless(text, "").model_copy(update={"expect": expect}), [], sample.check(text))

    alarm, quiet = "YAMLインデント構文", "Fix the typo"
    answers = [answer("conflict", alarm), answer("clear", alarm), *[answer("clear", quiet)] * 8]
    assert false_alarm_share(answers) == pytest.approx(0.5)


def test_a_log_that_is_left_out_has_no_say_in_its_weights():
    honest = collect(sample_dataset())
    relabelled = [
        each._replace(
            log="wrong", request=each.request.model_copy(update={"targets": [each.matches[-1].candidate.path]})
        )
        for each in honest
    ]
    weights_for = leaving_out(honest + relabelled)
    weights = weights_for("wrong")
    assert weights == fit_weights(honest) != weights_for("unfitted")
    assert (list(weights.nearness), list(weights.stance)) == (list(WEIGHTS.nearness), list(WEIGHTS.stance))


def test_quality_runs_the_baselines_beside_adrscout(benchmark):
    hits = {(row["method"], row["input"]): float(row["hit@1"][:4]) for row in benchmark("quality")["Recall"]}
    assert len(hits) == 5
    assert 0 < hits["grep -ril", "terms"] < hits["adrscout", "request and terms"]


def test_reading_counts_a_wrong_label_as_a_miss(benchmark, write, repo):
    write("logs/x/SOURCE.json", '{"paths": ["adr"]}')
    write("logs/x/adr/1-a.md", "# A\n\nStatus: accepted\n\n## Alternatives\n\n- Mules\n")
    label = {"path": "adr/1-a.md", "record": True, "sure": True, "status": "rejected", "chosen_options": [{"line": 7}]}
    write("logs/x/truth.jsonl", json.dumps(label))
    total = benchmark("reading", "--data", repo)["Reading"][-1]
    assert [total[name][:3] for name in ("records found", "status", "winners called rejected")] == ["1.0", "0.0", "1.0"]
