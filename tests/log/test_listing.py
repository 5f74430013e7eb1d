import pytest

from adrscout import AdrscoutError, Scout


@pytest.fixture
def log(write):
    fronts = [
        "accepted\ntags: [Storage, api]",
        "rejected\ntags: storage",
        "proposed\ntags: [ui]",
        "accepted",
        "accepted\nsupersedes: 4",
    ]
    for number, front in enumerate(fronts, 1):
        write(f"docs/adr/{number}-a.md", f"---\nstatus: {front}\n---\n# Choice {number}\n")
    return Scout()


@pytest.mark.parametrize(
    ("flags", "arguments", "ids"),
    [
        ("--in-force", {"in_force": True}, "125"),
        ("--status superseded", {"status": "superseded"}, "4"),
        ("--status rejected --status Proposed", {"status": ["rejected", "Proposed"]}, "23"),
        ("--status rejected proposed", {"status": "rejected, proposed"}, "23"),
        ("--status rejected, proposed", {"status": ["rejected,", "proposed"]}, "23"),
        ("--tag STORAGE", {"tag": "STORAGE"}, "12"),
        ("--tag api,ui", {"tag": ["api", "#ui"]}, "13"),
        ("--tag storage --tag ui --status accepted", {"tag": ["storage", "ui"], "status": "accepted"}, "1"),
    ],
)
def test_the_command_and_the_method_filter_alike(log, cli, flags, arguments, ids):
    assert "".join(each.id for each in log.list(**arguments).records) == ids
    lines = cli("list", *flags.split()).stdout.splitlines()[:-1]
    assert [line.partition(":")[0] for line in lines] == [f"docs/adr/{id_}-a.md" for id_ in ids]


def test_an_unknown_status_is_refused(log):
    with pytest.raises(AdrscoutError, match="unknown status `done`"):
        log.list("done")


def test_in_force_leaves_out_a_lifted_rejection(cli, sample_log):
    every, standing = (cli("list", "--rejected", "--dir", sample_log, *more).stdout for more in ([], ["--in-force"]))
    assert "[lifted]" in every
    assert "[lifted]" not in standing
