"""The names in one edited file: in its lines, and in its own name."""

from collections.abc import Iterator

from adrscout.proposals.code.edit import Edit, Hunk, Line
from adrscout.proposals.code.formats.format import Format
from adrscout.proposals.code.formats.imports import IMPORTS
from adrscout.proposals.code.formats.infrastructure import INFRASTRUCTURE
from adrscout.proposals.code.formats.manifests import MANIFESTS
from adrscout.proposals.code.installs import names_in
from adrscout.proposals.code.mention import Effect, Kind, Mention
from adrscout.proposals.code.passed_over import is_passed_over
from adrscout.proposals.code.tool_files import platform_of, tool_named_by
from adrscout.proposals.shell_walk import walk

FORMATS = (*MANIFESTS, *IMPORTS, *INFRASTRUCTURE)
_LONGEST_TEXT = 200
_LONGEST_NAME = 200
_JVM_ENDINGS = (".java", ".kt", ".scala", ".groovy")
_SHARED_DOMAINS = ("apache", "eclipse", "github", "google")


def mentions_in_file(edit: Edit) -> Iterator[Mention]:
    if is_passed_over(edit):
        return
    yield from _in_file_name(edit)
    for format_ in FORMATS:
        if format_.covers(edit.path):
            for hunk in edit.hunks:
                yield from _in_hunk(edit, hunk, format_)


def _in_file_name(edit: Edit) -> Iterator[Mention]:
    is_new = edit.fate == "created" or edit.old_path is not None
    # Settings further down belong to one package, and go with it while the tool stays.
    is_given_up = edit.fate == "deleted" and "/" not in edit.path.removeprefix(".github/")
    if edit.old_path:
        yield from _named_by(edit.old_path, "had")
    yield from _named_by(edit.path, "adds" if is_new else "removes" if is_given_up else "had")


def _named_by(path: str, effect: Effect) -> Iterator[Mention]:
    name = path.rpartition("/")[2]
    if tool := tool_named_by(path):
        yield Mention(tool, "file", effect, path, 1, name)
    if platform := platform_of(path):  # a project has many such files, so one less gives nothing up
        yield Mention(platform, "platform", "had" if effect == "removes" else effect, path, 1, name)


def _in_hunk(edit: Edit, hunk: Hunk, format_: Format) -> Iterator[Mention]:
    """Read the hunk as the file was, and as it will be."""
    signs = {line.sign for line in hunk.lines}
    for changed in sorted(signs - {" "}):
        lines = [Line("@", 0, hunk.heading), *(line for line in hunk.lines if line.sign in (changed, " "))]
        for place, rule, found in format_.find([line.text for line in lines]):
            line = lines[place]
            names = _in_script(found) if rule.kind == "command" else [(found, rule.kind)]
            for name, kind in names:
                is_own = kind == "import" and _is_own_module(name, edit.path)
                if line.sign != "@" and len(name) <= _LONGEST_NAME and not is_own:
                    effect = _effect(line, "program" if rule.kind == "command" else kind, edit)
                    yield Mention(name, kind, effect, edit.path, line.number, line.text.strip()[:_LONGEST_TEXT])


def _is_own_module(name: str, path: str) -> bool:
    """A file under `org/acme/` that imports `org.acme.Queue` brings in nothing new."""
    parts = name.split(".")
    if path.endswith(".py"):
        return path.removeprefix("src/").startswith(f"{parts[0]}/")
    depth = 3 if parts[1:2] and parts[1] in _SHARED_DOMAINS else 2
    return path.endswith(_JVM_ENDINGS) and f"/{'/'.join(parts[:depth])}/" in f"/{path}"


def _in_script(script: str) -> list[tuple[str, Kind]]:
    named = (each for step in walk(script) for each in names_in(step.program, step.arguments))
    return [(name, kind) for name, kind, effect in named if effect == "adds"]


def _effect(line: Line, kind: Kind, edit: Edit) -> Effect:
    if line.sign == "+":
        return "adds"
    # One use less does not give a thing up, and neither does deleting a whole module with its manifest.
    gives_up = kind == "action" or (kind in ("package", "image", "resource") and edit.fate != "deleted")
    return "removes" if line.sign == "-" and gives_up else "had"
