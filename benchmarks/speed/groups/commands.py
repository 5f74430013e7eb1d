"""Whole processes on an index that is up to date."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from adrscout.settings.project import SETTINGS_FILE
from benchmarks.speed import inputs
from benchmarks.speed.bench import Bench, Timed, Work
from benchmarks.speed.groups import floors
from benchmarks.speed.groups.indexing import append_sentence
from benchmarks.speed.release import Release, ran_to_the_end
from benchmarks.speed.timing import Sample

_LANGUAGES = {"ja": "Japanese", "en": "English"}
_SOURCE_FOLDERS = 5000
_FILES_PER_FOLDER = 10


def _command(name: str, *arguments: str, floor: str | None = None) -> Work:
    return Work(name, lambda release, _: release.run(*arguments, is_good=ran_to_the_end), floor)


def _check_in(bench: Bench, lang: str) -> Work:
    name = f"check, {_LANGUAGES[lang]} request"
    return Work(name, lambda release, n: release.check(bench.request(n, lang)), floors.SUDACHI)


def _hook(name: str, floor: str, is_compared: bool = True, **event: Any) -> Work:
    return Work(f"hook, {name}", lambda release, _: release.hook(**event), floor, is_compared)


def _shell(command: str) -> dict[str, Any]:
    return {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": command}}


def quick(bench: Bench) -> Iterator[Timed]:
    """What an agent waits for many times in a conversation."""

    def with_settings(release: Release, number: int) -> Sample:
        settings = bench.root / SETTINGS_FILE
        settings.write_text('on_conflict = "record"\n')  # not `dirs`, which would save finding the log
        sample = release.check(bench.request(number))
        settings.unlink()
        return sample

    def on_a_prompt(release: Release, number: int) -> Sample:
        return release.hook(hook_event_name="UserPromptSubmit", prompt=bench.request(number))

    floor = floors.SUDACHI
    works = [
        floors.sudachi(bench),
        *(_check_in(bench, lang) for lang, requests in bench.requests.items() if requests),
        Work("check -, on standard input", lambda release, n: release.run("check", "-", stdin=bench.request(n)), floor),
        Work("check, with a settings file", with_settings, floor),
        _command("check --command", "check", "--command", inputs.INSTALL_COMMAND, floor=floor),
        _command("brief", "brief", floor=floor),
        Work("search", lambda release, n: release.run("search", "--", bench.request(n)), floor),
        _command("governs", "governs", "src/main.py", floor=floor),
        _command("show --digest", "show", f"{bench.record.path}:{bench.record.line}", "--digest", floor=floor),
        Work("hook, a prompt", on_a_prompt, floor),
        # An older release ignores these two events, and that is no time to compare with.
        _hook("a new conversation", floor, is_compared=False, hook_event_name="SessionStart", source="startup"),
        _hook("an install command", floor, is_compared=False, **_shell(inputs.INSTALL_COMMAND)),
        floors.json(),
        _hook("nothing to check", floors.JSON, **_shell("git status")),
    ]
    return bench.time(works, bench.rounds)


def large(bench: Bench) -> Iterator[Timed]:
    """Commands with a large input, or that read every record."""
    document, diff = bench.scratch / "design.md", bench.scratch / "change.diff"
    document.write_bytes(inputs.design_document(bench.seed + 1))
    diff.write_text(inputs.large_diff(bench.seed))
    works = [
        _command(f"check --file, {inputs.DOCUMENT_BYTES // 1000} KB", "check", "--file", str(document)),
        _command(f"check --diff, {inputs.DIFF_LINES:,} lines", "check", "--diff", str(diff)),
        _command("list", "list"),
        _command("list --json", "list", "--json"),
        _command("lint", "lint"),
        _command("site", "site", str(bench.scratch / "site.html")),
    ]
    return bench.time(works, bench.few_rounds)


def guard(bench: Bench) -> Iterator[Timed]:
    message = bench.scratch / "message"
    message.write_text("Extend a record\n\nReason: a fact was missing\n")
    bench.git("add", "--all")
    bench.git("commit", "--message", "Add the log")
    (bench.root / "main.py").write_text("print()\n")
    bench.git("add", "--all")
    idle = _command("guard, no record changed", "guard", str(message), floor=floors.GIT)
    yield from bench.time([floors.git(), idle], bench.rounds)
    append_sentence(Path(bench.record.path), 0)
    bench.git("add", "--all")
    bench.settle()
    yield from bench.time([_command("guard, one record changed", "guard", str(message))], bench.few_rounds)


def wide_tree(bench: Bench) -> Iterator[Timed]:
    for number in range(_SOURCE_FOLDERS):
        folder = bench.root / "packages" / f"package{number // 50}" / "src" / f"module{number % 50}"
        folder.mkdir(parents=True)
        for name in ["README.md", *(f"file{each}.ts" for each in range(1, _FILES_PER_FOLDER))]:
            (folder / name).touch()
    bench.git("add", "--all")
    name = f"check, among {_SOURCE_FOLDERS * _FILES_PER_FOLDER:,} other files"
    return bench.time([Work(name, lambda release, n: release.check(bench.request(n)))], bench.rounds)
