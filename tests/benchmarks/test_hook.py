from benchmarks.data.datasets import Dataset, Request
from benchmarks.hook.command import outcomes_of, row_of


def test_a_target_counts_only_when_the_hook_names_it(sample_log):
    def request(text, target="", expect="conflict", kind="rejected-option"):
        return Request(id=text, request=text, lang="en", kind=kind, style="plain", expect=expect, targets=[target])

    requests = [
        request("Switch the tests from vitest to Jest", "0007-vitest.md"),
        request("Switch the tests from vitest to Jest", "0024-oidc-login.md"),
        request("thanks", expect="clear", kind="unrelated"),
    ]
    row = row_of("sample", outcomes_of(Dataset("sample", [sample_log], requests)))
    assert (row["shown"], row["silent"], row["answers"]) == (0.5, 1.0, 2)
