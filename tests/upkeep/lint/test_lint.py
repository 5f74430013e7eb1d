import json

import pytest

from adrscout import lint


def adr(status="Accepted", body="We poll.", front=""):
    return (f"---\n{front}\n---\n" if front else "") + f"# Queue\n\nStatus: {status}\n\n## Decision\n\n{body}\n"


BARE = "\n\n## Rejected alternatives\n\n- Redis\n- Kafka: too heavy"
CASES = {
    "clean": ({"1-a": adr()}, []),
    "rejected without reason": ({"1-a": adr("Rejected")}, ["error no-reason"]),
    "rejected with reason": ({"1-a": adr("Rejected", "We will not poll, because it is slow.")}, []),
    "bare option": ({"1-a": adr(body=f"We poll.{BARE}")}, ["error no-reason"]),
    "bare option in an argued record": ({"1-a": adr(body=f"We poll, because it works.{BARE}")}, ["warning no-reason"]),
    "front matter and body": ({"1-a": adr("Proposed", front="status: accepted")}, ["error status-mismatch"]),
    "file name": ({"1-a-cancelled": adr()}, ["error status-mismatch"]),
    "an accepted no": ({"1-a-not-adopted": adr(body="We will not poll, because it is slow.")}, []),
    "decided either way": ({"1-a": adr("決定済み", "遅いため採用しない。", "status: not_adopted")}, []),
    "broken": ({"1-a": adr("Superseded by ADR-9")}, ["error broken-supersession"]),
    "no successor": ({"1-a": adr("Superseded")}, ["warning broken-supersession"]),
    "both sides": ({"1-a": adr("Superseded by ADR-2"), "2-b": adr("Accepted. Supersedes ADR-1")}, []),
    "old side silent": ({"1-a": adr(), "2-b": adr("Accepted. Supersedes ADR-1")}, ["error one-sided-supersession"]),
    "new side silent": ({"1-a": adr("Superseded by ADR-2"), "2-b": adr()}, ["warning one-sided-supersession"]),
    "only proposed": ({"1-a": adr(), "2-b": adr("Proposed. Supersedes ADR-1")}, []),
    "circle": ({"1-a": adr("Superseded by ADR-2"), "2-b": adr("Superseded by ADR-1")}, ["error circular-supersession"]),
    "itself": ({"1-a": adr("Superseded by ADR-1")}, ["error circular-supersession"]),
    "duplicate": ({"1-a": adr(), "001-b": adr()}, ["error duplicate-id"]),
    "duplicate across status folders": (
        {"accepted/1-a": adr(), "proposed/1-b": adr("Proposed")},
        ["error duplicate-id"],
    ),
    "amended on both sides": ({"1-a": adr("Accepted. Amended by ADR-2"), "2-b": adr("Accepted. Amends ADR-1")}, []),
    "amended in silence": ({"1-a": adr(), "2-b": adr("Accepted. Amends ADR-1")}, ["warning one-sided-amendment"]),
    "amender silent": ({"1-a": adr("Accepted. Amended by ADR-2"), "2-b": adr()}, ["warning one-sided-amendment"]),
    "supersedes what was no record": ({"1-a": adr("Accepted\n\nSupersedes: https://example.org/pull/23")}, []),
    "number in the heading": ({"7-a": adr().replace("# Queue", "# ADR-3: Queue")}, ["warning id-mismatch"]),
    "same number, padded": ({"007-a": adr().replace("# Queue", "# 7. Queue")}, []),
    "a title that opens with a number": ({"7-a": adr().replace("# Queue", "# HTTP 2 for all")}, []),
    "numbered heading in a dated file": ({"2020-01-02-a": adr().replace("# Queue", "# 3. Queue")}, []),
    "options not read": (
        {"1-a": adr(body="We poll.\n\n## Options\n\n![chart](a.png) It shows much.")},
        ["warning unread-options"],
    ),
    "a loser in the title": ({"1-a": adr().replace("# Queue", "# Use polling instead of Redis")}, []),
    "a title that opens with a year": ({"7-a": adr().replace("# Queue", "# 2030 plan")}, []),
    "one reason after the list": ({"1-a": adr(body=f"We poll.{BARE}\n\nNeither fits our budget.")}, []),
    "rejected, and says how": ({"1-a": adr("Rejected", "The idea was withdrawn once workers got faster.")}, []),
    "successor in a sentence": ({"1-a": adr("Superseded\n\nRenumbered to ADR-2."), "2-b": adr()}, []),
    "translation": ({"1-a": adr(), "1-a.ja": adr()}, []),
    "a series for each folder": ({"api/1-a": adr(), "web/1-b": adr()}, []),
    "binary": ({"1-a": adr(), "2-b": b"\0\1\2"}, ["error unreadable"]),
    "empty": ({"1-a": adr(), "2-b": "", "template": adr("Rejected"), "README": "# Index"}, ["warning unreadable"]),
}


@pytest.mark.parametrize(("files", "expected"), CASES.values(), ids=CASES)
def test_rules(write, files, expected):
    for name, content in files.items():
        write(f"docs/adr/{name}.md", content)
    report = lint()
    assert [f"{each.severity} {each.rule}" for each in report.problems] == expected
    assert report.ok == all(each.startswith("warning") for each in expected)


def test_formats(write, cli):
    write("docs/adr/1-a,b.md", adr("Superseded by [100%](9-gone.md)"))
    text = cli("lint")
    assert text.returncode == 1
    assert text.stdout.splitlines() == [
        "docs/adr/1-a,b.md:3: error: superseded by `100%`, which names no record [broken-supersession]",
        "1 error, 0 warnings; 1 record checked",
    ]
    assert json.loads(cli("lint", "--json").stdout)["problems"][0]["line"] == 3
    assert cli("lint", "--format", "github").stdout.startswith(
        "::error file=docs/adr/1-a%2Cb.md,line=3,title=adrscout broken-supersession::superseded by `100%25`"
    )


def test_warnings_fail_only_a_strict_run(write, cli):
    write("docs/adr/1-a.md", adr("Superseded"))
    assert (cli("lint").returncode, cli("lint", "--strict").returncode) == (0, 1)


def test_no_log_is_an_error(repo, cli):
    assert cli("lint").returncode == 2


def test_a_successor_that_is_no_record_is_a_warning(write):
    write("docs/adr/1-a.md", "# Barges\n\nStatus: Superseded by https://example.invalid/pull/3\n")
    assert [(each.severity, each.rule) for each in lint().problems] == [("warning", "broken-supersession")]
