"""Rule files that their front matter scopes to paths."""

from collections.abc import Iterator, Sequence

from adrscout.discover.locate import inside_root
from adrscout.discover.scan import Source, scan
from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.system.globs import matches_glob
from adrscout.system.paths import display
from adrscout.system.remembered import remembered
from adrscout.system.textfile import read_text

_Rule = tuple[Sequence[str], list[str]]
"""Its globs, and the lines of its body."""


def rules_for(relative_paths: Sequence[str], root: str, rule_dirs: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    """Give the path and lines of each rule that covers a path. One that cannot be read is raised after the rest."""
    listing = scan([Source(inside_root(root, folder), root) for folder in rule_dirs])
    # Importing the parsers would double the time of every tool call.
    rules, unreadable = remembered("rules", root, repr(listing.stamps), lambda: _read_all(listing.stamps))
    for path, (globs, lines) in rules.items():
        if any(matches_glob(each, glob) for glob in globs for each in relative_paths):
            yield path, lines
    if failures := listing.unreadable | unreadable:
        path = next(iter(failures))
        raise AdrscoutError(f"the rule file {display(path)} cannot be read: {failures[path]}")


def _read_all(stamps: dict[str, int]) -> tuple[dict[str, _Rule], dict[str, str]]:
    rules, unreadable = {}, {}
    for path in sorted(stamps):
        try:
            rules[path] = _read(path)
        except UnreadableError as error:
            unreadable[path] = str(error)
    return rules, unreadable


def _read(path: str) -> _Rule:
    from adrscout.markup.front_matter import split_front_matter
    from adrscout.reading.fields import scope_globs

    fields, body = split_front_matter(read_text(path))
    globs = scope_globs(fields)
    lines = [line for line in body.split("\n") if line.strip()]
    return globs, lines if globs else []  # a rule with no scope is never given
