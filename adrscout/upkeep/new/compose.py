"""Working out everything that one new record changes: its own file, the records that it links to, and the index."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from adrscout.discover.naming import parse_file_name
from adrscout.errors import AdrscoutError
from adrscout.model import Finding, Record
from adrscout.system.paths import display
from adrscout.upkeep.new.desk import Desk
from adrscout.upkeep.new.destination import Destination
from adrscout.upkeep.new.form.form import Form
from adrscout.upkeep.new.linking import EndKind
from adrscout.upkeep.new.listing import update_listings
from adrscout.upkeep.new.memo import Memo, Place
from adrscout.upkeep.new.reopening import find_conflicts, note_reopenings
from adrscout.upkeep.writing.edits import Edits
from adrscout.upkeep.writing.records import Family, in_language

_OTHER_END: dict[EndKind, EndKind] = {"supersedes": "superseded_by", "amends": "amended_by"}
_RECENT = 5


class NewRecord(NamedTuple):
    path: str
    id: str
    text: str
    conflicts: list[Finding]
    """The records that the decision runs into, other than those it supersedes or amends."""
    updated: list[str]
    """The other files that changed: the records that it supersedes or amends, and the index pages."""
    notes: list[str]
    """What is left for a person to do."""

    def to_dict(self) -> dict[str, Any]:
        fields = ("path", "line", "id", "title", "status", "rejected", "reason", "chosen")
        return self._asdict() | {"conflicts": [{key: getattr(each, key) for key in fields} for each in self.conflicts]}


def compose(
    memo: Memo, changes: Mapping[EndKind, Sequence[str]], destination: Destination, place: Place, form: Form
) -> tuple[NewRecord, Edits]:
    """Nothing is saved here. `changes` holds the user's references to the records that it supersedes or amends."""
    olds = _old_records(changes, destination)
    every_old = [old for families in olds.values() for family in families for old in family]
    desk = Desk(destination.log, form)
    record, draft = desk.add(memo, place)
    for kind, families in olds.items():
        _link_both_ends(desk, record, kind, families)

    conflicts: list[Finding] = []
    notes: list[str] = []
    if destination.scout:
        conflicts = find_conflicts(memo, destination.scout, every_old)
        notes += note_reopenings(memo, conflicts, destination.scout, desk, record)

    record = desk.current(record)
    families = [_as_superseded(each, record) if each in olds["supersedes"] else each for each in destination.families]
    notes += update_listings(destination.log, [*families, [record]], place, form, desk.edits)
    notes += [f"most records have a translation; write {display(path)} too" for path in _twins(record, destination)]
    if blanks := desk.still_blank(record, draft.blanks):
        notes.append(f"left to fill in: {', '.join(blanks)}")

    text = "\n".join(desk.lines(record)).rstrip("\n") + "\n"
    updated = set(desk.edits.changed()).difference([record.path]).union(old.path for old in every_old)
    return NewRecord(display(record.path), record.id, text, conflicts, sorted(map(display, updated)), notes), desk.edits


def _old_records(changes: Mapping[EndKind, Sequence[str]], destination: Destination) -> dict[EndKind, list[Family]]:
    olds: dict[EndKind, list[Family]] = {kind: [] for kind in changes}
    for kind, references in changes.items():
        for family in map(destination.named.__getitem__, references):
            if family not in olds[kind]:
                olds[kind].append(family)
    for family in olds["amends"]:
        if family in olds["supersedes"]:
            raise AdrscoutError(f"{family[0].id} cannot be both superseded and amended")
        if family[0].status == "superseded":
            raise AdrscoutError(f"{family[0].id} is superseded; amend the record that stands in its place")
    return olds


def _link_both_ends(desk: Desk, record: Record, kind: EndKind, families: list[Family]) -> None:
    if families:
        desk.link(record, kind, [in_language(family, record.language) for family in families])
    for family in families:
        for old in family:
            desk.link(old, _OTHER_END[kind], [desk.current(record)])


def _as_superseded(family: Family, new: Record) -> Family:
    return [
        each._replace(
            status="superseded" if each.status in ("accepted", "proposed", "unknown") else each.status,
            superseded_by=(*each.superseded_by, new.path),
        )
        for each in family
    ]


def _twins(record: Record, destination: Destination) -> list[str]:
    """Give the paths that the record's translations would have, if most recent records have them."""
    recent = destination.families[-_RECENT:]
    translated = [family for family in recent if len(family) > 1]
    if record.line > 1 or 2 * len(translated) <= len(recent):
        return []
    old_stem, new_stem = (parse_file_name(each.path).stem for each in (translated[-1][0], record))
    paths = (new_stem.join(each.path.rsplit(old_stem, 1)) for each in translated[-1])
    return [path for path in paths if path != record.path]
