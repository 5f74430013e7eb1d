import os
import re
import subprocess

import pytest
import yaml
from markdown_it import MarkdownIt

from adrscout.render.review import as_annotations, as_markdown

REQUEST = "YAMLインデント構文"
RECORD = "docs/adr/0012-yaml-indent-syntax-cancelled.md"
HOSTILE = "<img src=x> ![a](https://example.invalid) `b` *c* _d_ ~~e~~ &amp; \\ 100%,\n::error::f\n# g"


@pytest.fixture
def hostile(sample):
    report = sample.check(REQUEST)
    return report._replace(findings=[report.findings[0]._replace(path=HOSTILE, title=HOSTILE, reason=HOSTILE)])


def test_markdown_shows_record_text_literally(hostile):
    parser = MarkdownIt().enable("strikethrough")
    inlines = [child for token in parser.parse(as_markdown(hostile)) for child in token.children or []]
    assert {each.type for each in inlines} == {"text", "strong_open", "strong_close"}
    assert sum(" ".join(HOSTILE.split()) in each.content for each in inlines) == 3


def test_record_text_cannot_start_a_workflow_command(hostile):
    annotation, summary = as_annotations(hostile).splitlines()
    assert re.fullmatch(r"::warning file=[^:,]+,line=14,title=[^:,]+::.*100%25,%0A::error::f.*", annotation)
    assert summary.endswith("records searched")


@pytest.mark.parametrize("form", ["github", "markdown"])
def test_weak_findings_are_left_out(cli, sample_repo, form):
    output = cli("check", "thanks, go ahead", "--format", form, cwd=sample_repo).stdout
    assert "docs/adr" not in output
    assert "0 conflict" in output


def test_the_documented_workflow_runs_and_takes_the_text_as_text(project_root, small_log, repo, snapshot):
    docs = (project_root / "docs" / "pull-requests.md").read_text(encoding="utf-8")
    step = yaml.safe_load(re.search(r"```yaml\n(name:.*?)```", docs, re.S)[1])["jobs"]["check"]["steps"][-1]
    summary, before = repo.parent / "summary.md", snapshot()
    environment = {"TITLE": f'{REQUEST} "$(>x)', "BODY": "", "GITHUB_STEP_SUMMARY": str(summary)}
    done = subprocess.run(
        ["bash", "-ec", step["run"]], env=os.environ | environment, capture_output=True, encoding="utf-8", check=True
    )
    assert "${{" not in step["run"]
    assert done.stdout.startswith(f"::warning file={RECORD},line=14,")
    assert f"- **record** {RECORD}:14" in summary.read_text(encoding="utf-8")
    assert snapshot() == before
