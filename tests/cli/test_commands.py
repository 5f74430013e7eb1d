import json
import os
import pty
import subprocess
import sys

import pytest

from adrscout.cli.dispatch import COMMANDS, build_parser
from adrscout.render.cards import render

BARGE = "# River barges\n\nStatus: rejected\nDate: 2024-03-25\n\n## Why we declined\n\nThe locks freeze.\n"
CARD = """\
conflict  docs/adr/7-barges.md:1  ADR-7 River barges (rejected, 2024-03-25)
  rejected  River barges
  because   The locks freeze.
1 conflict, 0 related, 0 omitted; 1 record searched
"""


@pytest.fixture
def log(write):
    return write("docs/adr/7-barges.md", BARGE).parent


def test_the_request_as_an_argument_on_stdin_or_in_a_file(log, cli, write):
    assert cli("check", "Use river barges").stdout == CARD
    assert cli("check", "-", stdin="\ufeffUse river barges\r\n").stdout == CARD
    assert cli("check", "--file", write("plan.md", "Use river barges".encode("utf-16"))).stdout == CARD


def test_json_has_the_keys_of_the_contract(log, cli):
    report = json.loads(cli("check", "Use river barges", "--json").stdout)
    assert list(report) == [
        "verdict",
        "searched",
        "unreadable",
        "omitted",
        "findings",
        "judged_by",
        "unsearched",
        "note",
    ]
    keys = "relation path line id title status date rejected reason chosen"
    keys += " revisit_when superseded_by cited_by matched score"
    assert set(report["findings"][0]) >= set(keys.split())
    record = {"path": "docs/adr/7-barges.md", "line": 1, "id": "7", "title": "River barges", "date": "2024-03-25"}
    record |= {
        "status": "rejected",
        "superseded_by": [],
        "amended_by": [],
        "translations": [],
        "tags": [],
        "options": [],
    }
    record["rejections"] = [
        {"id": "7#1", "name": "River barges", "kind": "whole", "line": 1, "standing": "stands", "changed_by": []}
    ]
    assert json.loads(cli("list", "--json").stdout) == {"records": [record], "skipped": []}


@pytest.mark.parametrize(
    ("request_", "level", "status"),
    [("Use river barges", "conflict", 1), ("Use river barges", "related", 1), ("Paint the shed", "related", 0)],
)
def test_fail_on(log, cli, request_, level, status):
    assert cli("check", request_, "--fail-on", level).returncode == status


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", " "], "the request is empty"),
        (["check", "x", "--dir", "gone"], "no such folder or file: gone"),
        (["check", "x", "--dir", "empty"], "no decision records found in empty"),
        (["check", "--file", "gone.md"], "gone.md: No such file"),
        (["list", "--dir", "empty", "--json"], "no decision records"),
        (["show", "8"], "no record `8`"),
        (["show", "empty/template.md"], "no record"),
    ],
)
def test_an_error_is_one_line_and_exit_2(log, cli, write, arguments, message):
    write("empty/template.md", "# Title\n")
    result = cli(*arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


def test_list_and_show(log, cli, write):
    write(
        "docs/adr/8-rail.md",
        "# Rail\n\nStatus: accepted\n\n## Decision\n\nUse rail.\n\n## Alternatives\n\n- Mules: slow\n",
    )
    assert cli("list", "--status", "accepted").stdout.startswith(
        "docs/adr/8-rail.md:1  ADR-8 Rail (accepted)\n1 record;"
    )
    assert cli("list", "--rejected").stdout.splitlines()[:2] == [
        "docs/adr/7-barges.md:1  ADR-7 River barges (rejected, 2024-03-25)",
        "docs/adr/8-rail.md:11  Mules  <- ADR-8 Rail (accepted)",
    ]
    assert cli("show", "ADR-0007").stdout == cli("show", "docs/adr/7-barges.md:3").stdout == BARGE
    digest = "docs/adr/8-rail.md:1  ADR-8 Rail (accepted)\n  chosen    Use rail.\n  rejected  Mules — slow\n"
    assert cli("show", "rail", "--digest").stdout == digest


def test_an_id_that_two_records_share_is_an_error(log, cli, write):
    write("docs/adr/7-mules.md", "# Mules\n")
    assert "names 2 records" in cli("show", "7").stderr


def test_the_budget_drops_whole_cards_and_says_so(sample):
    report = sample.check_document("## A\n\nMove the toolchain to Bun.\n\n## B\n\nYAMLインデント構文に移行したい\n")
    whole, cut = render(report, 9999), render(report, 1)
    assert "2 conflict" in whole
    assert whole.startswith(cut.rpartition("\n")[0] + "\nconflict")
    assert cut.rpartition("\n")[2].startswith("1 conflict, 0 related, 1 omitted (raise --budget to see them)")
    assert all(len(render(report, budget)) < budget for budget in range(len(cut) + 1, len(whole), 97))


def test_json_is_cut_only_when_a_budget_is_given(cli, sample_log):
    whole, cut = (
        cli("check", "Bun に移行したい", "--dir", sample_log, "--json", *more).stdout
        for more in ([], ["--budget=2500"])
    )
    assert len(cut) <= 2500 < len(whole)
    assert json.loads(cut)["findings"][0] == json.loads(whole)["findings"][0]


def test_the_verdicts_finding_survives_the_limit(sample):
    report = sample.check("Move the toolchain to Bun")
    reordered = report._replace(findings=[report.findings[1]._replace(relation="related"), report.findings[0]])
    assert (reordered.keeping(1).findings, reordered.keeping(1).omitted) == ([report.findings[0]], 1)


def test_explain(log, cli):
    explained = cli("check", "Use river barges", "--explain").stdout
    assert "conflict, as the request proposes what was rejected" in explained
    assert "name_covered +" in explained


@pytest.mark.parametrize("arguments", [["check", "barges"], ["check", "barges", "--json"], ["list"], ["show", "8"]])
def test_control_sequences_stay_text(log, cli, write, arguments):
    write("docs/adr/8-x.md", "# Barges \x1b[2J \x9b \u202e\n")
    output = cli(*arguments).stdout
    assert "Barges" in output
    assert not set(output) & set("\x1b\x9b\u202e")


@pytest.mark.parametrize("env", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "cp932"}, {"PYTHONIOENCODING": "cp1252"}])
def test_a_pipe_gets_utf8_whatever_the_locale(write, cli, env):
    write("docs/adr/1-x.md", "# 艀の運用 🚢\n")
    assert "艀の運用 🚢" in cli("check", "艀の運用", env=env).stdout
    assert json.loads(cli("check", "艀の運用", "--json", env=env).stdout)["findings"][0]["title"] == "艀の運用 🚢"


def test_japanese_arguments_under_a_strict_ascii_locale(write, cli):
    write("docs/adr/1-x.md", "# 艀の運用\n")
    env = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert json.loads(cli("check", "艀の運用", "--json", env=env).stdout)["findings"][0]["title"] == "艀の運用"


def test_a_crash_is_an_error_and_not_an_objection():
    script = "import adrscout.cli.main as m; m.main = lambda _: 1 / 0; m.run()"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (result.returncode, b"ZeroDivisionError" in result.stderr) == (2, True)


def test_no_command_lists_the_commands(cli):
    assert all(f"\n  {command} " in cli().stderr for command in COMMANDS)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["list"], 0), (["check", "Use river barges", "--fail-on", "related"], 1), (["show", "99"], 2)],
)
def test_a_closed_pipe_does_not_change_the_exit_status(log, arguments, status, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    env = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    result = subprocess.run([sys.executable, "-m", "adrscout", *arguments], stdout=writing, stderr=writing, env=env)
    os.close(writing)
    assert result.returncode == status


def test_each_repeated_status_counts(log, cli, write):
    write("docs/adr/8-rail.md", "# Rail\n\nStatus: accepted\n")
    write("docs/adr/9-road.md", "# Road\n\nStatus: proposed\n")
    listed = json.loads(cli("list", "--status", "rejected", "--status", "proposed", "--json").stdout)
    assert [record["id"] for record in listed["records"]] == ["7", "9"]


def test_progress_shows_on_a_terminal_and_obeys_no_color(log, write, tmp_path):
    write("docs/adr/8-x.md", BARGE)
    script = "import adrscout.index.building.refresh as refresh; refresh._BATCH_SECONDS = 0\n"
    script += "from adrscout.cli.main import main; main(['list'])"
    ours, theirs = pty.openpty()
    # In the shared cache, another test's index would be copied, and leave too little to do.
    env = os.environ | {"TERM": "xterm", "NO_COLOR": "1", "ADRSCOUT_CACHE_DIR": str(tmp_path / ".cache")}
    subprocess.run([sys.executable, "-c", script], stderr=theirs, stdout=subprocess.DEVNULL, env=env, check=True)
    os.write(theirs, b".")
    shown = os.read(ours, 65536)
    os.close(ours), os.close(theirs)
    assert b"Indexing records" in shown
    assert b"\x1b[3" not in shown


def test_a_warm_check_imports_no_parser(log, write, cli):
    write(".adrscout.toml", 'dirs = ["docs/adr"]')
    cli("list")
    imported = cli("check", "Use river barges", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "sqlite3" in imported
    assert not [name for name in ("pydantic", "pyromark", "yaml", "chardet", "rich") if name in imported]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_with_an_example(command):
    assert f"adrscout {command}" in build_parser(command).format_help().partition("example:")[2]
