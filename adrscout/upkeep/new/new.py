"""Writing a new record."""

import contextlib
import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from adrscout.discover.naming import parse_file_name
from adrscout.errors import AdrscoutError
from adrscout.model import Finding, Record
from adrscout.system.locks import locked
from adrscout.system.paths import AnyPath, display
from adrscout.text.vocabulary import reading_in
from adrscout.upkeep.new.desk import Desk
from adrscout.upkeep.new.destination import Destination, find_destination
from adrscout.upkeep.new.linking import EndKind
from adrscout.upkeep.new.listing import update_listings
from adrscout.upkeep.new.memo import Memo, losers_among, one_line, one_line_each
from adrscout.upkeep.new.placing import find_place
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


def new(
    title: str,
    *,
    options: Sequence[str] | Mapping[str, str] = (),
    chosen: str = "",
    reason: str = "",
    why_not: str = "",
    context: str = "",
    open_points: Sequence[str] = (),
    revisit_when: Sequence[str] = (),
    rejected: bool = False,
    supersedes: Sequence[str] = (),
    amends: Sequence[str] = (),
    id: str | int | None = None,
    slug: str = "",
    lang: Literal["en", "ja"] | None = None,
    log: AnyPath | None = None,
    start: AnyPath = ".",
    dry_run: bool = False,
) -> NewRecord:
    """Write a record in the log's own form. Either every file changes or none does, and none is overwritten.

    :param options: names, or a mapping from each name to why it lost.
    :param rejected: the title is a proposal that was turned down, and `chosen` is what stands instead.
    :param supersedes: ids or paths. Those records get a new status and a link to this one.
    :param amends: ids or paths of records that it changes in part. They get a link, and stay in force.
    :param id: an issue number, in place of the log's next one.
    :param slug: words for the file name, in place of the title's.
    :param log: a folder, or a file of many records. By default it is found; a first record goes into docs/adr.
    """
    title, chosen = one_line(title), one_line(chosen)
    memo = Memo(
        title=title,
        rejected=rejected,
        losers=losers_among(options, chosen),
        context=one_line(context),
        chosen=chosen or ("" if rejected else title),
        reason=one_line(reason),
        why_not=one_line(why_not),
        open_points=one_line_each(open_points),
        revisit_when=one_line_each(revisit_when),
    )
    changes: dict[EndKind, list[str]] = {"supersedes": one_line_each(supersedes), "amends": one_line_each(amends)}
    if not title:
        raise AdrscoutError("the title is empty")
    if memo.losers and not (chosen or rejected):
        raise AdrscoutError("say which option won with --chosen")
    for kind, references in changes.items():
        if rejected and references:
            raise AdrscoutError(f"a rejected proposal {kind} nothing; drop --rejected or --{kind}")

    def look() -> Destination:
        return find_destination(log, os.path.realpath(start), [*changes["supersedes"], *changes["amends"]])

    # The log is read again under the lock, since another writer may have been first.
    with contextlib.nullcontext() if dry_run else locked(look().log):
        destination = look()
        with reading_in(destination.language):
            made, desk = _compose(memo, destination, changes, None if id is None else str(id), slug, lang)
        if not dry_run:
            desk.edits.save()
    return made


def _compose(
    memo: Memo,
    destination: Destination,
    changes: dict[EndKind, list[str]],
    given_id: str | None,
    slug: str,
    language: str | None,
) -> tuple[NewRecord, Desk]:
    olds = {kind: _distinct([destination.named[each] for each in names]) for kind, names in changes.items()}
    for family in olds["amends"]:
        if family in olds["supersedes"]:
            raise AdrscoutError(f"{family[0].id} cannot be both superseded and amended")
        if family[0].status == "superseded":
            raise AdrscoutError(f"{family[0].id} is superseded; amend the record that stands in its place")
    place, form = find_place(memo, destination, given_id, slug, language)
    desk = Desk(destination.log, form)
    record, draft = desk.add(memo, place)

    for kind, families in olds.items():
        if families:
            desk.link(record, kind, [in_language(family, record.language) for family in families])
        for old in (each for family in families for each in family):
            desk.link(old, _OTHER_END[kind], [desk.current(record)])
    conflicts = _conflicts(memo, destination, olds["supersedes"] + olds["amends"])
    notes = _note_reopenings(memo, conflicts, destination, desk, record)

    record = desk.current(record)
    families = [_as_superseded(each, record) if each in olds["supersedes"] else each for each in destination.families]
    notes += update_listings(destination.log, [*families, [record]], place, form, desk.edits)
    notes += [f"most records have a translation; write {display(path)} too" for path in _twins(record, destination)]
    if blanks := desk.still_blank(record, draft.blanks):
        notes.append(f"left to fill in: {', '.join(blanks)}")

    text = "\n".join(desk.lines(record)).rstrip("\n") + "\n"
    edited = {old.path for families in olds.values() for family in families for old in family}
    updated = sorted(display(path) for path in desk.edits.changed() if path != record.path or path in edited)
    return NewRecord(display(record.path), record.id, text, conflicts, updated, notes), desk


def _distinct(families: list[Family]) -> list[Family]:
    return list({family[0]: family for family in families}.values())


def _as_superseded(family: Family, new: Record) -> Family:
    return [
        each._replace(
            status="superseded" if each.status in ("accepted", "proposed", "unknown") else each.status,
            superseded_by=(*each.superseded_by, new.path),
        )
        for each in family
    ]


def _conflicts(memo: Memo, destination: Destination, olds: list[Family]) -> list[Finding]:
    if destination.scout is None:
        return []
    request = memo.title if memo.rejected or memo.chosen in memo.title else f"{memo.title}: {memo.chosen}"
    named = {(display(each.path), each.id) for family in olds for each in family}
    findings = destination.scout.check(request).findings
    return [each for each in findings if each.relation == "conflict" and (each.path, each.id) not in named]


def _note_reopenings(
    memo: Memo, conflicts: list[Finding], destination: Destination, desk: Desk, record: Record
) -> list[str]:
    """Say in the new record that it adopts what an earlier one rejected. The earlier one is not edited on a guess."""
    records = {(display(each.path), each.id): each for family in destination.families for each in family}
    notes = []
    for finding in [] if memo.rejected else conflicts:
        old = records.get((finding.path, finding.id))
        if old and finding.rejected and finding.outcome == "rejected":
            with contextlib.suppress(AdrscoutError):  # the conflict is shown all the same
                desk.note_reopening(record, old, finding.rejected)
                notes.append(f"it says that it reopens `{finding.rejected}` of {old.id}; if not, delete that line")
    return notes


def _twins(record: Record, destination: Destination) -> list[str]:
    """Give the paths that the record's translations would have, if most recent records have them."""
    recent = destination.families[-_RECENT:]
    translated = [family for family in recent if len(family) > 1]
    if record.line > 1 or 2 * len(translated) <= len(recent):
        return []
    old_stem, new_stem = (parse_file_name(each.path).stem for each in (translated[-1][0], record))
    paths = (new_stem.join(each.path.rsplit(old_stem, 1)) for each in translated[-1])
    return [path for path in paths if path != record.path]
