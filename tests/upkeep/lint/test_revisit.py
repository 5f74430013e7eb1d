import json

import pytest

from adrscout import lint, revisit


def adr(loser, front="status: accepted", more=""):
    losers = f"## Rejected alternatives\n\n- {loser}: too heavy.\n"
    return f"---\n{front}\n---\n# Queue\n\n## Decision\n\nWe poll.\n\n{losers}{more}"


@pytest.fixture
def log(write):
    write("docs/adr/1-a.md", adr("Redis"))
    write("docs/adr/2-b.md", adr("Kafka", more="\n## Revisit when\n\nWe pass 500 jobs a second.\n"))
    write("docs/adr/3-c.md", adr("SQS", "status: accepted\nassumptions: ['file: gone.py', We run on premises]"))
    write("docs/adr/4-d.md", adr("NATS", "status: deprecated\nreview_by: 2001-01-01"))
    write("docs/adr/5-e.md", adr("Celery", "status: accepted\nreview_by: 2999-01-01"))


def test_standing_rejections_come_with_expired_grounds_first(log):
    assert [(each.name, each.expired, each.revisit_when) for each in revisit().rejections] == [
        ("SQS", ["file: gone.py (no such file)"], []),
        ("Kafka", [], ["We pass 500 jobs a second."]),
        ("Celery", [], ["review by 2999-01-01"]),
        ("Redis", [], []),
    ]


def test_the_command(log, cli):
    done = cli("lint", "--revisit")
    lines = done.stdout.splitlines()
    assert done.returncode == 0
    assert lines[:4] == [
        "docs/adr/3-c.md:13  Queue",
        "  expired   file: gone.py (no such file)",
        "  rejected  SQS — too heavy.",
        "  assumes   We run on premises",
    ]
    assert lines[-1] == "4 standing rejections: 1 on expired grounds, 2 with a condition, 1 with none"
    assert json.loads(cli("lint", "--revisit", "--json").stdout)["rejections"][0]["id"] == "3#1"


def test_a_log_without_its_code_gets_one_warning(write):
    write("docs/adr/1-a.md", adr("Redis", f"status: accepted\nassumptions: {[f'file: src/{n}.py' for n in range(25)]}"))
    assert [(each.severity, each.rule) for each in lint().problems] == [("warning", "unchecked-grounds")]
    assert revisit().rejections[0].expired == []
    for n in range(5):
        write(f"src/{n}.py", "")
    assert [each.rule for each in lint().problems] == ["expired-grounds"] * 20
