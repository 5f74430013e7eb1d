"""Writing a new record."""

import contextlib
import os
from collections.abc import Mapping, Sequence
from typing import Literal

from adrscout.errors import AdrscoutError
from adrscout.system.locks import locked
from adrscout.system.paths import AnyPath
from adrscout.text.vocabulary import reading_in
from adrscout.upkeep.new.compose import NewRecord, compose
from adrscout.upkeep.new.destination import Destination, find_destination
from adrscout.upkeep.new.linking import EndKind
from adrscout.upkeep.new.memo import Memo, losers_among, one_line, one_line_each
from adrscout.upkeep.new.placing import find_place

__all__ = ["NewRecord", "new"]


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
            place, form = find_place(memo, destination, None if id is None else str(id), slug, lang)
            made, edits = compose(memo, changes, destination, place, form)
        if not dry_run:
            edits.save()
    return made
