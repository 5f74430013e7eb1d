import pytest

from adrscout import AdrscoutError, NoRecordsError, Scout

RECORD = "# Barge\n\nStatus: accepted\n"


def paths(**options):
    return [each.path for each in Scout(**options).list().records]


@pytest.mark.parametrize(
    "folder",
    ["docs/adr", "doc/ADR", "docs/decisions", "docs/architecture/decisions", "decisions", "_adr", ".adr",
     "architecture-decision-record", "docs/dev/notes/decision-records", "apps/team/shop/docs/adr"],
)  # fmt: skip
def test_usual_folders_are_found(write, folder):
    write(f"{folder}/0001-a.md", RECORD)
    assert paths() == [f"{folder}/0001-a.md"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (".adr-dir", "notes/why\r\n"),
        ("adr.config.json", '{"paths": {"adrDir": "notes/why"}}'),
        (".log4brains.yml", "project:\n  adrFolder: ./notes/why\n"),
        (".adrscout.toml", 'dirs = "notes/why"'),
        (".adrscout.toml", 'dirs = ["notes/why"]'.encode("utf-16")),
        ("pyproject.toml", '[project]\nname = "x"\n[tool.adrscout]\ndirs = ["notes/why"]'),
    ],
)
def test_a_file_names_the_folder(write, name, content):
    write(name, content)
    write("notes/why/0001-a.md", RECORD)
    assert paths() == ["notes/why/0001-a.md"]


def test_copies_are_not_logs(write):
    for folder in ("docs/adr", "node_modules/x/docs/adr", ".claude/worktrees/y/docs/adr", "other/docs/adr"):
        write(f"{folder}/0001-a.md", RECORD)
    write("other/.git", "gitdir: elsewhere")
    assert paths() == ["docs/adr/0001-a.md"]


def test_the_log_is_found_from_a_subfolder(write, monkeypatch):
    record = write("docs/adr/0001-a.md", RECORD)
    monkeypatch.chdir(write("src/deep/x.py", "").parent)
    assert paths() == [str(record)]


def test_an_unusual_folder_gets_told_how_to_name_it(write):
    write("notes/0001-a.md", RECORD)
    with pytest.raises(NoRecordsError, match="--dir"):
        Scout().list()


def test_settings_come_from_the_log_and_not_the_working_directory(write, tmp_path):
    write(".adrscout.toml", "nonsense = 1")
    (tmp_path / "log").mkdir()
    (tmp_path / "log" / "0001-a.md").write_text(RECORD)
    assert Scout(tmp_path / "log").check("barge").searched == 1


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('dir = ["x"]', "unknown key `dir` .did you mean `dirs`"),
        ("[labels]\nrejcted = []", "labels.rejcted"),
        ('on_conflict = "shout"', "`on_conflict`"),
        ("dirs = [", "not valid TOML"),
        ('dirs = ["../outside"]', "outside the repository"),
        ('dirs = ["gone"]', "no such folder"),
    ],
)
def test_wrong_settings_are_named(write, settings, message):
    write(".adrscout.toml", settings)
    with pytest.raises(AdrscoutError, match=message):
        Scout().list()


def test_excluded_files_are_skipped(write):
    write(".adrscout.toml", 'exclude = ["**/*-{draft,old}.md"]')
    write("docs/adr/0001-a.md", RECORD)
    write("docs/adr/0002-b-old.md", RECORD)
    assert Scout().list().skipped == [("docs/adr/0002-b-old.md", "excluded by the settings")]
