"""Diffs and commands against a small log, from end to end."""

import json
import subprocess
import sys

import pytest

from adrscout import AdrscoutError, Scout
from adrscout.proposals.code.sources import diff_in_git


def record(title, decision, *losers, status="Accepted"):
    options = "".join(f"### {loser}\n\nIt costs too much to run.\n\n" for loser in losers)
    alternatives = f"## Rejected alternatives\n\n{options}" if losers else ""
    return f"# {title}\n\n## Status\n\n{status}\n\n## Decision\n\n{decision}\n\n{alternatives}"


LOG = {
    "0001-assertions": record("Assert with Truth", "We use Truth.", "AssertJ", "Hamcrest"),
    "0002-views": record("Draw views with Svelte", "We use Svelte.", "React", "Vue 2"),
    "0003-messages": "# 文言の管理\n\n## ステータス\n\n採用\n\n## 決定\n\n文言は Paraglide を採用する。\n\n"
    "## 却下した案\n\n### 外部ライブラリ（i18next / Ｌｉｎｇｕｉ）を導入する\n\n実行時の負担が大きい。\n",
    "0004-sessions": record("Keep sessions in Redis", "We use Redis for sessions."),
    "0005-invoices": record("Queue invoices in a table", "We use a table.", "Redis", "Apache Kafka", "Amazon SQS"),
    "0006-updates": record("Let Dependabot raise versions", "We use Dependabot.", "Renovate"),
    "0007-settings": record(
        "Write settings in TOML", "We use TOML.", "JSON", "configparser", "Replace Dynaconf with our own loader"
    ),
    "0015-frames": record("Send frames as text", "We send text.", "Pack each frame as a struct"),
    "0008-search": record("Search with Meilisearch", "We use Meilisearch.", "Typesense", status="Proposed"),
    "0009-packages": record("Install with pnpm", "We use pnpm.", "Yarn"),
    "0010-balancing": record("Balance load in the client", "Each client picks a server.")
    + "## Rejected alternatives\n\n### A separate load balancer\n\n"
    + "That is common. One could put HAProxy in front.\n\nIt is one more hop.\n",
    "0011-mail": record("Remove the Postfix relay", "We send mail directly."),
    "0012-old-jobs": record("Run jobs with Celery", "We use Celery."),
    "0013-jobs": record("Drop Celery", "Jobs run in the web process.", "Temporal"),
    "0014-logging": "# Logging\n\n## Considered Options\n\n* SLF4J with Logback\n* SLF4J with tinylog\n\n"
    '## Decision Outcome\n\nChosen option: "SLF4J with tinylog", because it is small.\n',
}


@pytest.fixture
def scout(write):
    for name, text in LOG.items():
        write(f"docs/adr/{name}.md", text)
    return Scout()


def diff(path, *lines, old=None):
    return f"--- {old or 'a/' + path}\n+++ b/{path}\n@@ -9 +9 @@\n" + "".join(f"{line}\n" for line in lines)


def new_file(path, text=""):
    return diff(path, *(f"+{line}" for line in text.split("\n")), old="/dev/null")


def rulings(scout, change):
    report = scout.check_diff(change) if change.startswith("--- ") else scout.check_command(change)
    return " ".join(f"{each.relation}:{each.path[9:13]}" for each in report.findings if each.relation != "weak")


CHANGES = [
    # A name in code differs from the name in a record.
    (diff("build.gradle", "+testImplementation 'org.assertj:assertj-core:3.26'"), "conflict:0001"),
    (diff("src/A.java", "+import static org.hamcrest.Matchers.is;"), "conflict:0001"),
    ("pnpm add -D @types/react", "conflict:0002"),
    ("pnpm add i18next-http-backend", "conflict:0003"),
    ("pnpm add @lingui/core", "conflict:0003"),
    ("pnpm add kafkajs", "conflict:0005"),
    ("go get github.com/IBM/sarama", "conflict:0005"),
    (diff("compose.yaml", "+    image: bitnami/kafka:3.7"), "conflict:0005"),
    (diff("main.tf", '+resource "aws_sqs_queue" "jobs" {'), "conflict:0005"),
    (new_file(".github/renovate.json", "{}"), "conflict:0006"),
    ("yarn install", "conflict:0009"),
    ("pnpm add vue@2", "conflict:0002"),
    ("docker run haproxy:3", "conflict:0010"),
    (diff("src/app.py", "+import configparser"), "conflict:0007"),
    ("uv add celery", "conflict:0013"),
    (diff("build.gradle", "+api 'ch.qos.logback:logback-classic:1.5'"), "conflict:0014"),
    # It only looks alike, or the record does not turn it down.
    ("pnpm add preact reactive-streams", ""),
    (diff("src/A.java", "+import java.time.temporal.Temporal;", "+import org.slf4j.Logger;"), ""),
    (diff("src/report.py", "+import json", "+import struct"), ""),
    ("uv add dynaconf", ""),
    ("uv remove dynaconf", "related:0007"),
    (diff("src/org/hamcrest/A.java", "+import org.hamcrest.Matcher;"), ""),
    ("apt-get install postfix", "related:0011"),
    ("pnpm add typesense", "related:0008"),
    # Removing what was chosen conflicts. Adding it, removing the loser, and a bump do not.
    ("pnpm remove svelte", "conflict:0002"),
    ("git rm .github/dependabot.yml", "conflict:0006"),
    ("uv remove celery", ""),
    ("pnpm remove eslint-plugin-svelte", ""),
    ("pnpm add svelte && pnpm remove react", ""),
    (diff("package.json", '-"react": "^18.0.0",', '+"react": "^19.0.0",'), ""),
    (diff("src/App.ts", '-import { mount } from "svelte";'), ""),
    (diff("docs/guide.md", "+Do not run `pnpm add react`."), ""),
    # One record adopts what another rejects, so the purpose decides.
    ("pnpm add ioredis", "related:0005"),
    (diff("src/sessions.ts", '+import Redis from "ioredis";'), "related:0005"),
    (diff("src/invoices.ts", '+import Redis from "ioredis";'), "conflict:0005"),
]


def test_verdicts(scout):
    assert [(change, rulings(scout, change)) for change, _ in CHANGES] == CHANGES


def test_a_finding_has_the_line_of_the_change_and_of_the_record(scout):
    (finding,) = scout.check_diff(diff("web/package.json", ' "a": "1.0",', '+  "react": "^19.0.0"')).findings
    assert finding.change == ("web/package.json", 10, '"react": "^19.0.0"')
    assert (finding.rejected, LOG["0002-views"].split("\n")[finding.line - 1]) == ("React", "### React")
    assert scout.check_command("cd web && pnpm add react").findings[0].change == (None, 1, "pnpm add react")


def test_a_swap_shows_the_loser_that_comes_in(scout):
    swap = diff("package.json", '-"svelte": "^5.0.0"') + diff("src/a.ts", '+import React from "react";')
    assert [each.rejected for each in scout.check_diff(swap).findings] == ["React"]


def test_what_the_repository_has_already_is_no_conflict(scout, write):
    write("web/package.json", '{"dependencies": {"react": "^18.0.0"}}')
    use = '+import React from "react";'
    assert rulings(scout, diff("web/src/a.ts", use)) == "related:0002"
    assert rulings(scout, "cd web && pnpm add react@19") == "related:0002"
    assert rulings(scout, diff("api/src/a.ts", use)) == "conflict:0002"
    # The work tree holds the change itself, which is no evidence.
    assert rulings(scout, diff("web/package.json", '+"react": "^18.0.0"') + diff("web/a.ts", use)) == "conflict:0002"


def test_removing_one_use_of_what_stays_is_no_conflict(scout, write):
    removal = diff("web/package.json", '-"svelte": "^5.0.0"')
    write("svelte.config.js", "")
    write("web/package.json", '{"dependencies": {"svelte": "^5.0.0", "@sveltejs/kit": "^2.0.0"}}')
    assert rulings(scout, removal) == rulings(scout, "cd web && pnpm remove svelte") == "conflict:0002"
    assert rulings(scout, "cd web && rm ../svelte.config.js") == ""
    write("package.json", '{"dependencies": {"svelte": "^5.0.0"}}')
    assert rulings(scout, removal) == ""


@pytest.mark.parametrize("is_applied", [False, True])
@pytest.mark.parametrize("line", ['+"react": "^19.0.0"', '-"svelte": "^5.0.0"'])
def test_a_change_that_brings_its_own_superseding_record_is_lifted(scout, write, is_applied, line):
    path = "docs/adr/0020-new-views.md"
    text = record("Draw views with React", "We use React.", status="Accepted. Supersedes [ADR-0002](0002-views.md).")
    if is_applied:
        write(path, text)
    report = scout.check_diff(diff("package.json", line) + new_file(path, text))
    assert (report.verdict, report.findings[0].lifted_by) == ("lifted", path)


@pytest.mark.parametrize("status", ["Proposed. Supersedes ADR-0002.", "Accepted. Supersedes ADR-0001."])
def test_another_record_lifts_nothing(scout, status):
    own = new_file("docs/adr/0020-new.md", record("Think again", "We think again.", status=status))
    assert rulings(scout, diff("package.json", '+"react": "^19.0.0"') + own) == "conflict:0002"


@pytest.mark.parametrize("folder", ["a\0b", "\ud800", "../..", "/", "x" * 5000], ids=lambda name: ascii(name[:5]))
def test_a_folder_that_cannot_be_read_hides_no_conflict(scout, folder):
    assert rulings(scout, diff(f"{folder}/package.json", '+"react": "^19.0.0"')) == "conflict:0002"
    assert rulings(scout, f"cd '{folder}' && pnpm add react") == "conflict:0002"


def test_empty_input(scout):
    report = scout.check_diff("\n", judge=pytest.fail)
    assert (report.verdict, report.note, report.searched) == ("none", "nothing changed", len(LOG))
    with pytest.raises(AdrscoutError, match="empty"):
        scout.check_command(" ")


def test_a_judge_sees_the_change_and_the_records_that_govern_its_files(scout, write):
    write("docs/adr/0020-money.md", "---\npaths: [src/ledger/**]\n---\n" + record("No floats", "We count whole cents."))
    prompts = []
    change = diff("src/ledger/sum.py", "+total = 0.1")
    report = scout.check_diff(
        change, judge=lambda prompt: prompts.append(prompt) or '{"conflicts": [1], "related": []}'
    )
    assert "+ total = 0.1" in prompts[0]
    assert (report.verdict, report.findings[0].path) == ("conflict", "docs/adr/0020-money.md")


def test_a_change_opens_no_dictionary(scout):
    scout.list()
    script = "import sys, adrscout; adrscout.Scout().check_command('npm i i18next'); print('sudachipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"


def git(*arguments):
    subprocess.run(["git", *arguments], check=True, capture_output=True)


def commit():
    git("add", "-A")
    git("commit", "-qm", "Change")


def test_git_settings_do_not_change_what_is_staged(scout, write, repo, cli):
    write("画面 a/package.json", '{\r\n"dependencies": {\r\n"react": "beta"\r\n}}\r\n')
    write(".gitattributes", "*.json diff=hidden\n")
    git("add", "-A")
    expected = diff_in_git(str(repo))
    settings = {"diff.noprefix": "true", "diff.external": "false", "color.ui": "always", "diff.relative": "true"}
    for name, value in (settings | {"diff.hidden.textconv": "true", "diff.context": "0"}).items():
        git("config", name, value)
    assert diff_in_git(str(repo / "docs")) == expected
    for quotes in ("true", "false"):
        git("config", "core.quotePath", quotes)
        (finding,) = json.loads(cli("check", "--staged", "--json", cwd=repo / "docs").stdout)["findings"]
        assert finding["change"] == {"path": "画面 a/package.json", "line": 3, "text": '"react": "beta"'}


def test_since_starts_at_the_merge_base(scout, write, repo):
    commit()
    git("branch", "topic")
    write("requirements.txt", "kafka-python\n")
    commit()
    git("switch", "topic")
    write("renovate.json", "{}\n")
    commit()
    assert [each.change.path for each in scout.check_diff(diff_in_git(str(repo), "main")).findings] == ["renovate.json"]


@pytest.mark.parametrize("revision", ["nowhere", "--output=x", "", "HEAD..HEAD", "^HEAD", "HEAD:docs", "$(>x)"])
def test_a_revision_stays_text(scout, repo, snapshot, revision):
    commit()
    before = snapshot()
    with pytest.raises(AdrscoutError, match="knows no commit"):
        diff_in_git(str(repo), revision)
    assert snapshot() == before
