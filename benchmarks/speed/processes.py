"""The groups that time whole processes."""

from collections.abc import Iterator
from pathlib import Path

from adrscout.settings.project import SETTINGS_FILE
from benchmarks.speed.bench import Bench, Timed, compare
from benchmarks.speed.timing import Sample, Trial
from corpora.generator import Generator

_DOCUMENT_BYTES = 50_000
_SOURCE_FOLDERS = 5000
_FILES_PER_FOLDER = 10


def warm(bench: Bench) -> Iterator[Timed]:
    def with_settings(trial: Trial) -> Trial:
        def run(number: int) -> Sample:
            settings = bench.root / SETTINGS_FILE
            settings.write_text('on_conflict = "record"\n')  # not `dirs`, which would save finding the log
            sample = trial(number)
            settings.unlink()
            return sample

        return run

    shell = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "cat src/main.py"}}
    trials: dict[str, Trial] = {
        "floor": bench.floor,
        "check": bench.check,
        "check, with a settings file": with_settings(bench.check),
        "hook on a prompt": bench.prompt_hook,
        "hook on a prompt, with a settings file": with_settings(bench.prompt_hook),
        "hook on a shell command": lambda _: bench.hook(**shell),
    }
    return compare(trials, bench.rounds)


def commands(bench: Bench) -> Iterator[Timed]:
    generator, text = Generator(bench.seed + 1), b""
    for number in range(_DOCUMENT_BYTES // 2000):
        text += generator.record(number).text.partition("\n---\n")[2].encode()
    document = bench.root.with_name("design.md")
    document.write_bytes(text[:_DOCUMENT_BYTES].rpartition(b"\n")[0])
    path = bench.record.path
    trials: dict[str, Trial] = {
        "floor": bench.floor,
        "list": lambda _: bench.adrscout("list"),
        "show --digest": lambda _: bench.adrscout("show", f"{path}:{bench.record.line}", "--digest"),
        "lint": lambda _: bench.adrscout("lint", may_object=True),
        f"check --file, {_DOCUMENT_BYTES // 1000} KB": lambda _: bench.adrscout("check", "--file", str(document)),
    }
    return compare(trials, bench.few_rounds, warm_up=False)


def edit(bench: Bench) -> Iterator[Timed]:
    def after_edit(number: int) -> Sample:
        _append_sentence(bench, number)
        sample = bench.check(number)
        bench.settle()
        return sample

    trials = {"check, no edit": bench.check, "check after editing one record": after_edit}
    return compare(trials, 2 * bench.few_rounds, warm_up=False)


def guard(bench: Bench) -> Iterator[Timed]:
    bench.git("add", "--all")
    bench.git("commit", "--message", "Add the log")
    _append_sentence(bench, 0)
    bench.git("add", "--all")
    message = bench.root.with_name("message")
    message.write_text("Extend a record\n\nReason: a fact was missing\n")
    bench.settle()
    trials: dict[str, Trial] = {
        "floor": bench.floor,
        "guard, one record changed": lambda _: bench.adrscout("guard", str(message), may_object=True),
    }
    return compare(trials, bench.few_rounds)


def repository(bench: Bench) -> Iterator[Timed]:
    for number in range(_SOURCE_FOLDERS):
        folder = bench.root / "packages" / f"package{number // 50}" / "src" / f"module{number % 50}"
        folder.mkdir(parents=True)
        for name in ["README.md", *(f"file{each}.ts" for each in range(1, _FILES_PER_FOLDER))]:
            (folder / name).touch()
    bench.git("add", "--all")
    among = f"among {_SOURCE_FOLDERS * _FILES_PER_FOLDER:,} other files"
    trials = {"floor": bench.floor, f"check, {among}": bench.check, f"hook on a prompt, {among}": bench.prompt_hook}
    return compare(trials, bench.rounds)


def _append_sentence(bench: Bench, number: int) -> None:
    with Path(bench.record.path).open("a", encoding="utf-8") as file:
        file.write(f"\nThis was looked at again in round {number}.\n")
