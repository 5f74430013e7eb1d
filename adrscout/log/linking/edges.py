"""The edges between decisions, from the links at either end."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from adrscout.log.linking.directory import Directory
from adrscout.log.linking.entry import is_later
from adrscout.model import LEFT_OPEN, TURNED_DOWN, Edge, Link, LinkKind, Status

NEVER_TOOK_EFFECT: tuple[Status, ...] = (*LEFT_OPEN, *TURNED_DOWN)
_TOLD_BY_OLDER: tuple[LinkKind, ...] = ("superseded_by", "amended_by")


def edges_of(directory: Directory, targets: Mapping[int, list[list[int]]]) -> Iterator[Edge]:
    """Give at most one change and one citation for each pair. `targets` are those of each entry's links."""
    changes: dict[tuple[int, int], list[Link]] = defaultdict(list)
    citations: dict[tuple[int, int], None] = {}
    for number, its_targets in targets.items():
        own, entry = directory.decision(number), directory.entries[number]
        for link, meant in zip(entry.links, its_targets, strict=True):
            if len(meant) != 1 or meant[0] == own:  # a link that may mean several records states nothing
                continue
            other = meant[0]
            if link.kind == "cites":
                if is_later(entry, directory.entries[other]):
                    citations[own, other] = None
            elif link.kind in _TOLD_BY_OLDER:
                changes[other, own].append(link)
            elif entry.status not in NEVER_TOOK_EFFECT:
                changes[own, other].append(link)

    replaced = {older for (_, older), links in changes.items() if _is_whole(links)}
    for (newer, older), links in changes.items():
        # A record that calls itself superseded, and names only the record that changed a part of it, means that one.
        is_only_successor = directory.entries[older].status == "superseded" and older not in replaced
        if _is_whole(links) or is_only_successor:
            yield Edge("supersedes", newer, older)
        elif directory.entries[newer].status not in NEVER_TOOK_EFFECT:
            yield Edge("amends", newer, older, " ".join(dict.fromkeys(link.about for link in links if link.about)))
    yield from (Edge("cites", newer, older) for newer, older in citations)


def _is_whole(links: list[Link]) -> bool:
    """Where the two ends differ, the older record knows best whether it is still in force."""
    kinds = {link.kind for link in links}
    return "superseded_by" in kinds or ("supersedes" in kinds and "amended_by" not in kinds)
