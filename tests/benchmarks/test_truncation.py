import argparse
import json
from datetime import date

import pytest

from adrscout import AdrscoutError
from benchmarks.data.datasets import SAMPLE, sample_dataset
from benchmarks.data.growing import Entry
from benchmarks.quality.grep import grep_files, grep_output
from benchmarks.scale import truncation
from benchmarks.scale.searches import NAMINGS, Searcher, renamed


def test_grep_takes_terms_as_text_in_any_case_and_sorts_by_bytes(tmp_path):
    for name, text in {"45-a.md": "C++ と構文", "100-b.md": "c++", "7-c.md": "ccc", "8-d.md": "--flag"}.items():
        (tmp_path / name).write_text(text, "utf-8")

    def names(*terms):
        return [path.name for path in grep_files([tmp_path], terms)]

    assert names("c++", "--flag", "") == ["100-b.md", "45-a.md", "8-d.md"]
    assert names("構文") == ["45-a.md"]
    assert names("c.c") == names() == []


def test_a_failing_grep_is_an_error_and_not_an_empty_result(tmp_path):
    with pytest.raises(AdrscoutError, match="grep"):
        grep_output([tmp_path], ["("], regex=True)


def test_files_are_named_by_date_or_by_the_issue_they_cite():
    entries = [Entry("2-b.md", date(2026, 1, 2), ""), Entry("1-a.md", date(2026, 1, 2), "See Issue #45.")]
    assert list(renamed(entries, NAMINGS[0])) == ["20260102-01-a.md", "20260102-02-b.md"]
    assert list(renamed(entries, NAMINGS[1])) == ["45-a.md", "46-b.md"]


def test_issue_numbers_push_an_old_record_past_the_cut(tmp_path):
    target = Entry("1-bun.md", date(2025, 1, 1), "Issue #45: Bun")
    later = [Entry(f"{n}-other.md", date(2026, 1, 1), f"Issue #{n}: bundle") for n in range(100, 170)]
    searcher = Searcher(tmp_path)
    searcher.hold([target, *later])
    by_date, by_issue = (searcher.grep(naming, ["bun|deno"], {target}, regex=True) for naming in NAMINGS)
    assert (by_date.position, by_issue.position, by_issue.matches) == (1, 71, 71)
    assert by_issue.bytes == 60 * len("docs/adr/100-other.md\n")


def test_broad_terms_add_the_words_of_each_phrase():
    request = sample_dataset().requests[0].model_copy(update={"terms": ["fan-in of jobs", "共有 DB"]})
    assert truncation.broad_terms(request) == ["fan-in of jobs", "共有 DB", "fan", "jobs", "共有"]


def test_a_run_grows_the_log_until_head_loses_the_target(tmp_path, sample_log):
    requests = tmp_path / "few.jsonl"
    requests.write_text("\n".join((SAMPLE / "requests.jsonl").read_text("utf-8").split("\n")[:3]), "utf-8")
    parser = argparse.ArgumentParser()
    truncation.configure(parser)
    options = ["--log", str(sample_log), "--requests", str(requests), "--size", "20", "--most", "120"]
    truncation.run(parser.parse_args(options, argparse.Namespace(out=tmp_path, seed=0)))

    text = (tmp_path / "truncation.json").read_text("utf-8")
    steps = [step for step in json.loads(text)["details"]["few"]["case"] if step["files"] == NAMINGS[0]]
    first = next(step for step in steps if step["position"] > 60)
    assert [step for step in steps if "first lost" in step["why shown"]] == [first]
    assert first["generated"] > 0
    assert first["with the pattern's words"] <= 3
    assert str(tmp_path) not in text and str(sample_log) not in text
    assert (tmp_path / "truncation.png").read_bytes().startswith(b"\x89PNG")
