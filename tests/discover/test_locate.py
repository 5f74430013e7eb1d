import pytest

from adrscout import AdrscoutError, NoRecordsError, Scout

RECORD = "# Barge\n\nStatus: accepted\n"


def paths(**options):
    return [each.path for each in Scout(**options).list().records]


@pytest.mark.parametrize(
    "folder",
    ["docs/adr", "doc/ADR", "docs/decisions", "docs/architecture/decisions", "decisions", "_adr", ".adr",
     "architecture-decision-record", "docs/dev/notes/decision-records", "apps/team/shop/docs/adr",
     "a/b/c/d/e/f/docs/adr", ".github/adr", ".claude/decisions", "services/build/docs/adr", "rfcs", "docs/keps",
     "docs/design", "docs/architecture", "design-proposals", "doku/Entscheidungen", "文档/决策记录",
     "docs/product-decisions", "docs/system-design", "docs/adr-archive", "docs/アーキテクチャ", "text",
     "services/vendor/docs/adr"],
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
    with pytest.raises(NoRecordsError, match=r"notes was not searched .*--dir"):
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


def unsearched():
    return [each.path for each in Scout().unsearched()]


@pytest.mark.parametrize(
    "path",
    [
        "handbook/why/ADR-004-barge.md",
        "docs/SHIP-ADR-12.md",
        "ADR-1.md",
        "docs/ADR-3-barge/README.md",
        ".agents/architecture/cargo/adr_7.md",
        "enhancements/storage/1432-barge/README.md",
        "notes/rejected/2024-05-06-barge.md",
    ],
)
def test_a_record_shows_where_its_log_is(write, path):
    write(path, RECORD)
    write("docs/guide.md", RECORD)
    assert paths() == [path]


@pytest.mark.parametrize(
    "path",
    [
        ".claude/skills/adr/SKILL.md",
        ".claude/commands/adr.md",
        ".github/ISSUE_TEMPLATE/adr.md",
        "docs/architecture/01-introduction.md",
        "docs/tips/1-barge.md",
        "blog/2024-05-06-barge.md",
        "vendor/x/docs/adr/0009-b.md",
        ".venv/x/adr/0009-b.md",
        "build/docs/adr/0001-a.md",
    ],
)
def test_lookalikes_are_neither_searched_nor_reported(write, path):
    write("docs/adr/0001-a.md", RECORD)
    write(path, RECORD)
    assert (paths(), unsearched()) == (["docs/adr/0001-a.md"], [])


@pytest.mark.parametrize("folder", ["notes/why", "examples/shop/docs/adr", "clone/docs/adr"])
def test_a_doubtful_log_is_reported_until_it_is_excluded(write, folder):
    write("docs/adr/0001-a.md", RECORD)
    write("clone/.git/HEAD", "")
    write(f"{folder}/0007-b.md", RECORD)
    assert (paths(), unsearched()) == (["docs/adr/0001-a.md"], [folder])
    write(".adrscout.toml", f'exclude = ["{folder}/**"]')
    assert unsearched() == []


def test_a_log_that_the_settings_leave_out_is_reported(write):
    write(".adrscout.toml", 'dirs = ["docs/adr"]')
    write("docs/adr/0001-a.md", RECORD)
    write("web/docs/adr/0001-b.md", RECORD)
    assert (paths(), unsearched()) == (["docs/adr/0001-a.md"], ["web/docs/adr"])


def test_a_repository_named_like_a_log_is_one_unless_it_holds_one(tmp_path):
    root = tmp_path / "decisions"
    (root / "docs" / "adr").mkdir(parents=True)
    (root / "barge.md").write_text(RECORD)
    (root / "docs" / "adr" / "0001-a.md").write_text(RECORD)
    assert [source.path for source in Scout(start=root).sources()] == [str(root / "docs" / "adr")]
    (root / "docs" / "adr").rename(root / "docs" / "old")
    assert len(paths(start=root)) == 2


@pytest.mark.parametrize("package_settings", ["", 'dirs = ["why"]', 'exclude = ["docs/**"]'])
def test_a_package_with_settings_still_sees_the_repository(write, repo, package_settings):
    write(".adrscout.toml", 'exclude = ["**/0002-*"]\n[status_words]\nrejected = ["binned"]')
    write("docs/adr/0001-a.md", "# Barge\n\nStatus: binned\n")
    write("docs/adr/0002-b.md", RECORD)
    write("web/.adrscout.toml", package_settings)
    write("web/why/0001-c.md", RECORD)
    scout = Scout(start=repo / "web")
    outside = [(each.path, each.status) for each in scout.list().records if not each.path.startswith("web/")]
    assert outside == [("docs/adr/0001-a.md", "rejected")]
    assert scout.root_of("../docs/adr/0001-a.md") == str(repo)


@pytest.mark.parametrize(("name", "content"), [(".adrscout.toml", 'dirs = ["why"]'), (".adr-dir", "why")])
def test_the_repository_sees_the_log_that_a_package_names(write, name, content):
    write(f"web/{name}", content)
    write("web/why/barge.md", RECORD)
    assert paths() == ["web/why/barge.md"]


@pytest.mark.parametrize("folder", [".", "web"])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        (".adr-dir", "/private-words"),
        ("adr.config.json", '{"adrDir": "/private-words"}'),
        (".log4brains.yml", "adrFolder: /private-words"),
        (".adrscout.toml", "private-words = 1"),
        ("pyproject.toml", "[tool.adrscout]\nprivate-words = 1"),
    ],
)
def test_a_linked_file_outside_the_repository_is_named_but_never_quoted(write, repo, folder, name, content):
    write("web/docs/adr/0001-a.md", RECORD)
    (repo.parent / "outside").write_text(content)
    (repo / folder / name).symlink_to(repo.parent / "outside")
    try:
        said = str(Scout().unsearched())
    except AdrscoutError as error:
        said = str(error)
    assert name in said
    assert "private-words" not in said


def test_a_log_that_links_outside_is_reported(write, repo):
    write("../elsewhere/0001-a.md", RECORD)
    (repo / "adr").symlink_to(repo.parent / "elsewhere")
    with pytest.raises(NoRecordsError, match=r"adr was not searched .a link that leads out"):
        Scout().list()


def test_a_name_with_decomposed_accents_is_a_log(write):
    write("docs/de\u0301cisions/barge.md", RECORD)
    assert len(paths()) == 1


@pytest.mark.parametrize("name", ["declined-features.md", "却下した案.md", "ボツ案一覧.md"])
def test_a_file_of_rejections_is_a_log(write, name):
    write(f"docs/{name}", "# Not for us\n\n## Airships\n\nCostly.\n\n## Sledges\n\nNo snow.\n")
    assert [each.status for each in Scout().list().records] == ["rejected", "rejected"]


def test_a_decision_record_may_be_numbered_as_dr(write):
    write("docs/architecture/DR-12-barges.md", "# Barges\n\nStatus: rejected\n")
    assert [record.id for record in Scout().list().records] == ["DR-12"]


def test_a_folder_of_rejected_pages_is_named_as_not_searched(write):
    write("docs/adr/0001-rail.md", "# Rail\n\nStatus: accepted\n")
    write("docs/rejected/barges.md", "# Barges\n\n## Decision\n\nNo: the locks freeze.\n")
    assert Scout().check("barges").unsearched == ("docs/rejected",)
