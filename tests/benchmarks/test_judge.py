import argparse
import json

import pytest

from benchmarks.judge import command


@pytest.fixture
def measure(write, tmp_path):
    write("docs/adr/1-barges.md", "# River barges\n\nStatus: rejected\n")
    common = {"lang": "en", "kind": "any", "style": "plain"}
    labelled = [
        {"id": "1", "request": "Float it", "expect": "conflict", "targets": ["1-barges.md"], "terms": ["barge"]},
        {"id": "2", "request": "Paint the shed", "expect": "clear"},
    ]
    requests = write("timber.jsonl", "\n".join(json.dumps(each | common) for each in labelled))

    def run(method, *options):
        parser = argparse.ArgumentParser()
        command.configure(parser)
        given = parser.parse_args(["--log=docs/adr", f"--requests={requests}", f"--method={method}", *options])
        command.run(argparse.Namespace(**vars(given), out=tmp_path, seed=0))
        return json.loads((tmp_path / f"{method}.json").read_text())["tables"]["Requests"]

    return run


@pytest.mark.parametrize("method", ["judge", "brief"])
def test_a_judge_that_always_objects_is_half_right(measure, method):
    row = measure(method, """--command=echo '{"conflicts": [1]}'""")[-1]
    assert [row[name][:4] for name in ("precision", "coverage", "false")] == ["0.50", "1.00", "1.00"]
    assert row["alarms that are false, at 1 in 10"] == pytest.approx(0.9)


@pytest.mark.parametrize("method", ["judge", "brief"])
def test_prompts_go_out_as_files_and_answers_come_back(measure, method, tmp_path):
    assert measure(method, f"--files={tmp_path}") == []
    for prompt in tmp_path.glob("timber/*.prompt.txt"):
        picks = [1] if "Float it" in prompt.read_text() else []
        prompt.with_name(prompt.name.replace("prompt", "answer")).write_text(json.dumps({"conflicts": picks}))
    row = measure(method, f"--files={tmp_path}")[-1]
    assert [row[name][:4] for name in ("precision", "coverage", "false")] == ["1.00", "1.00", "0.00"]
