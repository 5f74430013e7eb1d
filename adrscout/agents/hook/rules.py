"""Rule files that their front matter scopes to paths."""

import contextlib
import json
from collections.abc import Iterator, Sequence

from adrscout.discover.locate import inside_root
from adrscout.discover.scan import Source, scan
from adrscout.errors import AdrscoutError, UnreadableError
from adrscout.system.paths import cache_path, display, make_private_parent, matches_glob
from adrscout.system.textfile import read_text
from adrscout.version import __version__

_Rule = tuple[Sequence[str], list[str]]
"""Its globs, and the lines of its body."""


def rules_for(relative_paths: Sequence[str], root: str, rule_dirs: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    """Give the path and lines of each rule that covers a path. One that cannot be read is raised after the rest."""
    listing = scan([Source(inside_root(root, folder), root) for folder in rule_dirs])
    rules, unreadable = _read_all(listing.stamps, root)
    for path, (globs, lines) in rules.items():
        if any(matches_glob(each, glob) for glob in globs for each in relative_paths):
            yield path, lines
    for path, why in (listing.unreadable | unreadable).items():
        raise AdrscoutError(f"the rule file {display(path)} cannot be read: {why}")


def _read_all(stamps: dict[str, int], root: str) -> tuple[dict[str, _Rule], dict[str, str]]:
    """The result is cached, as importing the parsers would double the time of every tool call."""
    entry, seal = cache_path("rules", root) + ".json", [__version__, stamps]
    with contextlib.suppress(OSError, ValueError), open(entry, encoding="ascii") as file:
        stored_seal, stored_rules, stored_unreadable = json.load(file)
        if stored_seal == seal:
            return stored_rules, stored_unreadable
    rules, unreadable = {}, {}
    for path in sorted(stamps):
        try:
            rules[path] = _read(path)
        except UnreadableError as error:
            unreadable[path] = str(error)
    with contextlib.suppress(OSError):
        make_private_parent(entry)
        with open(entry, "w", encoding="ascii") as file:
            json.dump([seal, rules, unreadable], file)
    return rules, unreadable


def _read(path: str) -> _Rule:
    from adrscout.markup.front_matter import split_front_matter
    from adrscout.reading.fields import scope_globs

    fields, body = split_front_matter(read_text(path))
    globs = scope_globs(fields)
    return globs, [line for line in body.split("\n") if globs and line.strip()]
