import pytest

from adrscout import Scout
from adrscout.discover.scan import scan
from adrscout.discover.tree import log_files
from adrscout.settings.project import Settings

IN_LOGS = {
    "docs/adr/0001-a.md",
    "docs/adr/old/README.md",
    "a/b/c/d/decisions/x.rst",
    "rfcs/0002-b/README.md",
    "rfcs/process.md",
    "docs/ADR-9.md",
    "DECISIONS.md",
}
OTHERS = {
    "README.md",
    "docs/guide.md",
    "docs/adr/.draft.md",
    "docs/adr/chart.svg",
    "node_modules/x/adr/0001-a.md",
    "tests/adr/0001-a.md",
    "notes/0001-a.md",
}


def test_a_path_list_has_the_logs_that_the_disk_has(write, repo):
    for path in IN_LOGS | OTHERS:
        write(path, "text")
    assert log_files(IN_LOGS | OTHERS, Settings()) == IN_LOGS
    assert set(scan(Scout().sources()).stamps) == {str(repo / path) for path in IN_LOGS}


@pytest.mark.parametrize(
    ("settings", "pointed", "expected"),
    [
        (Settings(dirs=["./notes/"]), [], {"notes/0001-a.md"}),
        (Settings(exclude=["rfcs"]), [], IN_LOGS - {"rfcs/0002-b/README.md", "rfcs/process.md"}),
        (Settings(), ["notes"], IN_LOGS | {"notes/0001-a.md"}),
    ],
)
def test_settings_and_pointers_apply(settings, pointed, expected):
    assert log_files(IN_LOGS | OTHERS, settings, pointed) == expected
