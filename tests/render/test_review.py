import re

import pytest
from markdown_it import MarkdownIt

from adrscout import Scout
from adrscout.render.review import as_annotations, as_markdown
from adrscout.render.sarif import as_sarif

REQUEST = "YAMLインデント構文"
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


@pytest.fixture
def on_a_diff(sample_repo, monkeypatch):
    """Checked from a subfolder, with a path that needs escaping."""
    monkeypatch.chdir(sample_repo / "docs")
    path = "web app/設定,1/package.json"
    return Scout().check_diff(f'--- a/{path}\n+++ b/{path}\n@@ -7,0 +8 @@\n+    "jest": "^30.0.0",\n')


def test_an_annotation_sits_on_the_changed_line_and_names_the_record(on_a_diff, sample_repo):
    first = as_annotations(on_a_diff, str(sample_repo)).splitlines()[0]
    assert first.startswith("::warning file=web app/設定%2C1/package.json,line=8,title=conflict")
    assert "::record: docs/adr/0007-vitest.md:" in first


def test_the_strongest_annotations_come_first(on_a_diff):
    conflict = on_a_diff.findings[0]
    report = on_a_diff._replace(
        findings=[conflict._replace(relation=each) for each in ("related", "lifted", "conflict")]
    )
    assert re.findall(r"title=(\w+)", as_annotations(report)) == ["conflict", "lifted", "related"]


def test_sarif_points_at_the_change_and_the_record(on_a_diff, sample_repo):
    (run,) = as_sarif(on_a_diff, str(sample_repo))["runs"]
    (result,) = run["results"]
    change, record = (each[0]["physicalLocation"] for each in (result["locations"], result["relatedLocations"]))
    assert (result["ruleId"], result["level"]) == ("conflict", "warning")
    assert result["ruleId"] in [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    assert change["artifactLocation"]["uri"] == "web%20app/%E8%A8%AD%E5%AE%9A%2C1/package.json"
    assert change["region"] == {"startLine": 8}
    assert record["artifactLocation"]["uri"] == "docs/adr/0007-vitest.md"


def test_record_text_makes_no_link_in_sarif(hostile):
    (result,) = as_sarif(hostile, ".")["runs"][0]["results"]
    assert "!\\[a\\](" in result["message"]["text"]
