"""The GitHub Action's step. Each check runs once, so that a judge is asked once, and is shown in two ways."""

import json
import os
import sys
from typing import Any

from adrscout.cli.terminal import say
from adrscout.errors import AdrscoutError
from adrscout.judging.model.command import COMMAND_VARIABLE, CommandJudge
from adrscout.model import STRENGTH, Report
from adrscout.proposals.code.sources import diff_in_git
from adrscout.render.github import general_annotation
from adrscout.render.review import as_annotations, as_markdown
from adrscout.scout import Scout
from adrscout.search.names.place import Place
from adrscout.system.textfile import printable

_MOST_FINDINGS = 10
"""GitHub keeps no more annotations of one level."""


def main() -> int:
    try:
        return _run()
    except (AdrscoutError, OSError) as error:
        say(general_annotation("error", str(error)))
        return 2


def _run() -> int:
    fail_on = os.environ.get("INPUT_FAIL_ON", "").strip()
    if fail_on not in ("", "conflict", "related"):
        raise AdrscoutError(f"fail-on must be conflict or related, not `{fail_on}`")
    with open(os.environ["GITHUB_EVENT_PATH"], encoding="utf-8") as file:
        reports = _reports(json.load(file))
    for heading, report in reports.items():
        say(as_annotations(report, Place.at(os.getcwd()).repository))
        _append("GITHUB_STEP_SUMMARY", as_markdown(report, heading) + "\n")
    _warn_of_gaps(report)
    verdict = max((each.verdict for each in reports.values()), key=STRENGTH.__getitem__)
    _append("GITHUB_OUTPUT", f"verdict={verdict}")
    return int(bool(fail_on) and STRENGTH[verdict] >= STRENGTH[fail_on])


def _reports(event: dict[str, Any]) -> dict[str, Report]:
    """Give each report under its heading. The diff comes first, since its annotations have a line to sit on."""
    pull_request = event.get("pull_request")
    subject = pull_request or event.get("issue")
    if not subject:
        raise AdrscoutError("this event has no pull request or issue to check; run on `pull_request` or `issues`")
    scout = Scout(filter(None, map(str.strip, os.environ.get("INPUT_DIRS", "").splitlines())))
    judge = CommandJudge.from_environment() if os.environ.get(COMMAND_VARIABLE, "").strip() else None
    reports = {}
    if pull_request:
        # The checkout is a trial merge. The lines that annotations count are those of the branch's own last commit.
        diff = diff_in_git(os.curdir, f"origin/{pull_request['base']['ref']}", pull_request["head"]["sha"])
        reports["Recorded decisions: the diff"] = scout.check_diff(diff, limit=_MOST_FINDINGS, judge=judge)
    text = f"{subject['title']}\n\n{subject.get('body') or ''}"
    reports["Recorded decisions: the text"] = scout.check_document(text, limit=_MOST_FINDINGS, judge=judge)
    return reports


def _warn_of_gaps(report: Report) -> None:
    for path, why in report.unreadable:
        say(general_annotation("warning", f"could not read {path}: {why}"))
    for path in report.unsearched:
        say(general_annotation("warning", f"{path} looks like a decision log, and was not searched"))


def _append(variable: str, text: str) -> None:
    with open(os.environ[variable], "a", encoding="utf-8") as file:
        file.write(printable(text) + "\n")


if __name__ == "__main__":
    sys.exit(main())
