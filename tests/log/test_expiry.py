import pytest

from adrscout import Scout, lint


@pytest.fixture
def grounded(write, repo):
    write("src/api.ts", "export class PrivateApi {}\n" + "a" * 5000 + "!\n")
    (repo.parent / "secret.txt").write_text("hidden")
    (repo / "link.txt").symlink_to(repo.parent / "secret.txt")

    def with_grounds(front):
        body = "# 1. Ledger connector\n\n## Decision\n\nWe will not build a ledger connector, because it has no API.\n"
        write("docs/adr/0001-ledger-connector.md", f"---\nstatus: rejected\n{front}\n---\n{body}")
        return [(each.line, each.rule) for each in lint().problems]

    return with_grounds


@pytest.mark.parametrize(
    ("assumption", "rule"),
    [
        ("file: src/api.ts", None),
        ("file: src", None),
        ("file: src/gone.ts", "expired-grounds"),
        ("symbol: src/api.ts :: PrivateApi", None),
        ("symbol: src/api.ts :: Private", "expired-grounds"),
        ("grep: src/api.ts :: ^export class \\w+Api", None),
        ("grep: src/api.ts :: PublicApi", "expired-grounds"),
        ("grep: src/api.ts :: ^(a+)+$", "expired-grounds"),
        ("grep: src/api.ts :: (", "unchecked-grounds"),
        ("grep: ../secret.txt :: hidden", "unchecked-grounds"),
        ("grep: link.txt :: hidden", "unchecked-grounds"),
        ("grep: .git/config :: core", "unchecked-grounds"),
        ("the vendor stays small", "assumption"),
    ],
)
def test_assumptions(grounded, assumption, rule):
    assert grounded(f"assumptions:\n  - '{assumption}'") == ([(4, rule)] if rule else [])
    assert lint().ok == (rule != "expired-grounds")


@pytest.mark.parametrize(
    ("date", "found"),
    [("2020-01-31", [(3, "expired-grounds")]), ("2999-01-31", []), ("01/02/2020", [(3, "unchecked-grounds")])],
)
def test_review_dates(grounded, date, found):
    assert grounded(f"review_by: {date}") == found


def test_check_marks_a_finding_once_its_grounds_give_way(grounded, write, cli):
    grounded("assumptions:\n  - 'symbol: src/api.ts :: PrivateApi'")
    assert Scout().check("Build a ledger connector").findings[0].expired == []
    write("src/api.ts", "export class PublicApi {}\n")
    assert (
        "grounds may have expired: symbol: src/api.ts :: PrivateApi" in cli("check", "Build a ledger connector").stdout
    )


def test_assumptions_resolve_in_the_logs_own_repository(grounded, repo, tmp_path, monkeypatch):
    grounded("assumptions:\n  - 'file: src/api.ts'")
    monkeypatch.chdir(tmp_path)
    assert lint(repo / "docs/adr").problems == []
