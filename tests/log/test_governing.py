import json

import pytest

from adrscout import Record, Scout


@pytest.fixture
def record(write):
    def add(number, decision="We do it.", front="", more="", status="accepted", folder="docs/adr"):
        text = f"---\nstatus: {status}\n{front}\n---\n# Choice {number}\n\n## Decision\n\n{decision}\n\n{more}\n"
        write(f"{folder}/{number}-choice.md", text)

    return add


def ids(*paths):
    return [each.id for each in Scout().governing(paths)]


def test_records_come_in_order_of_how_surely_they_bind_the_file(record, write):
    write("src/queue/claim.ts", "")
    record(1, more="## Consequences\n\n`src/queue/claim.ts` takes the lock.")
    record(2, "Tasks are claimed in `src/queue/claim.ts` alone.")
    record(3, front='paths: ["src/**"]')
    record(4, front='paths: ["src/queue/*.ts"]')
    record(5, front='assumptions: ["file: src/queue/claim.ts"]')
    record(6, "All queue code lives in `src/queue/`.")
    found = Scout().governing("src/queue/claim.ts")
    assert [each.id for each in found] == ["4", "3", "5", "2", "6", "1"]
    assert all(isinstance(each, Record) for each in found)
    assert found.bindings[-1][:4] == ("src/queue/claim.ts", "src/queue/claim.ts", "text", 13)


@pytest.mark.parametrize("status", ["rejected", "withdrawn", "proposed", "deferred", "deprecated", "superseded"])
def test_only_an_adopted_record_binds(record, write, status):
    write("src/queue/claim.ts", "")
    record(1, "Use `src/queue/claim.ts`.", front='paths: ["src/**"]', status=status)
    assert ids("src/queue/claim.ts") == []


def test_a_record_that_another_supersedes_binds_nothing(record):
    record(1, front='paths: ["src/**"]')
    record(2, front="supersedes: 1")
    assert ids("src/a.ts") == []


@pytest.mark.parametrize(
    ("named", "file", "binds"),
    [
        ("queue/claim.ts", "src/queue/claim.ts", True),
        ("task-queue.ts", "src/task-queue.ts", True),
        ("flake.nix", "flake.nix", True),
        ("src/queue/*.sql", "src/queue/claim.sql", True),
        ("migrations/", "migrations/001.sql", True),
        ("src/queue/*.sql", "src/queue/claim.ts", False),
        ("src/queue", "src/queue-old/claim.ts", False),
        ("queue/claim.ts", "src/other-queue/claim.ts", False),
        ("claim.ts", "src/queue/claim.ts", False),
        ("src/index.ts", "packages/web/src/index.ts", False),
        ("src/", "src/claim.ts", False),
        ("packages/web/src", "packages/web/src/claim.ts", False),
        ("*.ts", "claim.ts", False),
        ("README.md", "README.md", False),
        ("pnpm-lock.yaml", "pnpm-lock.yaml", False),
    ],
)
def test_a_named_path_binds_only_what_it_specifically_means(record, write, named, file, binds):
    write(file, "")
    record(1, f"This goes in `{named}`.")
    assert ids(file) == ["1"] * binds


def test_a_name_that_may_mean_a_kind_of_file_binds_only_from_the_opening_of_the_decision(record, write):
    write("flake.nix", "")
    record(1, "One.\n\nTwo.\n\nThree.\n\nWe look for the user's `flake.nix`.")
    assert ids("flake.nix") == []


def test_a_named_path_must_exist_but_a_new_file_in_a_named_folder_is_bound(record, write):
    record(1, "Use `src/queue/claim.ts` and `src/mail/`.")
    assert ids("src/queue/claim.ts", "src/mail/new.ts") == []
    write("src/mail/send.ts", "")
    assert ids("src/mail/new.ts") == ["1"]


def test_an_ending_that_is_also_a_whole_path_means_that_file(record, write):
    write("queue/claim.ts", ""), write("legacy/queue/claim.ts", "")
    record(1, "Use `queue/claim.ts`.")
    assert (ids("queue/claim.ts"), ids("legacy/queue/claim.ts")) == (["1"], [])


def test_a_large_folder_is_not_specific(record, write):
    record(1, "It goes in `src/engine/`.")
    for number in range(41):
        write(f"src/engine/{number}.ts", "")
    assert ids("src/engine/1.ts") == []


def test_nor_is_a_folder_that_many_records_name(record, write):
    write("src/engine/a.ts", "")
    for number in range(1, 6):
        record(number, "It goes in `src/engine/`.")
    assert ids("src/engine/a.ts") == []


def test_paths_resolve_in_the_project_that_owns_the_record(record, write, repo):
    record(1, front='paths: ["packages/web/src/**"]')
    record(2, front='paths: ["src/**"]')
    write("packages/web/.adrscout.toml", 'dirs = ["decisions"]')
    record(3, front='paths: ["src/**"]', folder="packages/web/decisions")
    assert [each.id for each in Scout(start=repo / "packages/web").governing("src/a.ts")] == ["1", "3"]


def test_the_command_says_why_and_warns_of_a_path_that_it_cannot_find(record, write, cli):
    write("src/queue/claim.ts", "")
    record(1, "Tasks are claimed in `src/queue/claim.ts`.")
    assert cli("governs", "src/queue/claim.ts").stdout.splitlines()[:2] == [
        "docs/adr/1-choice.md:9  ADR-1 Choice 1 (accepted)",
        "  binds     src/queue/claim.ts (the record names it)",
    ]
    printed = json.loads(cli("governs", "src/queue/claim.ts", "--json").stdout)
    assert printed == Scout().governing("src/queue/claim.ts").to_dict()
    typo, folder = cli("governs", "src/queue/claim.ts", "src/queue/clam.ts", "src").stderr.splitlines()
    assert "src/queue/clam.ts does not exist" in typo and "src is a folder" in folder
