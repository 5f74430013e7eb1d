"""Building the index, and keeping it up to date."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from benchmarks.data.growing import LOG
from benchmarks.speed import scripts, timing
from benchmarks.speed.bench import Bench, Timed, Work
from benchmarks.speed.release import OURS, Release
from benchmarks.speed.timing import Sample

_MOST_BYTES_TO_REPEAT = 3_000_000


def first_index(bench: Bench) -> Iterator[Timed]:
    """The other release builds once on all cores, and that stands beside both of ours, since it is so slow."""

    def build(release: Release, number: int, cores: int) -> Sample:
        release.forget_index()
        return release.check(bench.request(number), cores)

    cores = timing.cores_at_hand()
    on_all = Work(f"first index, {cores or 'all'} cores", lambda release, n: build(release, n, 0))
    on_one = Work("first index, one core", lambda release, n: build(release, n, 1), is_compared=False)
    size = sum(file.stat().st_size for file in (bench.root / LOG).rglob("*"))
    rounds = max(bench.few_rounds, min(3, bench.rounds)) if size < _MOST_BYTES_TO_REPEAT else 1
    timing.settle()
    first, *others = bench.time([on_all, on_one] if cores > 1 else [on_all], rounds)
    yield first
    yield from (each._replace(theirs=first.theirs) for each in others)


def no_index(bench: Bench) -> Iterator[Timed]:
    def rebuild(release: Release, number: int) -> Sample:
        script = Path(scripts.__file__).with_name("rebuilt.py")
        return release.run_python(str(script), str(LOG), bench.request(number))

    return bench.time([Work("no index: Sudachi and rank-bm25 on each call", rebuild, is_compared=False)], 1)


def changes(bench: Bench) -> Iterator[Timed]:
    record = Path(bench.record.path)

    def after_an_edit(release: Release, number: int) -> Sample:
        append_sentence(record, number)
        return release.check(bench.request(number))

    def after_a_new_record(release: Release, number: int) -> Sample:
        shutil.copyfile(record, record.with_stem(f"{90_000 + number}-added"))
        return release.check(bench.request(number))

    works = [Work("check after an edit", after_an_edit), Work("check after a new record", after_a_new_record)]
    for work in works:
        yield from bench.time([work], bench.few_rounds)
    bench.settle()
    yield _in_a_new_worktree(bench)


def _in_a_new_worktree(bench: Bench) -> Timed:
    worktree = bench.scratch / "worktree"
    shutil.copytree(bench.root / LOG, worktree / LOG)
    (worktree / ".git").mkdir()
    sample = Release(OURS, worktree, bench.ours.cache).check(bench.request(0))
    return Timed("first check in a new worktree", [sample])


def append_sentence(record: Path, number: int) -> None:
    with record.open("a", encoding="utf-8") as file:
        file.write(f"\nThis was looked at again in round {number}.\n")
