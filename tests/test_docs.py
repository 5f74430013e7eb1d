"""The docs' examples run, and the docs keep up with the product."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from adrscout.cli.dispatch import COMMANDS, build_parser
from adrscout.model import Finding
from adrscout.search.weights import WEIGHTS
from adrscout.settings.project import Settings
from adrscout.settings.schema import validate

ROOT = Path(__file__).resolve().parent.parent
PAGES = {
    str(path.relative_to(ROOT)): path.read_text("utf-8")
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
}


def blocks(language):
    return [block for text in PAGES.values() for block in re.findall(rf"(?ms)^```{language}\n(.*?)^```", text)]


@pytest.mark.parametrize("example", blocks("console"), ids=lambda example: example.partition("\n")[0])
def test_console_examples_print_what_they_show(cli, example):
    command, _, shown = example.partition("\n")
    assert cli(*shlex.split(command.removeprefix("$ adrscout")), cwd=ROOT).stdout == shown


def test_python_examples(monkeypatch):
    monkeypatch.chdir(ROOT)
    result = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("example", blocks("toml"))
def test_settings_examples_are_valid(example):
    assert validate(example, ".adrscout.toml")


def test_everything_public_is_documented():
    flags = {flag for command in COMMANDS for flag in re.findall(r"--[a-z-]+", build_parser(command).format_usage())}
    names = [*COMMANDS, *flags, *Settings._fields, *Finding._fields, *WEIGHTS.nearness, *WEIGHTS.stance]
    manual = "\n".join(PAGES.values())
    assert [name for name in names if not re.search(rf"(?<![\w-]){name}(?![\w-])", manual)] == []


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    outside_examples = re.sub(r"(?ms)^```.*?^```", "", PAGES[page])
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", outside_examples):
        target = (ROOT / page).parent / path if path else ROOT / page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [each.lower().replace(" ", "-") for each in headings]
