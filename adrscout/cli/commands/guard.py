"""`adrscout guard`."""

import argparse
from collections.abc import Iterable, Iterator

from adrscout.cli.options import add_dir
from adrscout.cli.terminal import say, say_json
from adrscout.render.github import annotation
from adrscout.upkeep.guard.guard import Ruling, guard_as_hook, guard_range
from adrscout.upkeep.guard.loss import Loss

EXAMPLE = "adrscout guard --range origin/main..HEAD"


def configure(parser: argparse.ArgumentParser) -> None:
    mode = parser.add_mutually_exclusive_group(required=True).add_argument
    mode("message", nargs="?", metavar="MESSAGE_FILE", help="judge the staged changes, as a commit-msg hook")
    mode("--range", metavar="A..B", help="judge each of these commits by its own message")
    mode("--compare", nargs="+", metavar=("OLD", "NEW"), help="list what OLD says and no NEW does; needs no git")
    add_dir(parser)
    parser.add_argument("--format", choices=["text", "json", "github"], default="text", help="(default: text)")
    parser.add_argument("--json", dest="format", action="store_const", const="json", help="the same as --format json")


def _loss_line(loss: Loss, form: str) -> str:
    if form == "github":
        return annotation("error", loss.path, loss.line, f"lost {loss.kind}", loss.text)
    return f"lost     {loss.path}:{loss.line}  {loss.kind}: {loss.text}"


def _refusal(ruling: Ruling, form: str) -> Iterator[str]:
    subject = f"commit {ruling.commit[:10]}" if ruling.commit else "this commit"
    does = "loses part of the record" if ruling.lost else "changes the record"
    wanted = [forms[0] for forms in ruling.missing]
    yield f"Refused: {subject} {does}."
    for path in ruling.changed:
        advice = f"{subject} {does}; add to its message: {'; '.join(wanted)}"
        yield annotation("error", path, 1, "adrscout guard", advice) if form == "github" else f"changed  {path}"
    yield from (_loss_line(loss, form) for loss in ruling.lost)
    yield "Put it back, or get a person's approval and add to the message:" if ruling.lost else "Add to the message:"
    yield from (f"  {line}" for line in wanted)
    if others := [line.partition(" <")[0] for forms in ruling.missing for line in forms[1:]]:
        yield f"Also understood: {' '.join(others)}"


def _say_lines(lines: Iterable[str]) -> None:
    for line in lines:
        say(line.replace("\n", " "))  # a file's name may hold a line break


def _run_compare(paths: list[str], form: str) -> int:
    from adrscout.upkeep.guard.thinning.compare import compare

    comparison = compare(*paths)
    if form == "json":
        say_json(comparison.to_dict())
    else:
        _say_lines(_loss_line(loss, form) for loss in comparison.lost)
        say(f"{comparison.kept}/{comparison.total} kept")
    return int(not comparison.ok)


def run(arguments: argparse.Namespace) -> int:
    if arguments.compare:
        return _run_compare(arguments.compare, arguments.format)
    if arguments.range is None:
        rulings = [guard_as_hook(arguments.message, arguments.dir)]
    else:
        rulings = guard_range(arguments.range, dirs=arguments.dir)
    refused = [ruling for ruling in rulings if not ruling.ok]
    if arguments.format == "json":
        say_json({"ok": not refused, "commits": [ruling.to_dict() for ruling in rulings]})
    else:
        _say_lines(line for ruling in refused for line in _refusal(ruling, arguments.format))
        if arguments.range:
            from adrscout.log.views.digest import counted

            say(f"{counted(len(rulings), 'commit')} checked, {len(refused)} refused")
    return int(bool(refused))
