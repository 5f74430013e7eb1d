from pathlib import Path

import pytest

from adrscout import AdrscoutError, Scout
from benchmarks.speed import inputs
from benchmarks.speed.bench import Bench, Timed, Work
from benchmarks.speed.release import OURS, Release
from benchmarks.speed.tables import Column, Tables
from benchmarks.speed.timing import Sample


def column(size, seconds):
    floor = Timed("floor", [Sample(0.05), Sample(0.1)])
    ours, theirs = [Sample(seconds, 9, 20), Sample(2 * seconds, 9, 30)], [Sample(3 * seconds, 9, 90)]
    return Column(str(size), size, {"floor": floor, "list": Timed("list", ours, theirs, "floor")}, [])


def test_the_tables_pair_each_run_with_those_of_its_round():
    times, floors, faster, memory, growth = Tables([column(10, 0.1), column(100, 0.4)], by_cpu=False).all().values()
    assert times[1] == {"Work": "list", "10": "150", "100": "600"}
    assert floors == [{"Work": "list", "10": "2.00", "100": "8.00"}]
    assert faster == [{"Work": "list", "10": "3.0", "100": "3.0"}]
    assert memory[0]["10"] == "30 (90)"
    assert growth == [{"Work": "list", "Records": "10 to 100", "Time": "4.0 ×", "Memory": "1.0 ×"}]


def test_a_quick_failure_is_never_taken_for_a_time(repo, tmp_path):
    with pytest.raises(AdrscoutError, match="no decision log"):
        Release(OURS, repo, tmp_path / "cache").check("barge")


def test_work_that_one_release_cannot_do(repo, monkeypatch):
    def only_for(wanted):
        def run(release, number):
            if release is not wanted:
                raise AdrscoutError("no such command")
            return Sample(1)

        return run

    monkeypatch.setenv("ADRSCOUT_CACHE_DIR", "put back afterwards")
    bench = Bench(repo, [], rounds=2, seed=0, against=Path("other/adrscout"))
    timed = bench.time([Work("new", only_for(bench.ours)), Work("broken", only_for(bench.theirs))], 2)
    assert [(each.work, len(each.ours), len(each.theirs)) for each in timed] == [("new", 2, 0)]
    assert bench.failures == {"broken": "no such command"}


def test_the_large_diff_is_one_that_adrscout_reads(write, small_log):
    diff = inputs.large_diff(0)
    assert diff.count("\n+") > inputs.DIFF_LINES
    assert Scout().check_diff(diff).searched == 6
