import json

from benchmarks.quality.rejections import LabelledRecord, score_record, score_rejections

LABEL = {
    "path": "adr/1-a.md",
    "rejections": [
        {"kind": "option", "spans": [[7, 7]]},
        {"kind": "refusal", "spans": [[20, 22]]},
        {"kind": "whole", "spans": [[1, 1]]},
    ],
    "unsure": [[30, 30]],
}


def test_a_line_counts_when_it_is_next_to_a_span_and_an_unsure_one_is_left_out():
    score = score_record(LabelledRecord(**LABEL), [8, 24, 31])
    assert (score.right, score.found, len(score.errors)) == ([True, False], [True, False], 2)


def test_a_log_is_scored_on_what_it_lists(write, repo):
    write("logs/x/SOURCE.json", '{"paths": ["adr"]}')
    write("logs/x/adr/1-a.md", "# A\n\nStatus: accepted\n\n## Alternatives\n\n- Mules\n")
    write("rejections/x.jsonl", json.dumps(LABEL))
    total = score_rejections(repo, None)[0][-1]
    assert (total["rejection precision"], total["rejection recall"]) == ("1.000 (1/1)", "0.500 (1/2)")
